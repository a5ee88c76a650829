"""Whether a table's ranges give each result of its dice one row."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from generator import limits
from generator.dice.evaluate import Evaluator
from generator.dice.formula import Formula
from generator.dice.odds import plain_results
from generator.errors import Place, Problem, quoted
from generator.games.tables import Table, span_text

_WIDEN = "Widen a row, or add one."


def dice_results(roll: Formula) -> Sequence[int]:
    results = plain_results(roll.tree) or list(map(int, Evaluator().odds(roll)))
    limits.spend(5 * limits.within(len(results), limits.TABLE_RESULTS, "results on one table", roll.place))
    return results


def gaps_and_overlaps(table: Table) -> Iterator[Problem]:
    results = _known_results(table)
    for first, second in pairwise(table.entries):
        end, start = first.high, second.low
        if first.fine and second.fine and end == start:
            end, start = first.fine[1], second.fine[0]
        if start <= end:
            yield _fault(
                table, f"has an overlap: {first.span} and {second.span}", "Give each number one row.", second.place
            )
        elif start > end + 1 and not results:
            yield _fault(table, f"has a gap: no row for {span_text(end + 1, start - 1)}", _WIDEN, second.place)
    if gaps := [n for n in results if not table.at(n).low <= n <= table.at(n).high]:
        numbers = ", ".join(map(str, gaps[:12])) + "..." * (len(gaps) > 12)
        yield _fault(table, f"has a gap: no row for {numbers}", _WIDEN, table.at(gaps[0]).place)


def rows_out_of_reach(table: Table) -> Iterator[Problem]:
    if table.roll and (results := _known_results(table)):
        for entry in table.entries:
            if entry.high < results[0] or entry.low > results[-1]:
                message = f"has a row, {entry.span}, that {table.roll.text} cannot roll"
                yield _fault(table, message, "Change one.", entry.place)


def _known_results(table: Table) -> Sequence[int]:
    """None for a chart, or for dice that depend on other values."""
    return dice_results(table.roll) if table.roll and not table.roll.names else ()


def _fault(table: Table, message: str, hint: str, place: Place) -> Problem:
    return Problem(f"The table {quoted(table.name)} {message}.", hint, place)
