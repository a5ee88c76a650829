"""What collating any table takes. Whatever goes to a different pair of hands starts on a new sheet."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path

from generator.documents.card_faces import CardPrinter
from generator.documents.headed_pages import Footer, HeadedPages
from generator.documents.job import Job
from generator.documents.packet.cardstock import whose
from generator.documents.packet.handouts import HandoutPrinter
from generator.documents.packet.stack import Cutout, PaperSheet, Stack
from generator.errors import Place
from generator.games.event import Event, Reader
from generator.press.interface import Piece, Story, checksum
from generator.reading.files import inside
from generator.rolling.event.tables import AnyTable, Chair

SIGN_UP_SIZE = 15  # points, at most


class SharedPages:
    """What all the tables with one look share."""

    def __init__(self, job: Job) -> None:
        self.job, self.paper, self.cards = job, HeadedPages(job), CardPrinter(job)

    @cached_property
    def handouts(self) -> HandoutPrinter:
        return HandoutPrinter(HeadedPages(self.job, credited=False))

    @cached_property
    def notes(self) -> Piece:
        return self.paper.notes()


class Collator:
    """Printing only reads, and a page is the same whichever other parts are printed with it."""

    def __init__(self, shared: SharedPages, event: Event, table: AnyTable, parts: set[str], folder: Path) -> None:
        self.shared, self.job, self.event, self.table = shared, shared.job, event, table
        self.parts, self.folder = parts, folder
        self.footer = Footer(whose(self.job, table.number), event.seed)
        self.stack = Stack(table, self.job, table.title, self.footer.whose, event.seed)

    def collate(self, listed: set[str], chair: Chair | None = None) -> Stack:
        """The whole table, or only what belongs to one chair. The GM's lists are of the packet's `listed` parts."""
        table = self.table
        if chair:
            chairs = [chair]
        else:
            chairs = table.chairs if "spares" in self.parts else table.seats
            self._for_the_gm(table.chairs if "spares" in listed | self.parts else table.seats)
            self._handouts("gm", self.footer._replace(whose=f"{self.footer.whose} · {self.job.say('for_gm')}"))
        for each in chairs:
            footer = Footer(whose(self.job, each.table, each), self.event.seed)
            self._for_a_seat(each, footer)
            if not each.spare:
                self._handouts("players", footer, each)
        if not chair:
            self._handouts("table", self.footer)
        self._cardstock(chairs, whole_table=not chair)
        self.stack.notes += self.job.press.notes
        return self.stack

    def _for_the_gm(self, chairs: list[Chair]) -> None:
        raise NotImplementedError

    def _for_a_seat(self, chair: Chair, footer: Footer) -> None:
        raise NotImplementedError

    def _cardstock(self, chairs: list[Chair], whole_table: bool) -> None:
        raise NotImplementedError

    def _handouts(self, reader: Reader, footer: Footer, chair: Chair | None = None) -> None:
        for handout in self.table.spec.handouts if "handouts" in self.parts else ():
            if handout.for_ == reader:
                pieces = self._file_pages(handout.file, footer, handout.place_, for_gm=reader == "gm")
                self._add(chair, "handouts", inside(self.folder, handout.file).stem, pieces, footer)

    def _file_pages(self, name: str, footer: Footer, place: Place, for_gm: bool = False) -> list[Piece]:
        return self.shared.handouts.pages(
            inside(self.folder, name, place), self.folder, footer, place, self.stack.notes, for_gm
        )

    def _page(self, label: str, kicker: str, stories: Sequence[Story], size: float, ruled: bool = False) -> list[Piece]:
        """On one side if it can be, in type up to `size`."""
        paper = self.shared.paper
        head, rest = paper.heading(self.job.say(label), kicker)
        leaves = paper.body.fit([*rest, *stories], 1, size)
        return paper.pieces(head, leaves if len(leaves) == 1 else paper.body.pour([*rest, *stories]), ruled)

    def _add(self, chair: Chair | None, part: str, bookmark: str, pieces: list[Piece], footer: Footer) -> None:
        """A chair's first sheet is bookmarked with its seat and character, and the rest of them are not."""
        sides, sheets, seat = self.event.sides, self.stack.sheets, chair.id if chair else ""
        if chair and sheets and sheets[-1].seat == seat:
            bookmark = ""
        elif chair:
            bookmark = ": ".join(filter(None, (footer.whose.partition(" · ")[2], chair.names)))
        if len(pieces) % sides:
            pieces = [*pieces, *self.shared.paper.signed([self.shared.notes], footer)]
        for start in range(0, len(pieces), sides):
            front, *back = map(self.job.press.page, pieces[start : start + sides])
            front = front.marked(bookmark, 1) if bookmark and not start else front
            marks = checksum(*(page.checksum for page in (front, *back)))
            sheets.append(PaperSheet(seat, part, marks, [front, *back]))

    def _cut_out(self, seat: str, part: str, pieces: Iterable[Piece]) -> None:
        press = self.job.press
        self.stack.cutouts += [Cutout(seat, part, press.checksum(piece), press.kept(piece)) for piece in pieces]
