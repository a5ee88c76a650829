"""Users' PDFs and pictures as pages of ours."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

import pikepdf

from generator import limits
from generator.errors import Place, RuinpressError, mistake
from generator.press.drawing.nodes import PdfPage, at, centred, scaled
from generator.press.drawing.paths import Point
from generator.press.drawing.pictures import Bitmap, page_bitmaps
from generator.press.drawing.piece import Piece
from generator.press.fonts.library import FontLibrary
from generator.reading.files import read_bytes

_DAMAGE = (pikepdf.PikepdfError, ValueError, TypeError, RuntimeError, LookupError, ArithmeticError)


@contextmanager
def reading_pdf(path: Path, place: Place) -> Iterator[None]:
    try:
        yield
    except RuinpressError as error:
        raise error.at(Place(str(path))) from None
    except pikepdf.PasswordError:
        raise mistake(f"{path.name} is locked with a password.", "Save a copy without one.", place) from None
    except _DAMAGE:
        raise mistake(f"{path.name} is not a PDF that we can read.", "Open it and save it again.", place) from None


def upright_pages(pdf: pikepdf.Pdf, room: Point, fonts: FontLibrary, gray: bool) -> tuple[list[Piece], list[int]]:
    """Each page as a viewer would print it; and the numbers of those that became pictures, to suit that room."""
    from generator.press.imported.pages import printed_pages

    clean, pages = printed_pages(pdf, fonts, gray, room)
    pieces = []
    for box, quarters, content in pages:
        if isinstance(content, Bitmap):
            marks = centred(content, box.width, box.height)
        else:
            marks = at(-box.left, box.top, PdfPage(clean, content))
        pieces.append(Piece(box.width, box.height, marks).turned(quarters))
    return pieces, [number for number, page in enumerate(pages, 1) if isinstance(page.content, Bitmap)]


def pdf_pages(
    path: Path, width: float, height: float, fonts: FontLibrary, gray: bool, place: Place
) -> tuple[list[Piece], list[int]]:
    """As `upright_pages`, turned and scaled to fit."""
    data = read_bytes(path, limits.HANDOUT_BYTES, place)
    with reading_pdf(path, place), pikepdf.open(BytesIO(data)) as pdf:
        pieces, pictured = upright_pages(pdf, (width, height), fonts, gray)
    return [_fitted(piece, width, height) for piece in pieces], pictured


def picture_pages(path: Path, width: float, height: float, gray: bool) -> tuple[list[Piece], float]:
    """Each page of a picture, turned and scaled to fit; and the dpi of the coarsest."""
    pages = page_bitmaps(path, width, height, gray)
    pieces = [Piece(page.width, page.height, centred(page, page.width, page.height)) for page in pages]
    dpi = min(page.dpi(*sorted((width, height), reverse=page.width > page.height)) for page in pages)
    return [_fitted(piece, width, height) for piece in pieces], dpi


def _fitted(piece: Piece, width: float, height: float) -> Piece:
    """As large as fits, centred, and turned if it is wide."""
    if piece.width > piece.height:
        piece = piece.turned(3)
    scale = min(width / piece.width, height / piece.height)
    marks = scaled(scale, piece.marks)
    return Piece(width, height, at((width - piece.width * scale) / 2, (height - piece.height * scale) / 2, marks))
