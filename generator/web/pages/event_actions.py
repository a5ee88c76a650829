"""What the Event page's buttons ask for: `do` holds "reroll 2.4", "swap 2.4 2.spare-1" or "raise 3"."""

import re
from collections.abc import Iterator

from generator.web.order import Order
from generator.web.pages.event_form import OTHER_GAME

_TARGET = re.compile(r"([0-9]+)\.(?:([0-9]+)|spare-([0-9]+)|(adventure|fights|hauls))")


def carry_out(order: Order, keys: list[str]) -> list[str]:
    """Gives what to reroll, as the page names it. A reroll stays in the form until it has been rolled."""
    rerolls = []
    for action, *targets in (text.split(" ") for text in order.form.pop("do", ())):
        tables = [target.partition(".")[0] for target in targets]
        if not targets or not set(tables) <= set(keys):
            continue  # its table was removed meanwhile
        if action == "raise" and (place := keys.index(tables[0])):
            keys.insert(place - 1, keys.pop(place))
        elif action == "reroll" and _TARGET.fullmatch(targets[0]):
            rerolls.append(targets[0])
        elif action == "swap" and len(targets) == 2 and all(map(_TARGET.fullmatch, targets)):
            _swap(order, targets[0], targets[1])
        if action != "raise":
            order.forget(*(f"t{table}.untouched" for table in tables))
    return rerolls


def _swap(order: Order, one: str, other: str) -> None:
    places = [_file_of(target) for target in (one, other)]
    lists = [order.form.get(field, []) for field, _ in places]
    if all(index < len(texts) for texts, (_, index) in zip(lists, places, strict=True)):
        (_, first), (_, second) = places
        lists[0][first], lists[1][second] = lists[1][second], lists[0][first]
        for field, _ in places:  # these spoke of what was there before
            order.forget(*_about_the_file(field))


def _file_of(target: str) -> tuple[str, int]:
    """The field that names it, and where in that field."""
    match = _TARGET.fullmatch(target)
    assert match
    table, seat, spare, kind = match.groups()
    if spare:
        return f"t{table}.spare", max(int(spare) - 1, 0)
    return f"t{table}.s{seat}.character" if seat else f"t{table}.{kind}_file", 0


def _about_the_file(field: str) -> Iterator[str]:
    for ending, other in (("character", "pins"), ("adventure_file", "adventure_was"), ("hauls_file", "hauls_were")):
        if field.endswith(ending):
            yield field.removesuffix(ending) + other


def outdated(order: Order, key: str) -> tuple[list[str], bool]:
    """The files to roll again, and whether the fights are too.

    Until something at a table is changed by hand or downloaded, what is rolled for it follows its level and size.
    `untouched` has the level and the number of players that it was rolled for.
    """
    prefix, now = f"t{key}.", what_it_follows(order, key)
    was = order.form.get(prefix + "untouched") or now
    if was == now or order.text(prefix + "link") or order.text(prefix + "game") == OTHER_GAME:
        return [], False
    names = [order.text(name) for name in order.starting(prefix) if name.endswith((".character", ".hauls_file"))]
    has_fights = bool(order.text(prefix + "adventure_file")) and order.text(prefix + "adventure") != "no"
    return [*names, *order.form.get(prefix + "spare", ())] if now[0] != was[0] else [], has_fights


def what_it_follows(order: Order, key: str) -> list[str]:
    return [order.text(f"t{key}.level") or "usual", order.text(f"t{key}.players")]
