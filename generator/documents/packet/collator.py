"""What collating any table takes. Whatever goes to a different pair of hands starts on a new sheet."""

from collections.abc import Iterable, Sequence
from functools import cached_property, partial
from pathlib import Path

from generator import run_clock
from generator.documents.card_faces import CardPrinter
from generator.documents.headed_pages import Footer, HeadedPages
from generator.documents.job import Job
from generator.documents.packet import party_pages
from generator.documents.packet.cardstock import PlainCardstock, whose
from generator.documents.packet.cardstock_sheets import Cutout
from generator.documents.packet.handouts import HandoutPrinter
from generator.documents.packet.stack import PaperSheet, Stack
from generator.errors import Place
from generator.games.event import Event, Reader
from generator.press.interface import Piece, Story
from generator.preview_memory import remembered
from generator.reading.files import inside
from generator.rolling.adventure import Adventure
from generator.rolling.event.tables import AnyTable, Chair

_SIGN_UP_SIZE = 15  # points, at most
_TENTS_ON_A_SHEET = 3
_CARDS_REMEMBERED = 128  # tables get many of the same
ON_SHOW, GM, EVERY_TABLE = "on show", "the GM", "the GM, at every table"  # whose hands a sheet goes to


class SharedPages:
    """What all the tables with one look share."""

    def __init__(self, job: Job) -> None:
        self.job, self.paper, self.cards = job, HeadedPages(job), CardPrinter(job, memory=_CARDS_REMEMBERED)

    @cached_property
    def handouts(self) -> HandoutPrinter:
        return HandoutPrinter(HeadedPages(self.job, credited=False))


class Collator:
    """Printing only reads, and a page is the same whichever other parts are printed with it."""

    def __init__(
        self, shared: SharedPages, for_sheets: SharedPages, event: Event, table: AnyTable, parts: set[str], folder: Path
    ) -> None:
        """`for_sheets` prints the characters, which may be all that is in colour."""
        self.shared, self.for_sheets, self.job, self.event, self.table = shared, for_sheets, shared.job, event, table
        self.parts, self.folder = parts, folder
        self.footer = Footer(whose(self.job, table.number), event.seed)
        self.stack = Stack(table, self.job, table.title, self.footer.whose, event.seed, event.sides)
        self._last_hands = ""

    def collate(self, listed: set[str], chair: Chair | None = None, is_gms_first: bool = True) -> Stack:
        """The whole table, or only what belongs to one chair. The GM's lists are of the packet's `listed` parts."""
        run_clock.allow(run_clock.TABLE)
        table = self.table
        if chair:
            chairs = [chair]
        else:
            chairs = table.chairs if "spares" in self.parts else table.seats
            self._for_the_gm(table.chairs if "spares" in listed | self.parts else table.seats)
            if is_gms_first:
                self._for_every_table()
            self._handouts("gm", self.footer._replace(whose=f"{self.footer.whose} · {self.job.say('for_gm')}"))
        for each in chairs:
            footer = Footer(whose(self.job, each.table, each), self.event.seed)
            self._for_a_seat(each, footer)
            if not each.spare:
                self._handouts("players", footer, each)
        if not chair:
            self._handouts("table", self.footer)
        self._cardstock(chairs, whole_table=not chair)
        if not chair:
            self._tent_for_the_gm()
        self.stack.notes += [*self.job.press.notes, *self.for_sheets.job.press.notes]
        return self.stack

    def _for_the_gm(self, chairs: list[Chair]) -> None:
        raise NotImplementedError

    def _for_every_table(self) -> None:
        """What a GM needs once for all their tables of a game."""

    def _for_a_seat(self, chair: Chair, footer: Footer) -> None:
        raise NotImplementedError

    def _cardstock(self, chairs: list[Chair], whole_table: bool) -> None:
        raise NotImplementedError

    def _tent_for_the_gm(self) -> None:
        """It fills a sheet that would hold nothing but the X-card."""
        parts = [cutout.part for cutout in self.stack.cutouts]
        if set(parts) == {"tents", "safety"} and parts.count("tents") % _TENTS_ON_A_SHEET == 0:
            self._cut_out("", "tents", [PlainCardstock(self.job, self.table, self.shared.cards).gm_tent()])

    def _sign_up(self, adventure: Adventure | None, hands: str = "") -> None:
        stories, kicker = (
            party_pages.sign_up(self.job, self.table, adventure),
            self.event.title or self.table.game_title,
        )
        pieces = self._page("sign_up", kicker, stories, _SIGN_UP_SIZE)
        self._add("signup", self.job.say("sign_up"), self.shared.paper.signed(pieces, self.footer), hands)

    def _handouts(self, reader: Reader, footer: Footer, chair: Chair | None = None) -> None:
        for handout in self.table.spec.handouts if "handouts" in self.parts else ():
            if handout.for_ == reader:
                pieces = self._file_pages(self.shared, handout.file, footer, handout.place_, reader == "gm")
                self._add("handouts", inside(self.folder, handout.file).stem, pieces, chair=chair)

    def _file_pages(self, pages: SharedPages, name: str, footer: Footer, place: Place, for_gm: bool) -> list[Piece]:
        return pages.handouts.pages(
            inside(self.folder, name, place), self.folder, footer, place, self.stack.notes, for_gm
        )

    def _page(self, label: str, kicker: str, stories: Sequence[Story], size: float, ruled: bool = False) -> list[Piece]:
        """On one side if it can be, in type up to `size`."""
        paper = self.shared.paper
        head, rest = paper.heading(self.job.say(label), kicker)
        leaves = paper.body.fit([*rest, *stories], 1, size)
        return paper.pieces(head, leaves if len(leaves) == 1 else paper.body.pour([*rest, *stories]), ruled)

    def _add(
        self, part: str, bookmark: str, pieces: Sequence[Piece], hands: str = "", chair: Chair | None = None
    ) -> None:
        """It starts on the back of the last sheet, if that goes to the same `hands` and so saves a sheet.

        A chair's first sheet is bookmarked with its seat and character, and the rest of them are not.
        """
        if not pieces:
            return
        sides, sheets, seat = self.event.sides, self.stack.sheets, chair.id if chair else ""
        if chair and sheets and sheets[-1].seat == seat:
            bookmark = ""
        elif chair:
            bookmark = ": ".join(filter(None, (whose(self.job, chair.table, chair).partition(" · ")[2], chair.names)))
        job = self.for_sheets.job if part in ("sheets", "spares") else self.job
        first, *rest = (remembered((job, piece), partial(job.press.page, piece)) for piece in pieces)
        pages = [first.marked(bookmark, 1) if bookmark else first, *rest]
        if hands and hands == self._last_hands and len(sheets[-1].pages) < sides and len(pages) % 2:
            last = sheets.pop()
            sheets.append(last._replace(parts=(*last.parts, part), pages=(*last.pages, pages.pop(0))))
        for start in range(0, len(pages), sides):
            sheets.append(PaperSheet(seat, (part,), tuple(pages[start : start + sides]), hands == EVERY_TABLE))
        self._last_hands = hands

    def _cut_out(self, seat: str, part: str, pieces: Iterable[Piece]) -> None:
        def cutout(piece: Piece) -> Cutout:
            return Cutout(seat, part, self.job.press.checksum(piece), self.job.press.kept(piece))

        self.stack.cutouts += [remembered((self.job, seat, part, each), partial(cutout, each)) for each in pieces]
