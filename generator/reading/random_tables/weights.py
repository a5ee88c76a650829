"""A column of weights or chances to whole shares, with the odds kept exact."""

import re
from fractions import Fraction
from math import lcm

from generator.errors import Problem, did_you_mean, mistake, quoted
from generator.reading.located import Fields
from generator.reading.random_tables.headings import bare, is_odds_heading, is_unnamed, plain
from generator.reading.random_tables.model import Draft, Purpose

_AMOUNT = re.compile(
    r"[x×]?(\d{1,15}(?:[.,]\d{1,20})?|\.\d{1,20})(?:[eE]([-+]?\d\d?))? ?(?:(%)|(?:/|in) ?([1-9]\d{0,8})|[x×])?"
)
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+")
_GEAR = {"item", "items", "gear", "equipment", "weapon", "weapons", "armor", "armour", "cost", "price", "damage", "gp"}
_RESULT = {"result", "results", "outcome", "entry", "encounter", "event"}


def _amount(cell: object) -> tuple[Fraction, bool] | None:
    """The number, and whether it is typed as a part of the whole, as 5% and 1 in 6 are. Those come as percentages."""
    text = plain(cell) if isinstance(cell, str) and len(cell) < 60 else ""
    if not (match := _AMOUNT.fullmatch(text.replace(",", "") if _THOUSANDS.fullmatch(text) else text)):
        return None
    number = Fraction(match[1].replace(",", ".")) * Fraction(10) ** int(match[2] or 0)
    return (100 * number / int(match[4]), True) if match[4] else (number, bool(match[3]))


def holds_amounts(records: list[Fields], heading: str) -> bool:
    cells = [record[heading] for record in records if record.get(heading)]
    return 2 * sum(_amount(cell) is not None for cell in cells) >= len(cells) > 0


def odds_column(draft: Draft, headings: list[str], purpose: Purpose) -> str:
    """The heading of the weights, if there are any. A guess adds a note to the draft."""
    if purpose.odds_column:
        if named := next((heading for heading in headings if bare(heading) == bare(purpose.odds_column)), ""):
            return named
        raise mistake(f"There is no column {quoted(purpose.odds_column)}.", did_you_mean(purpose.odds_column, headings))
    found = [heading for heading in headings if is_odds_heading(heading) and holds_amounts(draft.records, heading)]
    if not found or len(headings) < 2:
        if len(headings) == 2 and _may_be_odds(headings[1]) and holds_amounts(draft.records, headings[1]):
            hint = 'If the numbers are odds, head their column "Odds".'
            draft.notes.append(Problem("Every row is equally likely.", hint, draft.place))
        elif worded := [heading for heading in headings if is_odds_heading(heading) and bare(heading) != "weight"]:
            hint = f"For other odds, put numbers under {quoted(worded[0])}."
            draft.notes.append(Problem("Every row is equally likely.", hint, draft.place))
        return ""
    heading = min(found, key=lambda heading: bare(heading) == "weight")
    others = {bare(other).partition(" (")[0] for other in headings if other != heading}
    is_certain = (heading == headings[0] and "name" not in others) or (len(others) == 1 and others <= _RESULT)
    is_weight = bare(heading) == "weight"
    total = sum(amount[0] for record in draft.records if (amount := _amount(record.get(heading))))
    if purpose.as_data and not is_certain and (is_weight or total != 100):
        if not others & _GEAR:
            hint = f"If it is how often they come up, add odds: {heading} beside the table."
            message = f"Took {quoted(heading)} for a field, so every row is equally likely."
            draft.notes.append(Problem(message, hint, draft.place, subject=heading))
        return ""
    if not is_weight or (is_certain and not others & _GEAR):
        return heading
    if others & _GEAR and not (is_certain and len(others) == 1):
        message = f"Took {quoted(heading)} for what things weigh, so every row is equally likely."
        draft.notes.append(Problem(message, 'If it is how often they come up, call it "Odds".', draft.place))
        return ""
    hint = 'If it is what things weigh, call it "Weight (lb)"; if not, "Odds" needs no note.'
    draft.notes.append(Problem(f"Took {quoted(heading)} for how often each row comes up.", hint, draft.place))
    return heading


def _may_be_odds(heading: str) -> bool:
    return is_unnamed(heading) or bare(heading) in ("count", "rarity", "copies", "times", "w", "wt")


def shares(draft: Draft, heading: str) -> list[int]:
    """A whole number for each record, in proportion to its weight."""
    amounts, are_parts = [], "%" in heading or bare(heading).startswith("percent")
    for record in draft.records:
        if (amount := _amount(cell := record.get(heading, ""))) is None:
            message = f"{quoted(cell)} is not a weight." if cell else f"This row has nothing under {quoted(heading)}."
            raise mistake(message, "Write a number, such as 3 or 25%.", record.place)
        amounts.append(amount[0])
        are_parts |= amount[1]
    if not (total := sum(amounts)):
        raise mistake("Every row has a weight of 0.", "Give some of them more.", draft.place)
    if are_parts and total not in (1, 100):
        message = f"The chances add up to {float(total):g}%, not 100%."
        if abs(total - 100) > Fraction(min(len(amounts), 4), 2):  # more than rounding explains
            raise mistake(message, 'Correct them, add a row for the rest, or make them plain "Odds".', draft.place)
        draft.notes.append(Problem(message, "They are kept in proportion.", draft.place))
    scale = 1
    for each in amounts:
        if (scale := lcm(scale, each.denominator)) > 10**30:
            raise mistake("These weights are too fine for any die.", "Round them.", draft.place)
    return [int(each * scale) for each in amounts]
