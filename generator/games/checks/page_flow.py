"""Follow values onto a game's pages and cards."""

from collections.abc import Sequence
from dataclasses import replace

from generator.dice.formula import Formula
from generator.dice.nodes import Name
from generator.dice.wording import Wording
from generator.errors import did_you_mean, quoted
from generator.games.checks.brackets import check_printed_field, check_prose, check_whole
from generator.games.checks.inference import Inference, Use
from generator.games.checks.misuses import value_from
from generator.games.checks.reach import Reach, Where
from generator.games.checks.roll_tables import check_printed_table
from generator.games.checks.shapes import NOTHING, NUMBER, TEXT, UNKNOWN, Shape, either, record
from generator.games.printed import Adventure, Block, Body, Columns, Deck, Face, Pages, Part, Sheet
from generator.names import key

_NUMBERED = record({"number": NUMBER})


class PageFlow:
    def __init__(self, inference: Inference) -> None:
        self.inference, self.game, self.findings = inference, inference.game, inference.findings

    def text(self, wording: Wording, reach: Reach, whole: bool = False, heading: str = "") -> None:
        """`whole` is for a place that usually holds a value and nothing else."""
        for formula, shape in zip(wording.formulas, self.inference.text(wording, reach), strict=True):
            check_printed_field(self.inference, formula, shape, reach)
            if reach.where is Where.ROLLED_PAGE and (picked := self._picked_from(formula, reach)):
                message = f"{quoted(formula.text)} prints every row of the table."
                self.findings.note(message, f'Did you mean "{picked}"?', formula.place)
        check_prose(self.inference, wording, reach)
        if whole:
            check_whole(self.inference, wording, reach, heading)

    def _picked_from(self, formula: Formula, reach: Reach) -> str:
        table = self.game.tables.get(name := formula.lone_name)
        is_table = table and not table.by and not self.inference.knows(name, reach)
        return value_from(self.inference, name, reach) if is_table else ""

    def sections(self, pages: Pages, reach: Reach) -> None:
        for title, section in pages.items():
            if not section.body:
                hint = did_you_mean(title.text, [other.text for other in pages if pages[other].body])
                self.findings.note(f"The section {quoted(title.text)} has nothing to print.", hint, title.place)
            inner = self._if(section.if_, reach)
            self.text(title, inner)
            self.text(section.icon, inner)
            self.body(section.body, inner)

    def _if(self, test: Formula | None, reach: Reach) -> Reach:
        self.inference.test(test, reach)
        return reach.under_a_condition() if test else reach

    def body(self, body: Body, reach: Reach) -> None:
        for part in body:
            self._part(part, self._if(part.if_, reach))

    def _part(self, part: Part, outer: Reach) -> None:
        reach = outer
        self.inference.number(part.slots, outer)
        if part.each:
            reach = self._each(self.inference.items(part.each, outer), part.where, outer)
            self.inference.test(part.sort, reach)
            if not self.inference.knows(part.each.lone_name, outer):
                check_printed_table(self.inference, part)
        for heading, _ in part.show:
            self.text(heading, outer)
        self._cells(part.show, reach, part.where)
        self.text(part.icon, reach)
        self.text(part.portrait, reach)
        self.text(part.text, reach, whole=True)
        if part.takes:  # a row that does not say takes one slot
            self.inference.value(part.takes, reach, Use.MAYBE)
        for line in part.markdown:
            self.text(line, reach)
        self.body(part.body, reach)

    def _each(self, rows: Shape, where: Formula | None, reach: Reach) -> Reach:
        return self._if(where, reach.with_row(replace(either(rows, _NUMBERED), exact=rows.exact)))

    def _cells(self, columns: Columns, reach: Reach, where: Formula | None = None) -> None:
        """With no heading, a word beside its own value, as in [armor, <armor>], or that chose the rows, is a label."""
        names = [name for _, cell in columns for formula in cell.formulas for name in formula.names]
        names += where.names if where else ()
        read = {word for name in names for word in (name.name, *name.fields)}
        for heading, cell in columns:
            if cell.lone and reach.rows and key(heading.text) in reach.rows[-1].field_names - {"name"}:
                self.inference.value(cell.lone, reach, Use.NEEDED)  # the heading says which field was meant
            self.text(cell, reach, whole=bool(heading) or key(cell.text) not in read, heading=heading.text)

    def face(self, face: Face | None, reach: Reach) -> None:
        if face is None:
            return
        for text in (face.name, face.text, face.group, face.subtitle, face.cost, face.flavor):
            self.text(text, reach, whole=True)
        for text in (face.icon, face.color, face.unit, *(label for label, _ in face.facts)):
            self.text(text, reach)
        self._cells(face.facts, reach)

    def decks(self, general: Reach) -> None:
        for deck in self.game.spec.decks.values():
            self._deck(deck, general)

    def _deck(self, deck: Deck, reach: Reach) -> None:
        self.text(deck.title, reach)
        table = self.game.source_table(deck.cards)
        rows = self.inference.items(deck.each, reach) if deck.each else UNKNOWN
        self.face(deck, self._each(self.inference.printed(table) if table else rows, deck.where, reach))

    def character(self, reach: Reach, general: Reach) -> None:
        spec, party = self.game.spec, self.game.spec.party
        in_a_packet = {"player": TEXT, "bond": TEXT, "party": general.values["party"]}
        for sheet in filter(None, (spec.sheet, spec.compact)):
            self._sheet(sheet, replace(reach, values=in_a_packet | reach.values))
        self._values_not_tables((*party.mix, *party.differ, *party.avoid), reach)
        self.text(party.pitch, reach, whole=True)
        self.text(party.tent, reach, whole=True)
        self._cells(party.roster, reach)
        decks = {key(name): deck for name, deck in spec.decks.items()}
        for hand in party.cards:
            if not hand.each:
                self.inference.test(hand.if_, general)
                continue
            rows = self.inference.items(hand.each, inner := self._if(hand.if_, reach))
            self._each(rows, hand.where, inner)
            self.face(decks.get(key(hand.deck)), self._each(rows, None, general.under_a_condition()))

    def _sheet(self, sheet: Sheet, reach: Reach) -> None:
        self.text(sheet.icon, reach)
        self.text(sheet.portrait, reach)
        self.text(sheet.color, reach)
        self.sections(sheet.back, reach)
        self.text(sheet.subtitle, reach, whole=True)
        for text in (*sheet.fields.values(), *(slot.text for slot in sheet.slots)):
            self.text(text, reach)
        for block in (block for row in sheet.rows for block in row):
            self._block(block, self._if(block.if_, reach))

    def _block(self, block: Block, reach: Reach) -> None:
        self.inference.number(block.value, reach)
        self.inference.test(block.ticked, reach)
        self.text(block.title, reach)
        self.text(block.note, reach)
        self.body(block.body, reach)
        for text in (block.blank, *(figure.blank for figure in block.figures)):
            check_prose(self.inference, text, reach)
        for figure in block.figures:
            inner = self._if(figure.if_, reach)
            for text in (figure.value, figure.die):
                self.text(text, inner)
                check_whole(self.inference, text, inner, figure.label.text, surely_a_value=True)
            self.inference.test(figure.ticked, inner)
            self.text(figure.label, inner)
            self.text(figure.note, inner)
            self.text(figure.text, inner, whole=True)

    def adventure(self, adventure: Adventure, reach: Reach, hero: Shape) -> None:
        self.body(adventure.opening, reach)
        self.sections(adventure.page, reach)
        if handout := adventure.handout:
            self.text(handout.title, reach, whole=True)
            self.text(handout.icon, reach)
            self.body(handout.body, reach)
        if adventure.clues:
            self._deck(adventure.clues, reach)
        self._values_not_tables(adventure.differ, reach)
        if foe := self.rolled_rows(adventure.foes, reach):
            fight = replace(reach, values=reach.values | {"hero": hero, "foe": foe})
            self.inference.test(self.game.spec.party.foe_hits, fight)
            self.inference.test(self.game.spec.party.hero_hits, fight)

    def rolled_rows(self, formula: Formula | None, reach: Reach) -> Shape:
        return self.inference.items(formula, reach) if formula else NOTHING

    def _values_not_tables(self, formulas: Sequence[Formula], reach: Reach) -> None:
        for formula in formulas:
            name = formula.tree.name if isinstance(formula.tree, Name) else ""
            table = self.game.tables.get(name)
            if table and not self.inference.knows(name, reach) and not self.game.is_looked_up(table, reach.values):
                picked = value_from(self.inference, name, reach)
                hint = f'Did you mean "{picked}"?' if picked else "Name a value that the recipe sets."
                self.findings.problem(f"{quoted(name)} is a table, which is the same every time.", hint, formula.place)
            else:
                self.inference.test(formula, reach)
