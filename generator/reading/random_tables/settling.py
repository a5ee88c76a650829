"""A draft to a table with dice and a range for each row."""

import re
from dataclasses import replace
from itertools import accumulate, pairwise, product
from math import gcd

from generator import limits
from generator.errors import Problem, RuinpressError, mistake, quoted
from generator.names import counted
from generator.reading.located import Fields
from generator.reading.random_tables.headings import bare, is_odds_heading, number_in
from generator.reading.random_tables.model import Draft, Purpose, RandomTable, TableRow
from generator.reading.random_tables.weights import holds_amounts, odds_column, shares
from generator.reading.ranges import OPEN, RANGE_HINT, Range, read_range

_REAL_DICE = (4, 6, 8, 10, 12, 20, 100, 1_000, 10_000, 100_000, 1_000_000)
# The only dice that people mean by these lowest and highest numbers. 2 to 20 is as often d12+d8 as 2d10.
_IMPLIED = {(1, sides): f"d{sides}" for sides in (2, 3, 30, *_REAL_DICE)} | {
    (2, 8): "2d4", (2, 12): "2d6", (3, 18): "3d6", (11, 66): "d66", (0, 9): "d10", (0, 99): "d100",
}  # fmt: skip
_DIGIT_DICE = re.compile(r"1?d(([468])\2{1,2})")  # d66, d88 and d666 are a die for each digit


def settle(draft: Draft, purpose: Purpose) -> RandomTable:
    try:
        return _settled(draft, purpose)
    except RuinpressError as error:
        is_rolled = bool(draft.dice or draft.number_heading)
        problems = error.at(draft.place).problems
        return RandomTable(draft.name, draft.place, group=draft.group, states_odds=is_rolled, problems=problems)


def _settled(draft: Draft, purpose: Purpose) -> RandomTable:
    limits.within(len(draft.records), limits.PAGE_ROWS, "rows in one table")
    headings = list(dict.fromkeys(heading for record in draft.records for heading in record))
    names = [heading for heading in headings if bare(heading) == "name"] or [
        heading for heading in headings if not (is_odds_heading(heading) and holds_amounts(draft.records, heading))
    ]
    names = [name for name in names if bare(name) != bare(purpose.odds_column)] or headings
    table = RandomTable(draft.name, draft.place, group=draft.group, name_column=next(iter(names), "column 1"))
    ranges = _ranges(draft)
    if purpose.dice_given:
        table = _numbered(table, draft, ranges) if ranges else _evenly(table, draft)
    elif not purpose.odds_column and ranges and (draft.dice or not _count_the_rows(ranges)):
        table = _rolled(table, draft, ranges)
    elif column := odds_column(draft, headings, purpose):
        table = _weighted(replace(table, odds_column=column, states_odds=not draft.notes), draft, shares(draft, column))
    elif dice := draft.dice or draft.mentioned_dice * (len(_results(draft.mentioned_dice)) == len(draft.records)):
        table = _rolled(table, draft, _in_order(draft, dice))
    else:
        table = _evenly(table, draft)
    for row in () if purpose.dice_given else table.rows:
        if not any(cell for heading, cell in row.cells.items() if heading != table.odds_column):
            raise mistake(
                f"The row {quoted(row.label)} has no result.", 'Write one, if only "Nothing".', row.cells.place
            )
    return replace(table, notes=tuple(draft.notes))


def _ranges(draft: Draft) -> list[Range]:
    ranges = []
    for number, record in zip(draft.numbers, draft.records, strict=False):
        if not number:
            message = f"This row has nothing under {quoted(draft.number_heading or 'the roll')}."
            raise mistake(message, "Give it a range.", record.place)
        if (found := read_range(number_in(number))) is None:
            raise mistake(f"{quoted(number)} is not a range such as 2-5.", RANGE_HINT, record.place)
        ranges.append(found)
    if len(ranges) > 1 and set(ranges) == {Range(1, 1)}:  # Markdown lets every item be number 1
        draft.numbers = []
        return []
    if len(ranges) > 1 and number_in(draft.numbers[0])[:2] == "00" and ranges[-1].high in (99, 999):
        ranges[0] = Range(0, ranges[0].high % (ranges[-1].high + 1))  # 00 is the lowest number here
    if len(ranges) > 1 and ranges[-1].high == 0 and 0 < ranges[-2].high <= 9:
        ranges[-1] = Range(ranges[-1].low or 10, 10)  # as a d10 shows it
    for found, number, record in zip(ranges, draft.numbers, draft.records, strict=False):
        if found.high < found.low:
            raise mistake(f"The range {quoted(number)} runs backwards.", "Put the lower number first.", record.place)
    return ranges


def _count_the_rows(ranges: list[Range]) -> bool:
    """Are they 1, 2, 3 and so on, in order?"""
    return all(found == Range(number, number) for number, found in enumerate(ranges, 1))


def _results(dice: str) -> list[int] | range:
    """Every number that dice such as 2d6, d12+d8 or d66 can give."""
    if match := _DIGIT_DICE.fullmatch(dice):
        return [int("".join(digits)) for digits in product("12345678"[: int(match[2])], repeat=len(match[1]))]
    low = high = 0
    for sign, count, sides, number in re.findall(r"(-?)(?:(\d*)d(\d+)|(\d+))", _formula(dice)):
        least, most = (int(number),) * 2 if number else (int(count or 1), int(count or 1) * int(sides))
        low, high = (low - most, high - least) if sign else (low + least, high + most)
    return range(low, high + 1) if dice else []


def _formula(dice: str) -> str:
    if (match := _DIGIT_DICE.fullmatch(dice)) and match[1] != "66":
        return " + ".join(f"d{match[2]} * {10**power}" for power in reversed(range(len(match[1]))))
    return re.sub(r"d(?:%|00\b)", "d100", dice).replace("d000", "d1000")


def _in_order(draft: Draft, dice: str) -> list[Range]:
    """Rows with no numbers take the dice's results, one each."""
    results, count = _results(dice), len(draft.records)
    if len(results) != count:
        message = f"{dice} has {counted(len(results), 'result')}, and this table has {counted(count, 'row')}."
        raise mistake(message, "Number the rows, or correct or remove the dice.")
    draft.dice, draft.numbers = dice, list(map(str, results))
    return [Range(number, number) for number in results]


def _numbered(table: RandomTable, draft: Draft, ranges: list[Range]) -> RandomTable:
    labels = (re.sub(r"(?<=\d)\s*(?:[-‐‑‒–—−]+|to|\.\.+)\s*(?=\d)", "–", number_in(text)) for text in draft.numbers)
    labels = (re.sub(r"^(\d+)–\1$", r"\1", label) for label in labels)
    return replace(table, rows=tuple(map(TableRow, draft.records, ranges, labels)), has_own_ranges=True)


def _rolled(table: RandomTable, draft: Draft, ranges: list[Range]) -> RandomTable:
    low, high = min(found.low for found in ranges), max(found.high for found in ranges)
    are_single = all(found.low == found.high for found in ranges)
    dice = draft.dice or _implied_dice(draft, ranges, low, high)
    results, formula = _results(dice), _formula(dice)
    is_flat = bool(re.fullmatch(r"1?d(?:\d+|%)", dice))
    if is_flat and results and (low, high) == (0, results[-1] - 1):
        formula, results = f"{formula} - 1", range(high + 1)
    elif dice.endswith("d66") and low == 1:
        raise mistake("A d66 gives 11 to 66, and these rows start at 1.", "Renumber them, or remove the dice.")
    if low == -OPEN and results:
        ranges = [found._replace(low=min(found.high, results[0])) if found.low == low else found for found in ranges]
    is_even = is_flat and are_single and len(ranges) == len(results) and {r.low for r in ranges} == set(results)
    states_odds = bool(draft.dice or draft.number_heading) or not are_single
    shown = bare(draft.number_heading) if re.search(r"\+ ?[^\W\dd]|\+ ?d\D", bare(draft.number_heading)) else ""
    if shown:
        draft.notes.append(Problem(f"Rolls {dice} with nothing added.", "", draft.place))
    table = replace(_numbered(table, draft, ranges), formula=formula, is_even=is_even, states_odds=states_odds)
    return replace(table, dice=draft.number_heading if shown else dice, has_bonus=bool(shown) or high == OPEN)


def _implied_dice(draft: Draft, ranges: list[Range], low: int, high: int) -> str:
    mentioned = _results(draft.mentioned_dice)
    if mentioned and (mentioned[0], mentioned[-1]) == (low, high):
        return draft.mentioned_dice
    # "2 or less" and "12+" leave room for a bonus, and are otherwise the ends of the dice.
    least = low if low > -OPEN else min(found.high for found in ranges)
    most = high if high < OPEN else max(found.low for found in ranges)
    if dice := _IMPLIED.get((least, most) if least > 1 else (low, high), ""):
        if least > 1:
            hint = "Name the dice in the heading to be sure."
            draft.notes.append(Problem(f"Took the numbers {least} to {most} for {dice}.", hint, draft.place))
        return dice
    if all(found.low == found.high for found in ranges) and low == 1:
        for (before, after), record in zip(pairwise(ranges), draft.records[1:], strict=True):
            if after.low != before.low + 1:
                hint = 'Renumber the rows. If the numbers are weights, head their column "Odds".'
                raise mistake(f"Row {after.low} follows row {before.low}.", hint, record.place)
    start = f"from {low}" if low > -OPEN else ""
    ends = f"{start} to {high}" if high < OPEN else f"{start} up" if start else ""
    hint = 'Name them in the title or above the numbers, as in "2d6 Rumours".'
    raise mistake(f"The numbers run {ends.strip() or 'without end'}, which does not say what dice to roll.", hint)


def _evenly(table: RandomTable, draft: Draft) -> RandomTable:
    if len(draft.records) == len(_results("d66")):
        return replace(_rolled(table, draft, _in_order(draft, "d66")), has_own_ranges=False, states_odds=False)
    return _on_a_die(table, draft.records, [1] * len(draft.records))


def _weighted(table: RandomTable, draft: Draft, weights: list[int]) -> RandomTable:
    kept = [(record, weight) for record, weight in zip(draft.records, weights, strict=True) if weight]
    for record, weight in zip(draft.records, weights, strict=True):
        if not weight:
            draft.notes.append(Problem("Left out this row, whose weight is 0.", "", record.place))
    if (named := _results(draft.dice)) and (len(named) % sum(weights) or not re.match("1?d", draft.dice)):
        draft.notes.append(Problem(f"The odds follow the weights, and not {draft.dice}.", "", draft.place))
    common = 1 if sum(weights) in _REAL_DICE[:7] else gcd(*weights)
    return _on_a_die(table, [record for record, _ in kept], [weight // common for _, weight in kept])


def _on_a_die(table: RandomTable, records: list[Fields], weights: list[int]) -> RandomTable:
    """Share out the smallest die that divides exactly, or else the smallest that is large enough."""
    if (total := sum(weights)) > limits.SIDES:
        raise mistake(f"These weights need a die of {total:,} sides.", f"Round them: the limit is {limits.SIDES:,}.")
    exact = [sides for sides in _REAL_DICE if sides % total == 0 and sides <= max(100, 10 * total)]
    sides = next(iter(exact or [sides for sides in _REAL_DICE if sides >= total]))
    ends = [0, *accumulate(weight * (sides // total) for weight in weights)]
    ranges = [Range(before + 1, high) for before, high in pairwise(ends)]
    return replace(
        table,
        rows=tuple(TableRow(record, found, _label(found)) for record, found in zip(records, ranges, strict=True)),
        formula="d33 + 33 * (d2 - 1)" if ends[-1] == 66 else f"d{ends[-1]}",  # d66 is a die for each digit
        dice=f"d{sides}",
        roll_again=_label(Range(ends[-1] + 1, sides)) if ends[-1] < sides else "",
        is_even=len(set(weights)) == 1,
    )


def _label(found: Range) -> str:
    return str(found.low) if found.low == found.high else f"{found.low}–{found.high}"
