"""The user's own random tables, from files or pasted."""

import generator
from generator.reading.random_tables import ENDINGS
from generator.web.arrivals import ending_in
from generator.web.order import Order

_EXAMPLE = "d6 Rumours\n1-3 The well is deeper at night.\n4-5 The miller has two shadows.\n6 The duke never eats."


def tables(order: Order) -> None:
    order.take_files(ending_in(*ENDINGS), wanted="text, Markdown, a spreadsheet, JSON or YAML")
    stock, game = order.stock(), order.game()
    look, paths = None if order.text("plain") else game, order.uploaded(*ENDINGS)
    with order.blaming("files" if paths else "pasted"):
        found = (
            generator.read_tables(paths)
            if paths
            else generator.parse_tables(order.form.setdefault("pasted", [_EXAMPLE])[0])
        )
        order.show_notes(found.notes)
        found.check()
    order.view["tables"] = [(table.name, table.dice, len(table.rows)) for table in found.tables]
    order.deliver(lambda: generator.tables(look, found, **stock), found.title, "tables")
