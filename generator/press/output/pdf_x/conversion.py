"""Pages, with their forms, pictures and fonts, in CMYK and PDF 1.4."""

from io import BytesIO
from typing import Any

import pikepdf
from fontTools.ttLib import TTFont
from pikepdf import Name

from generator.press.output.pdf_x.cmyk import color_in_cmyk, picture_in_cmyk
from generator.press.output.pdf_x.content import Step, content_of, entries_of, resources_of, steps_of, stream_of
from generator.press.output.pdf_x.flattening import SPECIAL_COLORS, Flattener
from generator.press.output.streams import compressed

_IN_CMYK = {"g": "k", "rg": "k", "G": "K", "RG": "K"}
# Marked content is for screen readers. Whatever needed a graphics state or a special colour has been flattened.
_DROPPED = SPECIAL_COLORS | {"gs", "BMC", "BDC", "EMC"}


class Converter:
    """It changes the file's pages in place. What they share, they still share."""

    def __init__(self, pdf: pikepdf.Pdf, gray: bool) -> None:
        self.pdf, self.gray = pdf, gray
        self._flattener = Flattener(pdf)
        self._converted: dict[tuple[int, int], Any] = {}
        self._flattened: dict[bytes, Any] = {}

    def convert(self, page: Any) -> None:
        under, over = self._flattener.split(steps_of(page))
        steps = [*self._as_picture(page, under), *self._steps(over)]
        page.Contents, page.Resources = stream_of(self.pdf, steps), resources_of(steps)

    def _as_picture(self, page: Any, steps: list[Step]) -> list[Step]:
        if not steps:
            return []
        key = page.MediaBox.unparse() + content_of(steps)  # a page's resources are named by their contents
        if key not in self._flattened:
            self._flattened[key] = self._image(self._flattener.picture(page, steps))
        _, _, width, height = page.MediaBox
        drawing = Step("Do", [Name.Flattened], self._flattened[key])
        return [Step("q", []), Step("cm", [width, 0, 0, height, 0, 0]), drawing, Step("Q", [])]

    def _steps(self, steps: list[Step]) -> list[Step]:
        return [self._step(step) for step in steps if step.operator not in _DROPPED]

    def _step(self, step: Step) -> Step:
        if step.operator in _IN_CMYK:
            return Step(_IN_CMYK[step.operator], list(color_in_cmyk(tuple(map(float, step.operands)), self.gray)))
        if step.operator == "Tf":
            _unwrap_opentype(step.resource)
        if step.operator != "Do":
            return step
        if (key := step.resource.objgen) not in self._converted:
            self._converted[key] = self._art(step.resource)
        return step._replace(resource=self._converted[key])

    def _art(self, art: Any) -> Any:
        if art.Subtype == Name.Image:
            return self._image(pikepdf.PdfImage(art).as_pil_image())
        steps, entries = self._steps(steps_of(art)), entries_of(art, "Subtype BBox Matrix")
        return stream_of(self.pdf, steps, Type=Name.XObject, Resources=resources_of(steps), **entries)

    def _image(self, picture: Any) -> Any:
        """Never a JPEG, whose errors could pass the ink limit."""
        return self.pdf.make_stream(
            compressed(picture_in_cmyk(picture, self.gray).tobytes()),
            Type=Name.XObject,
            Subtype=Name.Image,
            Width=picture.width,
            Height=picture.height,
            BitsPerComponent=8,
            ColorSpace=Name.DeviceCMYK,
            Filter=Name.FlateDecode,
        )


def _unwrap_opentype(font: Any) -> None:
    """A whole OpenType font needs PDF 1.6, but its table of outlines alone does not."""
    for outlines in font.get("/DescendantFonts", ()):
        file = outlines.FontDescriptor.get("/FontFile3")
        if file is not None and file.Subtype == Name.OpenType:
            file.write(TTFont(BytesIO(file.read_bytes())).getTableData("CFF "))
            file.Subtype = Name.CIDFontType0C
