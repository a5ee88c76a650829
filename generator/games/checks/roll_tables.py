"""Can a GM roll on a table as a page prints it?"""

from generator.dice.grammar import parse_if_possible
from generator.dice.nodes import Dice, Node
from generator.errors import quoted
from generator.games.checks.inference import Inference
from generator.games.checks.names import formulas_in
from generator.games.printed import Part
from generator.games.tables import Table


def check_printed_table(inference: Inference, part: Part) -> None:
    table = inference.game.tables.get(part.each.lone_name) if part.each else None
    if table is None or table.by or any("roll" in entry.row for entry in table.entries):
        return
    for heading, cell in part.show if not part.where else ():
        if cell.lone and cell.lone.lone_name == "roll":
            _check_heading(inference, table, heading.text, part)
    if not inference.game.is_printed_whole(table) and any(entry.link for entry in table.entries):
        _check_links(inference, table, part)


def _check_heading(inference: Inference, table: Table, heading: str, part: Part) -> None:
    said = parse_if_possible(heading.strip("* "))
    real = table.roll or parse_if_possible(f"d{len(table.entries)}")
    if not (said and real and isinstance(said.tree, Dice) and isinstance(real.tree, Dice)) or said.names or real.names:
        return
    if _spelt_alike(said.tree) == _spelt_alike(real.tree) and (table.roll or said.tree.die.sides != 66):
        return
    has = f"is rolled on {real.text}" if table.roll else f"has {len(table.entries)} rows"
    hint = f"Head it {real.text}." if table.roll else f"Head it {real.text}, or give the table roll: {said.text}."
    # With too few rows for one die, a GM can simply roll again.
    short = not table.roll and said.tree.count == real.tree.count and len(table.entries) < said.tree.die.sides != 66
    certain = not short and not inference.findings.is_inherited(part.place_)
    place = part.place_ if not inference.findings.is_inherited(part.place_) else table.place
    message = f"The heading says {said.text}, and the table {quoted(table.name)} {has}."
    inference.findings.add(certain, message, hint, place)


def _spelt_alike(dice: Dice) -> Node:
    return Dice(dice.count, dice.die._replace(alone=False))


def _check_links(inference: Inference, table: Table, part: Part) -> None:
    game = inference.game
    if not any("roll" in formula.reads for formula in formulas_in(part)):
        return
    sources = (getattr(model, "each", None) for model in inference.names.models)
    printed = {name for formula in sources if formula for name in formula.reads}
    printed |= {
        entry.link
        for name in printed & game.tables.keys()
        if game.is_printed_whole(game.tables[name])
        for entry in game.tables[name].entries
    }
    for link in dict.fromkeys(entry.link for entry in table.entries if entry.link in game.tables):
        if link not in printed:
            message = f"A row of {quoted(table.name)} sends the GM to {quoted(link)}, which no page prints."
            inference.findings.note(message, f"Add a part with each: {link}.", part.place_)
