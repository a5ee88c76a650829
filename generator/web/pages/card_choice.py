"""Which cards print, and in what order. Filters and ticks decide that; a search only helps to find a card."""

import re
from contextlib import suppress

from generator import CardList
from generator.web import ticks
from generator.web.order import Order, Stopped


def chosen_cards(order: Order, whole: CardList, field: str) -> CardList:
    """`field` names the unticked cards of this list. A faulty filter is noted, and the list is shown without it."""
    listed = _by_typed_filters(order, whole)
    _read_positions(order, listed, field)
    unticked, found = ticks.unticked(order, field, whole.ids), whole.search(order.text("search"))
    allowed = set(listed.ids)
    for menu in whole.menus:
        if menu.choices and (wanted := order.form.get(f"only.{menu.field}")):
            allowed &= {own for value in wanted for own in menu.choices.get(value, ())}
    pairs = zip(listed.ids, listed.cards, strict=True)
    shown = [(own, card) for own, card in pairs if own in allowed and own in found]
    printing = allowed - unticked
    order.view["menus"] = whole.menus
    order.view["choice"] = {
        "field": field,
        "rows": [(own, card.name, card.group, own not in unticked) for own, card in shown],
        "shown": [own for own, _ in shown],
        "others": [own for own in whole.ids if own not in allowed or own not in found],
        "all": len(whole.ids),
        "printing": len(printing),
        "out_of_sight": len(printing - found),
    }
    if not printing:
        order.refuse("ticks", "Tick at least one card." if allowed else "No card fits all of these filters.")
    return listed.select(ids=printing)


def _by_typed_filters(order: Order, listed: CardList) -> CardList:
    if order.arrivals:  # another list need not have the columns that the last was sorted by
        fields = ("name", *(menu.field for menu in listed.menus))
        for name in (name for name in ("sort", "then") if order.text(name) not in fields):
            order.form.pop(name, None)
    sign = "-" if order.text("reverse") else ""
    sort = [sign + (order.text("sort") or "name")] if sign or order.text("sort") else []
    with suppress(Stopped), order.blaming("names"):
        listed = listed.select(names=order.text("names").splitlines())
    with suppress(Stopped), order.blaming("where"):
        listed = listed.select(where=[part for part in order.text("where").split(";") if part.strip()])
    with suppress(Stopped), order.blaming("sort"):
        listed = listed.select(sort=[*sort, *filter(None, [order.text("then")])])
    return listed


def _read_positions(order: Order, listed: CardList, field: str) -> None:
    """An old bookmark's `ticked` holds runs of positions, such as 1-4,9."""
    if text := order.take("ticked"):
        runs = [range(int(a), int(b or a) + 1) for a, b in re.findall(r"(\d{1,6})(?:-(\d{1,6}))?", text)]
        order.form[field] = [own for n, own in enumerate(listed.ids, 1) if not any(n in run for run in runs)]
