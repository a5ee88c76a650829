"""The GM's own PDFs, pictures and Markdown, at the packet's paper size."""

from pathlib import Path

from generator.documents.card_pictures import blur_notes
from generator.documents.headed_pages import Footer, HeadedPages
from generator.documents.packet.text_handouts import TEXT_ENDINGS, text_pages
from generator.errors import Place, Problem, RuinpressError, mistake
from generator.names import PICTURE_ENDINGS
from generator.press.interface import MM, Piece, at

_MARGIN, _FOOT = 7 * MM, 12 * MM


class HandoutPrinter:
    def __init__(self, paper: HeadedPages) -> None:
        self.paper = paper
        self._read: dict[
            tuple[Path, str], tuple[list[Piece], list[Problem]]
        ] = {}  # many tables and seats may share one

    def pages(
        self, path: Path, folder: Path, footer: Footer, place: Place, notes: list[Problem], for_gm: bool
    ) -> list[Piece]:
        """Adds to `notes`. The footer is the brief one, since a handout has none of the game's marked rulings."""
        is_text = path.suffix.lower() in TEXT_ENDINGS
        label = "for_gm" if for_gm and is_text else "handout"  # a page headed "Handout" gets handed out
        try:
            if (path, label) not in self._read and is_text:
                self._read[path, label] = text_pages(self.paper, path, folder, place, label), []
            elif (path, label) not in self._read:
                self._read[path, label] = self._file_pages(path, place)
        except RuinpressError as error:  # the line to correct is the event's
            named = (
                p if p.place in (place, Place()) else p._replace(message=f"{path.name}: {p.message}")
                for p in error.problems
            )
            raise RuinpressError(*(problem._replace(place=place) for problem in named)) from None
        pieces, own_notes = self._read[path, label]
        notes += own_notes
        return self.paper.signed(pieces, footer, brief=True)

    def _file_pages(self, path: Path, place: Place) -> tuple[list[Piece], list[Problem]]:
        job, kind = self.paper.job, path.suffix.lower()
        width, height = job.paper[0] - 2 * _MARGIN, job.paper[1] - _MARGIN - _FOOT
        if kind == ".pdf":
            pieces, rendered = job.press.pdf_pages(path, width, height, place)
            notes = [pictured_note(path, rendered)] if rendered else []
        elif kind in PICTURE_ENDINGS:
            pieces, dpi = job.press.picture_pages(path, width, height)
            notes = blur_notes(path, dpi)
        else:
            raise mistake(f"{path.name} cannot be a handout.", "Use a PDF, a PNG or JPEG picture, or Markdown.")
        return [Piece(*job.paper, at(_MARGIN, _MARGIN, piece.marks)) for piece in pieces], notes


def pictured_note(path: Path, pages: list[int]) -> Problem:
    listed = ", ".join(map(str, pages))
    became = f"Page {listed} became a picture" if len(pages) == 1 else f"Pages {listed} became pictures"
    hint = "That was the only way to leave out what is covered or hidden, or to print it in grey."
    return Problem(f"{became} at 300 dpi, with no text to select.", hint, Place(str(path)))
