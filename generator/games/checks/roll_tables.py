"""Can a GM roll on a table as a page prints it?"""

from generator.dice.nodes import Constant, Dice
from generator.errors import quoted
from generator.games.checks.inference import Inference
from generator.games.checks.names import formulas_in
from generator.games.printed import Part
from generator.games.roll_headings import dice_in, rolled_table, wrong_dice
from generator.games.tables import Table
from generator.names import counted


def check_printed_table(inference: Inference, part: Part) -> None:
    game = inference.game
    if (table := rolled_table(game, part)) is None:
        return
    for heading, real in wrong_dice(table, part).items() if not game.is_inherited(part.place_) else ():
        said, rows = dice_in(heading), len(table.entries)
        has = f"is rolled on {real}" if table.roll else f"has {counted(rows, 'row')}"
        hint = f"Head it {real}." if table.roll else f"Head it {real}, or give the table roll: {heading}."
        message = f"The heading says {heading}, and the table {quoted(table.name)} {has}."
        inference.findings.add(not (said and _may_be_meant(said, table)), message, hint, part.place_)
    if not game.is_printed_whole(table) and any(entry.link for entry in table.entries):
        _check_links(inference, table, part)


def _may_be_meant(said: Dice, table: Table) -> bool:
    """Other dice work if each result has a row, as with a bonus, or if one die has results that mean nothing."""
    count = said.count.value if isinstance(said.count, Constant) else None
    if not isinstance(count, int) or said.die.sides == 66:
        return False
    if not table.roll:
        return count == 1 or len(table.entries) >= said.die.sides
    low, high = min(entry.low for entry in table.entries), max(entry.high for entry in table.entries)
    return low <= count and (count == 1 or count * said.die.sides <= high)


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
