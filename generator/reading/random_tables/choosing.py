"""One of a file's tables, by its name."""

from collections.abc import Sequence

from generator.errors import NOWHERE, Place, did_you_mean, mistake, quoted
from generator.names import key
from generator.reading.random_tables.headings import split_title
from generator.reading.random_tables.model import RandomTable


def named_table(tables: Sequence[RandomTable], name: str, place: Place = NOWHERE) -> RandomTable:
    """By its heading, with or without the dice; else by its group, or by words that only one heading has."""
    wanted = key(split_title(name)[0] or name)
    for found in (
        [table for table in tables if key(table.name) in (key(name), wanted)][:1],
        [table for table in tables if key(table.group) == wanted],
        [table for table in tables if f"_{wanted}_" in f"_{key(table.name)}_"],
    ):
        if len(found) == 1:
            return found[0]
        if found:
            names = ", ".join(table.name for table in found[:25])
            raise mistake(f"{quoted(name)} fits {len(found)} tables.", f"Choose from: {names}.", place)
    raise mistake(f"There is no table {quoted(name)}.", did_you_mean(name, [table.name for table in tables]), place)
