"""The numbers beside a printed table's rows, when some of its rows roll on other tables."""

from collections.abc import Sequence

from generator import limits
from generator.dice.values import Row, show
from generator.games.game import Game, through
from generator.games.tables import Entry, Table

_ROUTE, _TABLE = "_route", "_table"  # every roll that leads to the row; the table that it is in


def printed_entries(game: Game, table: Table) -> list[tuple[Entry, Row]]:
    """Each row to print, with its `roll`."""
    if not game.is_printed_whole(table):
        return [(entry, Row(roll=entry.span)) for entry in table.entries]
    return [
        (entry, Row({"roll": entry.span} if "roll" in entry.row else {"roll": entry.span, _ROUTE: route, _TABLE: home}))
        for entry, route, home in _routes(game, table, (table,)).values()
    ]


def _routes(game: Game, table: Table, above: tuple[Table, ...]) -> dict[Entry, tuple[Entry, str, str]]:
    """For each row that the table can lead to: the row as it is reached, the rolls that reach it, and its table."""
    limits.within(len(above), limits.RECURSION, "tables that lead to each other", table.place)
    spans: dict[str, list[str]] = {}
    for entry in table.entries:
        spans.setdefault(entry.link, []).append(entry.span)
    found: dict[Entry, tuple[Entry, str, str]] = {}
    for entry in table.entries:
        if (other := game.tables.get(entry.link)) is None:
            found[entry] = entry, entry.span, table.name
        elif other not in above and entry.link in spans:
            first = ", ".join(spans.pop(entry.link))
            for source, (reached, route, home) in _routes(game, other, (*above, other)).items():
                limits.spend(20 + len(route), table.place)
                whole = _joined(game, first, other, route)
                if source in found:
                    found[source] = found[source][0], f"{found[source][1]}; {whole}", home
                else:
                    found[source] = through(entry, reached), whole, home
    return found


def _joined(game: Game, first: str, then: Table, rest: str) -> str:
    if len(then.entries) == 1 and then.entries[0].link not in game.tables:
        return first
    dice = then.roll.text if then.roll else then.by or f"d{len(then.entries)}"
    words = {"{first}": first, "{dice}": dice, "{roll}": rest}
    text = game.labels["roll_then"]
    for placeholder, word in words.items():
        text = text.replace(placeholder, word)
    return text


def with_whole_rolls(rows: Sequence[Row]) -> list[str]:
    """For each row, the rolls that lead to it; or "" where its own number will do, as when all are from one table."""
    if len({show(row[_TABLE]) for row in rows if _TABLE in row}) < 2:
        return [""] * len(rows)
    return [show(row.get(_ROUTE, "")) for row in rows]
