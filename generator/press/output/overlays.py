"""Our own drawings as forms inside another program's PDF."""

from typing import Any

import pikepdf
from pikepdf import Dictionary, Name

from generator.press.drawing.nodes import Node
from generator.press.fonts.files import FontFile
from generator.press.output.fonts import embedded_font
from generator.press.output.writer import Writer

_EVERYWHERE = [-32767, -32767, 32767, 32767]


class Overlays:
    """Of shapes and text only."""

    def __init__(self, pdf: pikepdf.Pdf) -> None:
        self.pdf, self._writer = pdf, Writer(gray=False)
        self._fonts = pdf.make_indirect(Dictionary())
        self.size = 0  # of all so far, in bytes

    def form(self, marks: Node, opacity: float, multiplies: bool) -> Any:
        """The display list's origin is the page's, so what is on the page has a y below zero."""
        content = f"/Look gs {self._writer.write(marks)[1]}".encode("latin-1")
        self.size += len(content)
        look = Dictionary(CA=opacity, ca=opacity, BM=Name.Multiply if multiplies else Name.Normal)
        resources = Dictionary(ExtGState=Dictionary(Look=look), Font=self._fonts)
        return self.pdf.make_stream(content, BBox=_EVERYWHERE, Resources=resources)

    def embed_fonts(self) -> None:
        """Once all the forms are made."""
        for name, file in self._writer.resources.items():
            assert isinstance(file, FontFile)
            self._fonts[f"/{name}"] = embedded_font(self.pdf, file, self._writer.glyphs[name])
