"""Seat a list of players at the schedule's tables."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from generator.errors import Place, Problem, quoted
from generator.games.schedule.cells import names_in, slot_in
from generator.games.schedule.sheets import Row, Sheet
from generator.games.schedule.statuses import reason_not_to_seat
from generator.games.schedule.table_finder import NAMES_A, TableFinder


def sign_ups(sheet: Sheet, tables: Sequence[Row], notes: list[Problem]) -> Iterator[tuple[int, str]]:
    """The position of a table, and a name to seat there."""
    finder = TableFinder(tables)
    unseated: dict[tuple[str, str], list[tuple[Place, str]]] = defaultdict(list)  # by the reason and the hint
    for row in sheet.rows():
        if not (names := names_in(row, notes)):
            continue
        if reason := reason_not_to_seat(row):
            unseated[reason, ""] += [(row.place, name) for name in names]
            continue
        for choice in (each for slot in sheet.one_for_each_choice(row) for each in finder.one_for_each_table(slot)):
            if len(found := finder.find(choice)) == 1:
                yield from ((found[0], name) for name in names)
            else:
                reason_and_hint = _why_no_table(choice, [tables[position] for position in found])
                unseated[reason_and_hint] += [(row.place, name) for name in names]
    for (reason, hint), people in unseated.items():
        who = ", ".join(name for _, name in people)
        notes.append(Problem(f"Did not seat {who}: {reason}.", hint, people[0][0]))


def _why_no_table(choice: Row, found: Sequence[Row]) -> tuple[str, str]:
    wanted = " ".join(filter(None, (*map(choice.get, NAMES_A), slot_in(choice, []))))
    if found:
        lines = ", ".join(str(table.place.line) for table in found)
        return f"{quoted(wanted)} fits the schedule's lines {lines}", "Add the time or the room."
    if wanted:
        return f"no table fits {quoted(wanted)}", "Check that it is going ahead, and spell it as the schedule does."
    return "no table is given", "Add its title."
