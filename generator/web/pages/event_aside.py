"""A table that changes its game or its link sets aside what it had, and gets it back if it returns to them.

`t3.game_was` and `t3.link_was` are what table 3's files are for. `t3.aside GAME` lists its fields for that game.
"""

import re

from generator.names import key as plain
from generator.rolling.event.build import OUR_FILES
from generator.web.order import Order
from generator.web.pages.event_actions import what_it_follows
from generator.web.pages.event_form import OTHER_GAME

_ROLLED = re.compile(r"s[0-9]+\.(character|rerolls)|spare|untouched|adventure_(file|was)|hauls_(file|were)")
_ROLLED_OR_INHERITED = re.compile(f"{_ROLLED.pattern}|level|spares|hauls")  # by a linked table
_FOLDER = "previous/aside/"  # a packet does not use the names of the files in previous/ again


def follow_games_and_links(order: Order, keys: list[str]) -> None:
    form, tables = order.form, [f"t{key}." for key in keys]
    for table in tables:
        form.setdefault(table + "link_was", [order.text(table + "link")])
        _keep_own_game(order, table)
    ids = {plain(order.text(table + "id")): table for table in tables if order.text(table + "id")}
    firsts = {table: _first_of(order, table, ids) for table in tables}
    for table, first in firsts.items():  # a linked table has no menu of games
        form |= {table + name: [order.text(first + name)] for name in ("game", "system")}
        form.setdefault(table + "game_was", [order.text(table + "game")])
    changed = [table for table in tables if _aside(order, table, "_was") != _aside(order, table)]
    with_work = {firsts[table] for table in changed if not _can_be_rolled_over(order, table)}
    if with_work:
        _exchange(order, [table for table in changed if firsts[table] in with_work])
    form |= {f"{table}{name}_was": [order.text(table + name)] for table in tables for name in ("game", "link")}


def _aside(order: Order, table: str, when: str = "") -> str:
    return f"{table}aside {order.text(f'{table}game{when}')} {order.text(f'{table}link{when}')}".strip()


def _keep_own_game(order: Order, table: str) -> None:
    """For when its link is taken away. One that was loaded with a link has none, and keeps all that it shares."""
    link, was = order.text(table + "link"), order.text(table + "link_was")
    if link and not was:
        order.form[table + "own_game"] = [order.text(table + name) for name in ("game", "system")]
    elif was and not link and (own := order.form.pop(table + "own_game", None)):
        order.form |= {table + name: [text] for name, text in zip(("game", "system"), own, strict=False)}
    elif was and not link:
        order.form[table + "link_was"] = [""]


def _first_of(order: Order, table: str, ids: dict[str, str]) -> str:
    """The table that it repeats or follows, through any others."""
    seen = {table}
    while (source := ids.get(plain(order.text(table + "link").partition(" ")[2]))) and source not in seen:
        seen.add(table := source)
    return table


def _is_relinked(order: Order, table: str) -> bool:
    return order.text(table + "link") != order.text(table + "link_was")


def _can_be_rolled_over(order: Order, table: str) -> bool:
    """Then the API rolls it again in the same files, as it does for a new level."""
    if _is_relinked(order, table) or OTHER_GAME in (order.text(table + "game_was"), order.text(table + "game")):
        return False
    return table + "untouched" in order.form and _aside(order, table) not in order.form


def _exchange(order: Order, tables: list[str]) -> None:
    form, leaving, returning = order.form, set[str](), set[str]()
    for table in tables:
        leaving |= _set_aside(order, table)
        returning |= _take_back(order, table)
    leaving -= {text for texts in form.values() for text in texts}  # another table may name one too
    moves = {name: _FOLDER + name for name in leaving if OUR_FILES.fullmatch(name)}
    moves |= {_FOLDER + name: name for name in returning}
    if moves.keys() & order.paths.keys():
        order.keep_files({moves.get(name, name): path for name, path in order.paths.items()})


def _fields_to_move(order: Order, table: str) -> re.Pattern[str]:
    return _ROLLED_OR_INHERITED if _is_relinked(order, table) else _ROLLED


def _set_aside(order: Order, table: str) -> set[str]:
    """Gives the fields' texts, among which are its files."""
    names = filter(_fields_to_move(order, table).fullmatch, [n.removeprefix(table) for n in order.starting(table)])
    had = [(name, text) for name in names for text in order.form.pop(table + name)]
    order.form[_aside(order, table, "_was")] = [f"{name} {text}" for name, text in had]
    return {text for _, text in had}


def _take_back(order: Order, table: str) -> set[str]:
    form = order.form
    if (kept := form.pop(_aside(order, table), None)) is None:
        form[table + "untouched"] = what_it_follows(order, table[1:-1])
        return set()
    had = [each.partition(" ")[::2] for each in kept]
    for name, text in had:
        if _fields_to_move(order, table).fullmatch(name):
            form.setdefault(table + name, []).append(text)
    # A blank number of spares, or another length of adventure, would roll new ones.
    if spares := form.get(table + "spare"):
        order.text(table + "spares", str(len(spares)))
    if order.text(table + "adventure_was") and order.text(table + "adventure") != "no":
        form[table + "adventure"] = form[table + "adventure_was"]
    return {text for _, text in had}
