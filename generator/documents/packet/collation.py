"""Collate one table. Whatever goes to a different pair of hands starts on a new sheet."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from generator.dice.values import BLANK, Row, show
from generator.documents import pages
from generator.documents.card_faces import CardPrinter
from generator.documents.job import Job
from generator.documents.packet import front_desk
from generator.documents.packet.cardstock import Cardstock, whose
from generator.documents.packet.handouts import handout_pages
from generator.documents.sheet_batches import quartered
from generator.documents.sheets import SheetPrinter
from generator.documents.stationery import Footer, Stationery
from generator.games.event import Event
from generator.games.game import Game
from generator.press.binding import Page
from generator.press.flowing import Story
from generator.press.marks import Piece
from generator.reading.files import inside
from generator.rolling.adventure import roll_adventure, roll_hauls, setting
from generator.rolling.scope import Scope
from generator.rolling.seating import Chair, SeatedTable


class GameDesk:
    """What all the tables of one game share."""

    def __init__(self, job: Job, game: Game) -> None:
        self.job, self.game, self.paper, self.cards = job, game, Stationery(job), CardPrinter(job)
        self.adventures: Counter[tuple[str, str]] = Counter()

    @cached_property
    def sheets(self) -> SheetPrinter:
        return SheetPrinter(self.job, self.game)

    @cached_property
    def compact(self) -> SheetPrinter:
        return SheetPrinter(self.job, self.game, compact=True)

    @cached_property
    def rules(self) -> list[Piece]:
        return pages.rules_pages(self.game, self.paper) if self.game.spec.rules else []

    @cached_property
    def reference(self) -> list[Piece]:
        return pages.reference_pages(self.game, self.paper)

    @cached_property
    def loot(self) -> list[Piece]:
        return pages.loot_pages(self.game, self.paper)

    @cached_property
    def notes(self) -> Piece:
        return self.paper.notes()


@dataclass
class Stack:
    """One table's printing."""

    table: SeatedTable
    job: Job
    title: str
    paper: list[Page] = field(default_factory=list)
    cardstock: list[Page] = field(default_factory=list)
    seats: list[tuple[Chair, int, int]] = field(default_factory=list)  # each one's first and last page


class Collator:
    def __init__(self, desk: GameDesk, event: Event, table: SeatedTable, parts: set[str], folder: Path) -> None:
        self.desk, self.job, self.event, self.table, self.parts, self.folder = (
            desk,
            desk.job,
            event,
            table,
            parts,
            folder,
        )
        self.path = f"{event.seed}/{table.number}"
        self.around = setting(table.game, table.level, len(table.seats), table.party)
        self.adventure: Scope | None = None
        if table.spec.adventure and table.game.spec.adventure:
            self.adventure = roll_adventure(table.game, self.path, self.around, desk.adventures)
        self.story: Row = self.adventure.values if self.adventure and "adventure" in parts else {}
        self.stack = Stack(
            table, self.job, table.spec.title or show(self.story.get("title", BLANK)) or table.game.title
        )
        self.footer = Footer(whose(self.job, table.number), event.seed)

    def collate(self, seat: int | None = None) -> Stack:
        """The whole table, or only what belongs to one seat."""
        table, parts, stack = self.table, self.parts, self.stack
        chairs = [chair for chair in table.chairs if ("spares" in parts or not chair.spare)]
        if seat:
            chairs = [table.seats[seat - 1]]
        else:
            self._for_the_gm(chairs)
        for chair in chairs:
            self._for_a_seat(chair)
        for handout in table.spec.handouts if "handouts" in parts and not seat else ():
            path = inside(self.folder, handout.file, handout.place_)
            self._add(path.stem, handout_pages(self.desk.paper, path, self.footer, handout.place_), self.footer)

        caption = f"{self.footer.whose} · {self.job.say('seed', seed=self.event.seed)}"
        stock, scope = Cardstock(self.job, table, caption, self.desk.cards), Scope(table.game, self.around)
        stack.cardstock += stock.tents(chairs) if "tents" in parts else []
        stack.cardstock += stock.cards(chairs if "cards" in parts else [], "safety" in parts and not seat)
        stack.cardstock += stock.finds(self._finds(scope), scope) if "finds" in parts and not seat else []
        stack.cardstock += stock.initiative(chairs, None if seat else scope) if "initiative" in parts else []
        for run in filter(None, (stack.paper, stack.cardstock)):
            run[0] = run[0].marked(f"{self.footer.whose}: {stack.title}")
        return stack

    @cached_property
    def hauls(self) -> list[Row]:
        return roll_hauls(self.table.game, self.table.spec.hauls, self.path, self.around)

    def _finds(self, scope: Scope) -> list[Row]:
        spec = self.table.game.spec
        if self.story and self.adventure and spec.adventure and spec.adventure.finds:
            return self.adventure.rows(spec.adventure.finds)
        return (
            [row for haul in scope.each(self.hauls) for row in haul.rows(spec.loot.finds)]
            if spec.loot and spec.loot.finds
            else []
        )

    def _for_the_gm(self, chairs: list[Chair]) -> None:
        job, table, desk, paper, story = self.job, self.table, self.desk, self.desk.paper, self.adventure

        def page(label: str, stories: Sequence[Story], largest: float, ruled: bool = False) -> list[Piece]:
            head, rest = paper.heading(
                job.say(label), self.event.title or table.game.title if label == "sign_up" else self.stack.title
            )
            leaves = paper.fit([*rest, *stories], 1, largest)
            return paper.pieces(head, leaves if len(leaves) == 1 else paper.pour([*rest, *stories]), ruled)

        makers: dict[str, tuple[str, Callable[[], list[Piece]]]] = {
            "signup": (
                "sign_up",
                lambda: page("sign_up", front_desk.sign_up(job, table, self.stack.title, self.story), 15),
            ),
            "picklist": ("pick_list", lambda: page("pick_list", front_desk.pick_list(job, table, chairs), 14)),
            "roster": ("roster", lambda: page("roster", front_desk.roster(job, table, chairs, story), 9.5, ruled=True)),
            "adventure": (
                "adventure",
                lambda: pages.adventure_pages(table.game, paper, story, self.path) if story else [],
            ),
            "loot": ("loot", lambda: desk.loot + pages.haul_pages(table.game, paper, self.hauls, self.around)),
            "reference": ("reference", lambda: desk.reference),
            "rules": ("rules", lambda: desk.rules),
        }
        for part, (label, make) in makers.items():
            if part in self.parts:
                self._add(job.say(label), paper.signed(make(), self.footer), self.footer)

    def _for_a_seat(self, chair: Chair) -> None:
        desk, two_sided, first = self.desk, self.event.sides == 2, len(self.stack.paper) + 1
        footer = Footer(whose(self.job, chair.table, chair), self.event.seed)
        title = f"{footer.whose.partition(' · ')[2]}: {', '.join(character.name for character in chair.characters)}"
        if "sheets" in self.parts or chair.spare:
            printer = desk.compact if self.table.funnel else desk.sheets
            known = {"player": chair.seat.player, "party": self.around["party"]}
            faces = [
                printer.faces(character, footer, known | {"bond": bond}, record=two_sided)
                for character, bond in zip(chair.characters, chair.bonds, strict=True)
            ]
            self._add(title, quartered(printer, faces, two_sided) if self.table.funnel else faces[0], footer)
        if "rules" in self.parts and not chair.spare:
            self._add(title * ("sheets" not in self.parts), desk.paper.signed(desk.rules, footer), footer)
        if len(self.stack.paper) >= first:
            self.stack.seats.append((chair, first, len(self.stack.paper)))

    def _add(self, bookmark: str, pieces: list[Piece], footer: Footer) -> None:
        if len(pieces) % self.event.sides:
            pieces = [*pieces, *self.desk.paper.signed([self.desk.notes], footer)]
        for index, piece in enumerate(pieces):
            page = Page.of(piece)
            self.stack.paper.append(page.marked(bookmark, 1) if bookmark and not index else page)
