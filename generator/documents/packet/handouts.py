"""The GM's own PDFs, pictures and Markdown, at the packet's paper size."""

from pathlib import Path

from generator.documents.packet.text_handouts import TEXT_ENDINGS, text_pages
from generator.documents.stationery import Footer, Stationery
from generator.errors import Place, Problem, RuinpressError, mistake
from generator.press.foreign import pdf_pages, picture_pages
from generator.press.marks import MM, Piece, at

_PICTURES = (".png", ".jpg", ".jpeg", ".jfif", ".mpo", ".gif", ".webp", ".bmp", ".tif", ".tiff")
_MARGIN, _FOOT = 7 * MM, 12 * MM


def handout_pages(
    paper: Stationery, path: Path, folder: Path, footer: Footer, place: Place, notes: list[Problem]
) -> list[Piece]:
    """Adds to `notes`. The footer is the brief one, since a handout has none of the game's marked rulings."""
    job, kind = paper.job, path.suffix.lower()
    room = job.paper[0] - 2 * _MARGIN, job.paper[1] - _MARGIN - _FOOT
    try:
        if kind in TEXT_ENDINGS:
            return paper.signed(text_pages(paper, path, folder, place), footer, brief=True)
        if (path, *room) in job.press.handouts:
            pieces = job.press.handouts[path, *room]
        elif kind == ".pdf":
            pieces, rendered = pdf_pages(job.press, path, *room, place)
            notes += [_rendered_note(path, rendered)] if rendered else []
        elif kind in _PICTURES:
            pieces = picture_pages(job.press, path, *room)
        else:
            raise mistake(f"{path.name} cannot be a handout.", "Use a PDF, a PNG or JPEG picture, or Markdown.")
        job.press.handouts[path, *room] = pieces
    except RuinpressError as error:  # the line to mend is the event's
        named = (
            p if p.place in (place, Place()) else p._replace(message=f"{path.name}: {p.message}")
            for p in error.problems
        )
        raise RuinpressError(*(problem._replace(place=place) for problem in named)) from None
    return paper.signed([Piece(*job.paper, at(_MARGIN, _MARGIN, piece.marks)) for piece in pieces], footer, brief=True)


def _rendered_note(path: Path, pages: list[int]) -> Problem:
    listed = ", ".join(map(str, pages))
    became = f"Page {listed} became a picture" if len(pages) == 1 else f"Pages {listed} became pictures"
    hint = "That was the only way to leave out what is covered or hidden, or to print it in grey."
    return Problem(f"{became} at 300 dpi, with no text to select.", hint, Place(str(path)))
