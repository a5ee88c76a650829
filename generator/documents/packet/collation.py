"""Collate a table of a game that is loaded."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import cached_property, partial
from typing import TypeVar

from generator.dice.values import Row
from generator.documents import pages
from generator.documents.adventure_pages import adventure_pages, clue_cards, handout_pages
from generator.documents.extra_maps import extra_map_pages
from generator.documents.headed_pages import Footer
from generator.documents.job import Job
from generator.documents.packet import party_pages
from generator.documents.packet.cardstock import Cardstock
from generator.documents.packet.collator import EVERY_TABLE, GM, ON_SHOW, Collator, SharedPages
from generator.documents.packet.parts import CARDSTOCK_PARTS
from generator.documents.portraits import own_picture
from generator.documents.sheet_batches import quartered
from generator.documents.sheets import SheetPrinter
from generator.errors import NOWHERE, RuinpressError
from generator.games.game import Game
from generator.press.interface import Piece
from generator.preview_memory import remembered
from generator.rolling.adventure import Adventure
from generator.rolling.character import Character
from generator.rolling.event.tables import Chair, SeatedTable
from generator.rolling.event.targets import HAULS
from generator.rolling.scope import Scope

T = TypeVar("T")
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

    @cached_property
    def _rolled(self) -> Hashable:
        """All that any of the table's pages follow from, but for the titles and names that are typed in the event."""
        table, event = self.table, self.event
        chairs = tuple(
            (chair.id, *chair.characters, *chair.bonds, *map(own_picture, chair.characters)) for chair in table.chairs
        )
        files = (stored and stored.contents for stored in (table.adventure, table.hauls))
        printing = self.shared, self.for_sheets, event.seed, event.sides, event.economy, frozenset(self.parts)
        # One object stands for them, since they are slow to compare.
        return remembered((*printing, table.number, table.level, chairs, *files), object)

    def _kept(self, make: Callable[[], T], part: str, *typed: Hashable) -> T:
        """A preview makes a part again only if what was rolled has changed, or what is `typed` on that part."""
        return remembered((self._rolled, part, *typed), make)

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
                self._cut_out(chair.id, part, self._kept(partial(own[part], chair), part, chair.id, chair.seat.player))
            if whole_table and part in common:
                self._cut_out("", part, self._kept(common[part], part, self.table.title))
            if whole_table and part == "clues" and not self.event.economy:
                self._cut_out("", "clue-cards", self._kept(self._clues, "clue-cards", self.table.title))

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

        def add(part: str, label: str, make: Callable[[], list[Piece]], hands: str, *typed: Hashable) -> None:
            pieces = self._kept(lambda: paper.signed(make(), self.footer), label, *typed)
            self._add(part, job.say(label), pieces, hands)

        def pick_list() -> list[Piece]:
            return self._page("pick_list", table.title, party_pages.pick_list(job, table, chairs), _PICK_LIST_SIZE)

        def roster() -> list[Piece]:
            stories = party_pages.roster(job, table, chairs, adventure)
            return self._page("roster", table.title, stories, _ROSTER_SIZE, ruled=True)

        if "signup" in parts:
            self._sign_up(adventure, ON_SHOW)
        if "picklist" in parts:
            add("picklist", "pick_list", pick_list, ON_SHOW, table.title, len(chairs))
        if "roster" in parts:
            add("roster", "roster", roster, GM, table.title, *(chair.seat.player for chair in chairs))
        if ("loot" in parts or HAULS in parts) and table.hauls:
            add("hauls", "hauls", partial(pages.haul_pages, paper, table.hauls.contents, table.party), GM)
        if "adventure" in parts and adventure:
            add("adventure", "adventure", partial(adventure_pages, paper, adventure, self.party), "", adventure)
        if "clues" in parts and adventure:
            add("clues", "handout", partial(handout_pages, paper, adventure, self.party), "", adventure)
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
        if (part := "spares" if chair.spare else "sheets") in self.parts:
            for pieces in self._kept(partial(self._sheets, chair, footer), part, chair.id, chair.seat.player):
                self._add(part, "", pieces, chair=chair)
        if "rules" in self.parts and not (chair.spare or self.event.economy):
            self._add("rules", "", self.shared.paper.signed(self.shared.rules, footer), chair=chair)

    def _sheets(self, chair: Chair, footer: Footer) -> list[list[Piece]]:
        """The sides of each sheet."""
        printer, two_sided = (
            self.for_sheets.compact if self.table.funnel else self.for_sheets.sheets,
            self.event.sides == 2,
        )
        known = {"player": chair.seat.player, "party": self.table.setting["party"]}
        advice, rolls = two_sided and not self.event.economy, "rolls" in self.parts
        faces = [
            printer.faces(character, footer, known | {"bond": bond}, advice, rolls)
            for character, bond in zip(chair.characters, chair.bonds, strict=True)
        ]
        has_backs = two_sided and any(len(own) > 1 for own in faces)
        return [quartered(printer, faces, has_backs)] if self.table.funnel else faces
