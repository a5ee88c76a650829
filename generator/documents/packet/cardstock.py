"""A table's one-sided cardstock: tents, cards, folding loot cards and initiative markers."""

from collections.abc import Sequence
from dataclasses import replace

from generator.card import Card
from generator.dice.values import Row, identity
from generator.documents.card_faces import POKER, CardPrinter
from generator.documents.decks import hand_cards, row_cards, table_cards
from generator.documents.job import Job
from generator.documents.packet.party_pages import likeness
from generator.errors import mistake, quoted
from generator.games.printed import Face
from generator.press.interface import MM, Copy, Icon, Piece, as_typed, group, phrase, shared, side_by_side, tent
from generator.rolling.character import Character
from generator.rolling.event.tables import AnyTable, Chair, SeatedTable
from generator.rolling.scope import Scope, rows_of

_SIZES = {"tent": (189 * MM, 44 * MM), "marker": (47.25 * MM, 44 * MM)}
_FIND = (POKER[0], 66 * MM)


def whose(job: Job, table: int, chair: Chair | None = None) -> str:
    seat = (
        []
        if chair is None
        else [job.say("spare", spare=chair.number) if chair.spare else job.say("seat", seat=chair.number)]
    )
    return " · ".join([job.say("table", table=table), *seat])


class PlainCardstock:
    """What a table of any game gets."""

    def __init__(self, job: Job, table: AnyTable, cards: CardPrinter) -> None:
        self.job, self.table, self.printer = job, table, cards

    def _standing(self, kind: str, color: str, icon: Icon, texts: dict[str, Copy]) -> Piece:
        stamper = self.job.stamper(self.job.layout("tent.html", _SIZES[kind.split()[0]], kind=kind), color)
        marks = [stamper.portrait(icon.portrait) or stamper.icon(stamper.plate.slot("icon"), icon.name)]
        for name, copy in texts.items():
            if slot := stamper.plate.slot(name):
                if (fit := stamper.fit(slot, copy)).rest:
                    words = "".join(span.text for element in copy for span in getattr(element, "spans", ()))
                    raise mistake(f"{quoted(words)} is too long for a {kind}.", "Shorten it.", self.table.spec.place_)
                marks.append(fit.marks)
        return tent(stamper.piece(shared(group(*marks))))

    def _tent(self, chair: Chair, name: str, color: str, icon: Icon, about: Copy) -> Piece:
        texts = {"name": name, "player": chair.seat.player, "whose": whose(self.job, chair.table, chair)}
        return self._standing("tent", color, icon, {"about": about} | {n: as_typed(t) for n, t in texts.items()})

    def tents(self, chair: Chair) -> list[Piece]:
        """With no character, its name is left for the player to write in."""
        about = as_typed(self.table.title if chair.names else self.job.say("write_name"))
        return [self._tent(chair, chair.names, "", Icon(self.job.look.icon.text), about)]

    def gm_tent(self) -> Piece:
        texts = {"name": self.job.say("game_master"), "about": self.table.title, "player": self.table.spec.gm}
        texts["whose"] = whose(self.job, self.table.number)
        copy = {name: as_typed(text) for name, text in texts.items()}
        return self._standing("tent", "", Icon(self.job.look.icon.text), copy)

    def safety_card(self) -> list[Piece]:
        """It stands like a tent and shares the tents' sheets, since the table has no other cards."""
        texts = {"name": self.job.say("safety_name"), "about": self.job.say("safety_text")}
        texts["whose"] = whose(self.job, self.table.number)
        return [
            self._standing(
                "tent safety", "", Icon("cross-mark"), {name: as_typed(text) for name, text in texts.items()}
            )
        ]


class Cardstock(PlainCardstock):
    table: SeatedTable

    def _color_icon_and_about(self, character: Character) -> tuple[str, Icon, Copy]:
        scope, spec = character.scope(), character.game.spec
        return (
            scope.text(spec.sheet.color) if spec.sheet else "",
            likeness(character),
            phrase(scope.markdown(spec.party.tent)),
        )

    def tents(self, chair: Chair) -> list[Piece]:
        color, icon, about = self._color_icon_and_about(chair.characters[0])
        names = [character.name for character in chair.characters]
        name = "\n".join(" · ".join(names[n : n + 2]) for n in range(0, len(names), 2))
        return [self._tent(chair, name, color, icon, about)]

    def cards(self, chair: Chair) -> list[Piece]:
        owner = whose(self.job, chair.table, chair)
        cards = [card for character in chair.characters for card in hand_cards(character, owner)]
        return [face for card in cards for face in self.printer.faces(card)]

    def shared_cards(self, scope: Scope) -> list[Piece]:
        cards = table_cards(scope, whose(self.job, self.table.number))
        return [face for card in cards for face in self.printer.faces(card)]

    def safety_card(self) -> list[Piece]:
        say, owner = self.job.say, whose(self.job, self.table.number)
        card = Card(say("safety_name"), say("safety_text"), say("safety"), icon="cross-mark", owner=owner)
        return list(self.printer.faces(card))

    def finds(self, rows: Sequence[Row], scope: Scope) -> list[Piece]:
        """One-sided stock has an inside only if it folds twice: the cover closes over the truth."""
        job, loot = self.job, self.table.game.spec.loot
        if not (loot and loot.outside):
            return []
        scopes, printer, strips = scope.each({identity(row): row for row in rows}.values()), CardPrinter(job, _FIND), []
        for outside, inside in zip(row_cards(scopes, loot.outside), row_cards(scopes, loot.inside), strict=True):
            outside = replace(outside, owner=whose(job, self.table.number))
            cover = Card(
                job.say("carried_by"),
                "[lines 4]",
                flavor=job.say("find_folding"),
                color=outside.color,
                icon=outside.icon,
            )
            outsides, insides, (blank, *_) = printer.faces(outside), printer.faces(inside), printer.faces(cover)
            for index in range(max(len(outsides), -(-len(insides) // 2))):
                panels = [*insides[2 * index : 2 * index + 2], blank, blank][:2]
                strips.append(side_by_side(outsides[min(index, len(outsides) - 1)], *panels))
        return strips

    def own_markers(self, chair: Chair) -> list[Piece]:
        spec, pieces = self.table.game.spec.party.initiative, []
        for character in chair.characters if spec and spec.each_character else ():
            color, icon, about = self._color_icon_and_about(character)
            pieces.append(self._standing("marker", color, icon, {"name": as_typed(character.name), "about": about}))
        return pieces

    def common_markers(self, scope: Scope) -> list[Piece]:
        spec = self.table.game.spec.party.initiative
        if not (spec and spec.markers):
            return []
        return [
            self._standing("marker", "", Icon(card.icon), {"name": as_typed(card.name), "about": phrase(card.text)})
            for card in row_cards(scope.each(rows_of(scope.game, spec.markers)), Face.model_construct())
        ]
