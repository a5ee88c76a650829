"""A table that changes its game sets aside what it had, and gets it back if it returns to that game.

`t3.game_was` is the game that table 3's files are for, and `t3.aside grcfcc` lists the fields that it had for another.
"""

import re
from collections import defaultdict

from generator.names import key as plain
from generator.rolling.event.build import OUR_FILES
from generator.web.order import Order
from generator.web.pages.event_actions import what_it_follows
from generator.web.pages.event_form import OTHER_GAME

_FOR_ONE_GAME = re.compile(r"s[0-9]+\.(character|rerolls)|spare|untouched|adventure_(file|was)|hauls_(file|were)")
_ASIDE = "previous/games/"  # a packet does not use the names of the files in previous/ again


def follow_games(order: Order, keys: list[str]) -> None:
    tables = [f"t{key}." for key in keys]
    ids = {plain(order.text(table + "id")): table for table in tables if order.text(table + "id")}
    families = defaultdict[str, list[str]](list)
    for table in tables:
        families[_first_of(order, table, ids)].append(table)
    for first, family in families.items():
        game = order.text(first + "game")
        changed = [table for table in family if order.text(table + "game_was", game) != game]
        if not all(_has_nothing_to_keep(order, table, game) for table in changed):
            _exchange(order, changed, game)
        for table in family:  # a linked table has no menu of games, and keeps these if its link is taken away
            order.form |= {table + "game": [game], table + "game_was": [game]}
            order.form[table + "system"] = order.form.get(first + "system", [""])


def _first_of(order: Order, table: str, ids: dict[str, str]) -> str:
    """The table that it repeats or follows, through any others."""
    seen = {table}
    while (source := ids.get(plain(order.text(table + "link").partition(" ")[2]))) and source not in seen:
        seen.add(table := source)
    return table


def _has_nothing_to_keep(order: Order, table: str, game: str) -> bool:
    """Then the API rolls it again in the same files, as it does for a new level."""
    is_rolled = OTHER_GAME not in (order.text(table + "game_was"), game)
    return is_rolled and table + "untouched" in order.form and f"{table}aside {game}" not in order.form


def _exchange(order: Order, tables: list[str], game: str) -> None:
    form, leaving, returning = order.form, set[str](), set[str]()
    for table in tables:
        names = [name for name in order.starting(table) if _FOR_ONE_GAME.fullmatch(name.removeprefix(table))]
        had = [(name.removeprefix(table), text) for name in names for text in form.pop(name)]
        form[f"{table}aside {order.text(table + 'game_was')}"] = [f"{name} {text}" for name, text in had]
        leaving |= {text for _, text in had}
        is_new = f"{table}aside {game}" not in form
        for name, _, text in (each.partition(" ") for each in form.pop(f"{table}aside {game}", ())):
            form.setdefault(table + name, []).append(text)
            returning.add(text)
        if is_new:
            form[table + "untouched"] = what_it_follows(order, table[1:-1])
    leaving -= {text for texts in form.values() for text in texts}  # another table may name one too
    moves = {name: _ASIDE + name for name in leaving if OUR_FILES.fullmatch(name)}
    moves |= {_ASIDE + name: name for name in returning}
    if moves.keys() & order.paths.keys():
        order.keep_files({moves.get(name, name): path for name, path in order.paths.items()})
