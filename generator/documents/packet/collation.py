"""Collate a table of a game that is loaded."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from generator.dice.values import Row
from generator.documents import pages
from generator.documents.adventure_pages import adventure_pages, clue_cards, handout_pages
from generator.documents.extra_maps import extra_map_pages
from generator.documents.headed_pages import Footer
from generator.documents.job import Job
from generator.documents.packet import party_pages
from generator.documents.packet.cardstock import Cardstock
from generator.documents.packet.collator import EVERY_TABLE, GM, ON_SHOW, SIGN_UP_SIZE, Collator, SharedPages
from generator.documents.packet.parts import CARDSTOCK_PARTS
from generator.documents.sheet_batches import quartered
from generator.documents.sheets import SheetPrinter
from generator.errors import NOWHERE, RuinpressError
from generator.games.game import Game
from generator.press.interface import Piece
from generator.rolling.adventure import Adventure
from generator.rolling.character import Character
from generator.rolling.event.tables import Chair, SeatedTable
from generator.rolling.event.targets import HAULS
from generator.rolling.scope import Scope

_PICK_LIST_SIZE, _ROSTER_SIZE = 14, 9.5  # points, at most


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
    for_sheets: GamePages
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
            "finds": lambda: self._finds(stock, scope),
            "initiative": lambda: stock.common_markers(scope),
        }
        for part in (part for part in CARDSTOCK_PARTS if part in self.parts):
            for chair in chairs if part in own else ():
                self._cut_out(chair.id, part, own[part](chair))
            if whole_table and part in common:
                self._cut_out("", part, common[part]())
            if whole_table and part == "clues" and not self.event.economy:
                self._cut_out("", "clue-cards", self._clues())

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
        job, table, paper, adventure, parts = self.job, self.table, self.shared.paper, self.adventure, self.parts

        def add(part: str, label: str, pieces: list[Piece], hands: str = "") -> None:
            self._add(part, job.say(label), paper.signed(pieces, self.footer), hands)

        if "signup" in parts:
            kicker, stories = self.event.title or table.game.title, party_pages.sign_up(job, table, adventure)
            add("signup", "sign_up", self._page("sign_up", kicker, stories, SIGN_UP_SIZE), ON_SHOW)
        if "picklist" in parts:
            stories = party_pages.pick_list(job, table, chairs)
            add("picklist", "pick_list", self._page("pick_list", table.title, stories, _PICK_LIST_SIZE), ON_SHOW)
        if "roster" in parts:
            stories = party_pages.roster(job, table, chairs, adventure)
            add("roster", "roster", self._page("roster", table.title, stories, _ROSTER_SIZE, ruled=True), GM)
        if ("loot" in parts or HAULS in parts) and table.hauls:
            add("hauls", "hauls", pages.haul_pages(paper, table.hauls.contents, table.party), GM)
        if "adventure" in parts and adventure:
            add("adventure", "adventure", adventure_pages(paper, adventure, self.party))
        if "clues" in parts and adventure:
            add("clues", "handout", handout_pages(paper, adventure, self.party))
        for part, label, pieces in extra_map_pages(paper, adventure, table.party, parts, self.footer):
            for piece in pieces:
                self._add(part, label if piece is pieces[0] else "", [piece])

    def _for_every_table(self) -> None:
        footer = Footer(self.job.say("for_gm"), self.event.seed)
        for part in (part for part in ("loot", "reference", "rules") if part in self.parts):
            self._add(
                part, self.job.say(part), self.shared.paper.signed(getattr(self.shared, part), footer), EVERY_TABLE
            )

    def _for_a_seat(self, chair: Chair, footer: Footer) -> None:
        two_sided, is_economy = self.event.sides == 2, self.event.economy
        if (part := "spares" if chair.spare else "sheets") in self.parts:
            printer = self.for_sheets.compact if self.table.funnel else self.for_sheets.sheets
            known = {"player": chair.seat.player, "party": self.table.setting["party"]}
            advice, rolls = two_sided and not is_economy, "rolls" in self.parts
            faces = [
                printer.faces(character, footer, known | {"bond": bond}, advice, rolls)
                for character, bond in zip(chair.characters, chair.bonds, strict=True)
            ]
            has_backs = two_sided and any(len(own) > 1 for own in faces)
            for pieces in [quartered(printer, faces, has_backs)] if self.table.funnel else faces:
                self._add(part, "", pieces, chair=chair)
        if "rules" in self.parts and not (chair.spare or is_economy):
            self._add("rules", "", self.shared.paper.signed(self.shared.rules, footer), chair=chair)
