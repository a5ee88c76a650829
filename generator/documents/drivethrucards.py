"""A deck as the one PDF that DriveThruCards takes."""

from collections.abc import Sequence

from generator.documents.card_services import DRIVETHRUCARDS, SERVICES
from generator.documents.credits import credit_advice
from generator.documents.job import Job
from generator.documents.printout import Printout
from generator.press.interface import Piece, bind_pdf_x


class _PdfX(Printout):
    @property
    def advice(self) -> str:
        return self.finishing

    def pdf(self) -> bytes:
        return bind_pdf_x(self.pages, self.title)


def drivethrucards_deck(
    job: Job, title: str, pairs: Sequence[tuple[Piece, Piece | None]], names: Sequence[str]
) -> Printout:
    pages, bleed = [], SERVICES[DRIVETHRUCARDS]
    for (front, back), name in zip(pairs, names, strict=True):
        assert back, "only the fronts layout has no backs"
        pages += [job.press.page(back, bleed).marked(name), job.press.page(front, bleed)]
    advice = f"Upload it to DriveThruCards: it is CMYK PDF/X-1a, with each card's back first.{credit_advice(job)}"
    return _PdfX(title, pages, finishing=advice, notes=list(job.press.notes))
