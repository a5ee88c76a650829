"""Collate one table. Whatever goes to a different pair of hands starts on a new sheet."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from generator.dice.values import Row
from generator.documents import pages
from generator.documents.card_faces import CardPrinter
from generator.documents.extra_maps import extra_map_pages, with_blank_backs
from generator.documents.headed_pages import Footer, HeadedPages
from generator.documents.job import Job
from generator.documents.packet import party_pages
from generator.documents.packet.cardstock import Cardstock, whose
from generator.documents.packet.handouts import HandoutPrinter
from generator.documents.packet.parts import CARDSTOCK_PARTS
from generator.documents.packet.stack import Cutout, PaperSheet, Stack
from generator.documents.sheet_batches import quartered
from generator.documents.sheets import SheetPrinter
from generator.errors import NOWHERE, RuinpressError
from generator.games.event import Event
from generator.games.game import Game
from generator.press.interface import Piece, Story, checksum
from generator.reading.files import inside
from generator.rolling.event.tables import Chair, SeatedTable
from generator.rolling.scope import Scope


class GamePages:
    """What all the tables of one game share."""

    def __init__(self, job: Job, game: Game) -> None:
        self.job, self.game, self.paper, self.cards = job, game, HeadedPages(job), CardPrinter(job)

    @cached_property
    def handouts(self) -> HandoutPrinter:
        return HandoutPrinter(HeadedPages(self.job, credited=False))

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


class Collator:
    """Printing only reads, and a page is the same whichever other parts are printed with it."""

    def __init__(self, shared: GamePages, event: Event, table: SeatedTable, parts: set[str], folder: Path) -> None:
        self.shared, self.job, self.event, self.table = shared, shared.job, event, table
        self.parts, self.folder = parts, folder
        self.adventure = table.adventure.contents if table.adventure else None
        if self.adventure and table.spec.title:
            self.adventure = replace(self.adventure, values=self.adventure.values | {"title": table.spec.title})
        title = table.spec.title or (self.adventure and self.adventure.title) or table.game.title
        self.footer = Footer(whose(self.job, table.number), event.seed)
        self.stack = Stack(table, self.job, title, self.footer.whose, event.seed)
        self.chairs = table.chairs if "spares" in parts else table.seats

    def collate(self, listed: set[str], chair: Chair | None = None) -> Stack:
        """The whole table, or only what belongs to one chair. The GM's lists are of the packet's `listed` parts."""
        table, chairs = self.table, [chair] if chair else self.chairs
        if not chair:
            self._for_the_gm(table.chairs if "spares" in listed | self.parts else table.seats)
        for each in chairs:
            self._for_a_seat(each)
        for handout in table.spec.handouts if "handouts" in self.parts and not chair else ():
            path = inside(self.folder, handout.file, handout.place_)
            pieces = self.shared.handouts.pages(path, self.folder, self.footer, handout.place_, self.stack.notes)
            self._add("", "handouts", path.stem, pieces)
        self._cardstock(chairs, whole_table=not chair)
        self.stack.notes += self.job.press.notes
        return self.stack

    def _cardstock(self, chairs: list[Chair], whole_table: bool) -> None:
        stock, scope = Cardstock(self.job, self.table, self.shared.cards), Scope(self.table.game, self.table.setting)
        own: dict[str, Callable[[Chair], list[Piece]]] = {
            "tents": stock.tents,
            "cards": stock.cards,
            "initiative": stock.own_markers,
        }
        common: dict[str, Callable[[], list[Piece]]] = {
            "cards": lambda: stock.shared_cards(scope),
            "safety": stock.safety_card,
            "finds": lambda: self._finds(stock, scope),
            "initiative": lambda: stock.common_markers(scope),
        }
        for part in (part for part in CARDSTOCK_PARTS if part in self.parts):
            for chair in chairs if part in own else ():
                self._cut_out(chair.id, part, own[part](chair))
            if whole_table and part in common:
                self._cut_out("", part, common[part]())

    def _cut_out(self, seat: str, part: str, pieces: Iterable[Piece]) -> None:
        press = self.job.press
        self.stack.cutouts += [Cutout(seat, part, press.checksum(piece), press.kept(piece)) for piece in pieces]

    def _finds(self, stock: Cardstock, scope: Scope) -> list[Piece]:
        spec, hauls = self.table.game.spec, self.table.hauls
        rows: list[Row] = []
        try:
            if self.adventure and spec.adventure and spec.adventure.finds:
                rows = self.adventure.scope(self.table.party).rows(spec.adventure.finds)
            elif hauls and spec.loot and spec.loot.finds:
                rows = [row for haul in scope.each(hauls.contents.rows) for row in haul.rows(spec.loot.finds)]
            return stock.finds(rows, scope)
        except RuinpressError as error:
            raise error.from_data_at(self.adventure.place if self.adventure else NOWHERE) from None

    def _for_the_gm(self, chairs: list[Chair]) -> None:
        job, table, shared, paper, adventure = self.job, self.table, self.shared, self.shared.paper, self.adventure
        hauls = table.hauls.contents if table.hauls else None

        def page(label: str, stories: Sequence[Story], largest: float, ruled: bool = False) -> list[Piece]:
            head, rest = paper.heading(
                job.say(label), self.event.title or table.game.title if label == "sign_up" else self.stack.title
            )
            leaves = paper.body.fit([*rest, *stories], 1, largest)
            return paper.pieces(head, leaves if len(leaves) == 1 else paper.body.pour([*rest, *stories]), ruled)

        makers: dict[str, tuple[str, Callable[[], list[Piece]]]] = {
            "signup": (
                "sign_up",
                lambda: page("sign_up", party_pages.sign_up(job, table, self.stack.title, adventure), 15),
            ),
            "picklist": ("pick_list", lambda: page("pick_list", party_pages.pick_list(job, table, chairs), 14)),
            "roster": ("roster", lambda: page("roster", party_pages.roster(job, table, chairs, adventure), 9.5, True)),
            "adventure": (
                "adventure",
                lambda: pages.adventure_pages(paper, adventure, table.party) if adventure else [],
            ),
            "loot": ("loot", lambda: shared.loot + (pages.haul_pages(paper, hauls, table.party) if hauls else [])),
            "reference": ("reference", lambda: shared.reference),
            "rules": ("rules", lambda: shared.rules),
        }
        for part, (label, make) in makers.items():
            if part in self.parts:
                self._add("", part, job.say(label), paper.signed(make(), self.footer))
        for part, label, pieces in extra_map_pages(paper, adventure, table.party, self.parts, self.footer):
            self._add("", part, label, with_blank_backs(pieces) if self.event.sides == 2 else pieces)

    def _for_a_seat(self, chair: Chair) -> None:
        shared, two_sided = self.shared, self.event.sides == 2
        footer = Footer(whose(self.job, chair.table, chair), self.event.seed)
        title = f"{footer.whose.partition(' · ')[2]}: {chair.names}"
        if ("spares" in self.parts) if chair.spare else ("sheets" in self.parts):
            printer = shared.compact if self.table.funnel else shared.sheets
            known = {"player": chair.seat.player, "party": self.table.setting["party"]}
            faces = [
                printer.faces(character, footer, known | {"bond": bond}, record=two_sided)
                for character, bond in zip(chair.characters, chair.bonds, strict=True)
            ]
            for pieces in [quartered(printer, faces, two_sided)] if self.table.funnel else faces:
                self._add(chair.id, "spares" if chair.spare else "sheets", title, pieces, footer)
                title = ""
        if "rules" in self.parts and not chair.spare:
            self._add(chair.id, "rules", title, shared.paper.signed(shared.rules, footer), footer)

    def _add(self, seat: str, part: str, bookmark: str, pieces: list[Piece], footer: Footer | None = None) -> None:
        sides = self.event.sides
        if len(pieces) % sides:
            pieces = [*pieces, *self.shared.paper.signed([self.shared.notes], footer or self.footer)]
        for start in range(0, len(pieces), sides):
            front, *back = map(self.job.press.page, pieces[start : start + sides])
            front = front.marked(bookmark, 1) if bookmark and not start else front
            marks = checksum(*(page.checksum for page in (front, *back)))
            self.stack.sheets.append(PaperSheet(seat, part, marks, [front, *back]))
