"""Which tables a part of a game may take rows from."""

from collections.abc import Iterator

from generator.dice.values import listed
from generator.games.checks.names import contents, formulas_in
from generator.games.game import Game
from generator.games.steps import Make, Run, Taking
from generator.games.tables import Table
from generator.names import key


def tables_used(game: Game, part: object) -> set[str]:
    """Through recipes, formulas and rows as well."""
    found, waiting = set[str](), list(_names_in(part))
    while waiting:
        if (name := waiting.pop()) not in found:
            found.add(name)
            for definitions in (game.tables, game.recipes, game.formulas):
                waiting += _names_in(definitions[name]) if name in definitions else ()
    return found & game.tables.keys()


def _names_in(part: object) -> Iterator[str]:
    for formula in formulas_in(part):
        yield from formula.reads
    for _, item in contents(part):
        if isinstance(item, Run | Make):
            yield key(item.recipe)
        elif isinstance(item, Taking) and isinstance(item.from_, str):
            yield key(item.from_)
        elif isinstance(item, Table):
            for entry in item.entries:
                yield from _names_in(tuple(entry.wordings))
                fields = (value for name, field in entry.row.items() if name != "name" for value in listed(field))
                yield from (key(value) for value in fields if isinstance(value, str))
