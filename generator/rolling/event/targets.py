"""What --reroll and --only name: 2, 2.4, 2.spare-1, 2.adventure. A table's id may stand for its number.

So may #2, for the second table in the file.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from generator.errors import did_you_mean, mistake, quoted
from generator.names import key
from generator.rolling.event.tables import AnyTable, SeatedTable

ADVENTURE, HAULS = "adventure", "hauls"
FIGHTS = "fights"  # an adventure's numbers, without its story


class Target(NamedTuple):
    table: AnyTable
    what: str  # a chair's id, ADVENTURE, FIGHTS or HAULS; empty for the whole table


def find_target(tables: Sequence[AnyTable], text: str, whole_table: bool = False) -> Target:
    known = {key(table.spec.id): table for table in tables} | {str(table.number): table for table in tables}
    known |= {f"#{position}": table for position, table in enumerate(tables, 1)}
    name, dot, what = text.strip().rpartition(".")
    if not dot or key(text) in known:
        name, what = text.strip(), ""
    if not name or not (what or whole_table):
        hint = "Write the table and the seat, as in 2.4, 2.spare-1, 2.adventure or 2.hauls."
        raise mistake(f"{quoted(text)} is not a seat.", hint)
    if (table := known.get(key(name)) or known.get(name.lstrip("0"))) is None:
        numbers = ", ".join(str(table.number) for table in tables)
        hint = f"The tables are {numbers}." if name.isdecimal() else did_you_mean(name, [t.spec.id for t in tables])
        raise mistake(f"There is no table {quoted(name)}.", hint)
    what = re.sub(r"^spare_?", "spare-", key(what).lstrip("0") or what)
    choices = [chair.id for chair in table.chairs]
    if isinstance(table, SeatedTable):
        choices += [name for name, stored in ((ADVENTURE, table.adventure), (HAULS, table.hauls)) if stored]
        choices += [FIGHTS] if table.adventure and not whole_table else []
    if what and what not in choices:
        kind = f"seat {what}" if what.isdecimal() else quoted(what)
        raise mistake(f"Table {table.number} has no {kind}.", f"It has {', '.join(choices)}.")
    return Target(table, what)
