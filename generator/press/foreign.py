"""Pages of other PDFs, and pictures of our own."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

import pikepdf

from generator import limits
from generator.errors import Place, mistake
from generator.press.checksums import png_with_checksum
from generator.press.forms import transformed
from generator.press.marks import Piece, at
from generator.press.pictures import open_picture
from generator.press.press import Foreign, Press
from generator.reading.files import read_bytes

_ORIENTATION = 0x112  # the EXIF tag
pikepdf.settings.set_qpdf_limits(flate_max_memory=limits.HANDOUT_BYTES, run_length_max_memory=limits.HANDOUT_BYTES)


def pdf_pages(press: Press, path: Path, width: float, height: float, place: Place) -> list[Piece]:
    """Each page, turned and scaled to fit. Only what is drawn comes along: no scripts, links or attachments."""
    try:
        with pikepdf.open(BytesIO(read_bytes(path, limits.HANDOUT_BYTES, place))) as pdf:
            limits.within(len(pdf.pages), limits.HANDOUT_PAGES, f"pages in {path.name}", place, least=1)
            pdf.generate_appearance_streams()
            pdf.flatten_annotations("print")
            boxes, drawn = [], 0
            for page in pdf.pages:
                page.obj.TrimBox = page.cropbox  # a form is clipped to this
                form = page.as_form_xobject()
                drawn = limits.within(
                    drawn + len(form.read_bytes()), limits.HANDOUT_BYTES, f"bytes in {path.name} once unpacked", place
                )
                boxes.append(transformed(form.get("/Matrix", pikepdf.Matrix()), form.BBox))
            pdf.save(flat := BytesIO(), deterministic_id=not pdf.is_encrypted, static_id=pdf.is_encrypted)
    except pikepdf.PasswordError:
        raise mistake(f"{path.name} is locked with a password.", "Save a copy without one.", place) from None
    except (pikepdf.PdfError, ValueError, TypeError, RuntimeError):
        raise mistake(f"{path.name} is not a PDF that we can read.", "Open it and save it again.", place) from None
    data, pieces = flat.getvalue(), []
    for number, box in enumerate(boxes):
        if box.width < 1 or box.height < 1:
            raise mistake(f"Page {number + 1} of {path.name} has no size.", "Open it and save it again.", place)
        turned = box.width > box.height
        scale = min((height if turned else width) / box.width, (width if turned else height) / box.height)
        matrix = f"{scale:.5f} 0 0 {scale:.5f} {-box.llx * scale:.2f} {-box.ury * scale:.2f}"
        marks = f"q {matrix} cm {press.shared(Foreign(data, number))}Q\n"
        piece = Piece(box.width * scale, box.height * scale, marks).turned(3 * turned)
        pieces.append(Piece(width, height, at((width - piece.width) / 2, (height - piece.height) / 2, piece.marks)))
    return pieces


def picture_page(press: Press, path: Path, width: float, height: float) -> Piece:
    """A picture as large as fits, turned if it is wide."""
    picture = open_picture(path, BytesIO(read_bytes(path, limits.HANDOUT_BYTES)))
    on_its_side = picture.getexif().get(_ORIENTATION, 1) > 4
    if (picture.width > picture.height) != on_its_side:
        return Piece(height, width, press.picture(path, height, width)).turned(3)
    return Piece(width, height, press.picture(path, width, height))


def page_pictures(pdf: bytes, dpi: float) -> Iterator[bytes]:
    """Each page as a PNG."""
    import pypdfium2

    document = pypdfium2.PdfDocument(pdf)
    try:
        for page in document:
            size = [round(length * dpi / 72) for length in page.get_size()]
            picture = page.render(scale=dpi / 72 - 1e-5).to_pil()  # the renderer rounds sizes up
            picture.crop((0, 0, *size)).save(png := BytesIO(), "PNG", dpi=(dpi, dpi), compress_level=2)
            yield png_with_checksum(png.getvalue())
    finally:
        document.close()
