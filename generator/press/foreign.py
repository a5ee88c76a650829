"""Users' PDFs and pictures as pages of ours, and pictures of our own pages."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

import pikepdf

from generator import limits
from generator.errors import Place, RuinpressError, mistake
from generator.press.checksums import png_with_checksum
from generator.press.marks import Piece, at
from generator.press.pictures import Bitmap, page_bitmaps
from generator.press.press import Foreign, Press
from generator.reading.files import read_bytes

_DAMAGE = (pikepdf.PikepdfError, ValueError, TypeError, RuntimeError, LookupError, ArithmeticError)


def pdf_pages(press: Press, path: Path, width: float, height: float, place: Place) -> tuple[list[Piece], list[int]]:
    """Each page as a viewer would print it, turned and scaled to fit; and the numbers of those that became pictures."""
    from generator.press.imported.pages import printed_pages

    data = read_bytes(path, limits.HANDOUT_BYTES, place)
    try:
        clean, pages = printed_pages(data, press.fonts, press.gray, (width, height))
    except RuinpressError as error:
        raise error.at(Place(str(path))) from None
    except pikepdf.PasswordError:
        raise mistake(f"{path.name} is locked with a password.", "Save a copy without one.", place) from None
    except _DAMAGE:
        raise mistake(f"{path.name} is not a PDF that we can read.", "Open it and save it again.", place) from None
    pieces = []
    for box, quarters, content in pages:
        if isinstance(content, Bitmap):
            marks = press.centred(content, box.width, box.height)
        else:
            marks = at(-box.left, box.top, press.shared(Foreign(clean, content)))
        pieces.append(_fitted(Piece(box.width, box.height, marks).turned(quarters), width, height))
    return pieces, [number for number, page in enumerate(pages, 1) if isinstance(page.content, Bitmap)]


def picture_pages(press: Press, path: Path, width: float, height: float) -> list[Piece]:
    """Each page of a picture, turned and scaled to fit."""
    return [
        _fitted(Piece(page.width, page.height, press.centred(page, page.width, page.height)), width, height)
        for page in page_bitmaps(path, width, height, press.gray)
    ]


def _fitted(piece: Piece, width: float, height: float) -> Piece:
    """As large as fits, centred, and turned if it is wide."""
    if piece.width > piece.height:
        piece = piece.turned(3)
    scale = min(width / piece.width, height / piece.height)
    marks = f"q {scale:.6f} 0 0 {scale:.6f} 0 0 cm\n{piece.marks}Q\n"
    return Piece(width, height, at((width - piece.width * scale) / 2, (height - piece.height * scale) / 2, marks))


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
