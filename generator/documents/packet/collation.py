"""Collate a table of a game that is loaded."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from generator.dice.values import Row
from generator.documents import pages
from generator.documents.adventure_pages import adventure_pages, clue_cards, handout_pages
from generator.documents.extra_maps import extra_map_pages, with_blank_backs
from generator.documents.headed_pages import Footer
from generator.documents.job import Job
from generator.documents.packet import party_pages
from generator.documents.packet.cardstock import Cardstock
from generator.documents.packet.collator import SIGN_UP_SIZE, Collator, SharedPages
from generator.documents.packet.parts import CARDSTOCK_PARTS
from generator.documents.sheet_batches import quartered
from generator.documents.sheets import SheetPrinter
from generator.errors import NOWHERE, RuinpressError
from generator.games.game import Game
from generator.press.interface import Piece
from generator.rolling.adventure import Adventure
from generator.rolling.character import Character
from generator.rolling.event.tables import Chair, SeatedTable
from generator.rolling.scope import Scope


class GamePages(SharedPages):
    """What all the tables of one game share."""

    def __init__(self, job: Job, game: Game) -> None:
        super().__init__(job)
        self.game = game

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


class GameCollator(Collator):
    shared: GamePages
    table: SeatedTable

    @cached_property
    def adventure(self) -> Adventure | None:
        """Under the table's title, if it has one."""
        adventure, title = self.table.adventure.contents if self.table.adventure else None, self.table.spec.title
        return replace(adventure, values=adventure.values | {"title": title}) if adventure and title else adventure

    @cached_property
    def party(self) -> list[Character]:
        """Each with its bond."""
        return [
            replace(character, values={"bond": bond} | character.values)
            for chair in self.table.seats
            for character, bond in zip(chair.characters, chair.bonds, strict=True)
        ]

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
            "clues": self._clues,
            "finds": lambda: self._finds(stock, scope),
            "initiative": lambda: stock.common_markers(scope),
        }
        for part in (part for part in CARDSTOCK_PARTS if part in self.parts):
            for chair in chairs if part in own else ():
                self._cut_out(chair.id, part, own[part](chair))
            if whole_table and part in common:
                self._cut_out("", part, common[part]())

    def _clues(self) -> list[Piece]:
        cards = clue_cards(self.adventure, self.party, self.footer.whose) if self.adventure else []
        return [face for card in cards for face in self.shared.cards.faces(card)]

    def _finds(self, stock: Cardstock, scope: Scope) -> list[Piece]:
        spec, hauls = self.table.game.spec, self.table.hauls
        rows: list[Row] = []
        try:
            if self.adventure and self.adventure.spec.finds:
                rows = self.adventure.scope(self.table.party).rows(self.adventure.spec.finds)
            elif hauls and spec.loot and spec.loot.finds:
                rows = [row for haul in scope.each(hauls.contents.rows) for row in haul.rows(spec.loot.finds)]
            return stock.finds(rows, scope)
        except RuinpressError as error:
            raise error.from_data_at(self.adventure.place if self.adventure else NOWHERE) from None

    def _for_the_gm(self, chairs: list[Chair]) -> None:
        job, table, shared, paper, adventure = self.job, self.table, self.shared, self.shared.paper, self.adventure
        hauls = table.hauls.contents if table.hauls else None

        page, title, kicker = self._page, self.stack.title, self.event.title or table.game.title
        makers: dict[str, tuple[str, Callable[[], list[Piece]]]] = {
            "signup": (
                "sign_up",
                lambda: page("sign_up", kicker, party_pages.sign_up(job, table, adventure), SIGN_UP_SIZE),
            ),
            "picklist": ("pick_list", lambda: page("pick_list", title, party_pages.pick_list(job, table, chairs), 14)),
            "roster": (
                "roster",
                lambda: page("roster", title, party_pages.roster(job, table, chairs, adventure), 9.5, True),
            ),
            "adventure": (
                "adventure",
                lambda: adventure_pages(paper, adventure, self.party) if adventure else [],
            ),
            "clues": ("handout", lambda: handout_pages(paper, adventure, self.party) if adventure else []),
            "loot": ("loot", lambda: shared.loot + (pages.haul_pages(paper, hauls, table.party) if hauls else [])),
            "reference": ("reference", lambda: shared.reference),
            "rules": ("rules", lambda: shared.rules),
        }
        for part, (label, make) in makers.items():
            if part in self.parts:
                self._add(None, part, job.say(label), paper.signed(make(), self.footer), self.footer)
        for part, label, pieces in extra_map_pages(paper, adventure, table.party, self.parts, self.footer):
            self._add(None, part, label, with_blank_backs(pieces) if self.event.sides == 2 else pieces, self.footer)

    def _for_a_seat(self, chair: Chair, footer: Footer) -> None:
        shared, two_sided = self.shared, self.event.sides == 2
        if (part := "spares" if chair.spare else "sheets") in self.parts:
            printer = shared.compact if self.table.funnel else shared.sheets
            known = {"player": chair.seat.player, "party": self.table.setting["party"]}
            faces = [
                printer.faces(character, footer, known | {"bond": bond}, record=two_sided)
                for character, bond in zip(chair.characters, chair.bonds, strict=True)
            ]
            for pieces in [quartered(printer, faces, two_sided)] if self.table.funnel else faces:
                self._add(chair, part, "", pieces, footer)
        if "rules" in self.parts and not chair.spare:
            self._add(chair, "rules", "", shared.paper.signed(shared.rules, footer), footer)
