"""The user's own random tables, from files or pasted: printed, or rolled on."""

from contextlib import suppress
from dataclasses import replace

import generator
from generator import RuinpressError, TableList
from generator.card_files.mixed_files import strays
from generator.names import counted, numbered_if_repeated
from generator.reading.random_tables import ENDINGS
from generator.web import ticks
from generator.web.messages import FORM_ONLY, PREVIEW
from generator.web.order import Order
from generator.web.pages.dice import MOST_ROLLS, bars
from generator.web.pages.wrong_files import refuse_other_pages_files

_EXAMPLE = "d6 Rumours\n1-3 The well is deeper at night.\n4-5 The miller has two shadows.\n6 The duke never eats."
_MOST_WITH_ODDS = 20  # tables


def tables(order: Order) -> None:
    for arrival in order.arrivals:
        refuse_other_pages_files(order, arrival)
    paperwork = {name for arrival in order.arrivals for name, path in arrival.files.items() if strays([path])}

    def holds_tables(name: str) -> bool:
        return name.lower().endswith(ENDINGS) and name not in paperwork

    order.take_files(holds_tables, wanted="tables as text, Markdown, a spreadsheet, JSON or YAML", copies=True)
    stock, game, paths = order.stock(), order.game(), order.uploaded(*ENDINGS)
    look, pasted = None if order.text("plain") else game, order.form.setdefault("pasted", [_EXAMPLE])[0]
    with order.blaming("files" if paths else "pasted"):
        found = generator.read_tables(paths) if paths else generator.parse_tables(pasted)
        order.keeps_arrivals = len(found.tables) > 1 and _has_a_sound_table(found)  # the others can be unticked
        chosen = _ticked(order, found, "unticked" if paths else "unticked.pasted")
        order.show_notes(chosen.notes)
        chosen.check()
    if order.action in (FORM_ONLY, PREVIEW) and order.choice("show", ("pages", "rolls")) == "rolls":
        count = order.number("count", 1, 1, max(MOST_ROLLS // len(chosen.tables), 1))
        order.view["rolls"] = generator.roll_tables(chosen, seed=order.seed(), count=count)
        order.view["odds"] = [(each, bars(generator.table_odds(each))) for each in chosen.tables[:_MOST_WITH_ODDS]]
    else:
        order.deliver(lambda: generator.tables(look, chosen, **stock), chosen.title, "tables")


def _has_a_sound_table(found: TableList) -> bool:
    for table in found.tables:
        with suppress(RuinpressError):
            replace(found, tables=(table,)).check()
            return True
    return False


def _ticked(order: Order, found: TableList, field: str) -> TableList:
    by_id = dict(
        zip(numbered_if_repeated(" ".join(each.name.split()) for each in found.tables), found.tables, strict=True)
    )
    unticked = ticks.unticked(order, field, list(by_id)) if len(by_id) > 1 else set()
    rows = [
        (own, own, f"{each.dice}, {counted(len(each.rows), 'row')}", own not in unticked) for own, each in by_id.items()
    ]
    order.view["choice"] = {"field": field, "rows": rows, "shown": list(by_id)}
    if unticked and len(unticked) == len(by_id):
        order.refuse("ticks", "Tick at least one table.")
    return replace(found, tables=tuple(table for own, table in by_id.items() if own not in unticked))
