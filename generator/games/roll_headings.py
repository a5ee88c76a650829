"""The dice in the heading of a printed table's roll column."""

from generator.dice.nodes import Dice
from generator.dice.parsing import parse_if_possible
from generator.games.game import Game
from generator.games.printed import Part
from generator.games.tables import Table


def rolled_table(game: Game, part: Part) -> Table | None:
    """The table that a part prints, if the numbers in its `roll` are that table's own."""
    table = game.tables.get(part.each.lone_name) if part.each else None
    if table is None or table.by or any("roll" in entry.row for entry in table.entries):
        return None
    return table


def wrong_dice(table: Table, part: Part) -> dict[str, str]:
    """Each heading over `<roll>` that names other dice than the table's, with the table's."""
    real = table.roll.text if table.roll else f"d{len(table.entries)}"
    headings = [heading.text for heading, cell in part.show if cell.lone and cell.lone.lone_name == "roll"]
    return {heading: real for heading in headings if not part.where and _differ(heading, real, bool(table.roll))}


def _differ(heading: str, real: str, has_ranges: bool) -> bool:
    said, rolled = dice_in(heading), dice_in(real)
    if said is None or rolled is None or not (said.die.is_plain and rolled.die.is_plain):
        return False
    return said != rolled or (said.die.sides == 66 and not has_ranges)  # a list of 66 is not numbered as d66 is


def dice_in(text: str) -> Dice | None:
    formula = parse_if_possible(text.strip("* "))
    if formula is None or formula.names or not isinstance(formula.tree, Dice):
        return None
    return Dice(formula.tree.count, formula.tree.die._replace(alone=False))
