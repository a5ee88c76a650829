"""A spreadsheet of characters, on a general sheet, a game's, or a PDF form."""

from typing import Any

import generator
from generator.reading.party_file import PARTY_ENDINGS
from generator.web.arrivals import ending_in
from generator.web.order import Order, Stopped


def party(order: Order) -> None:
    order.take_files(ending_in(*PARTY_ENDINGS), ending_in(".pdf"), wanted="a spreadsheet or a PDF form")
    stock, game = order.stock(), order.game()
    options: dict[str, Any] = stock | {"fillable": bool(order.text("fillable")), "progress": order.progress}
    order.uploaded(*PARTY_ENDINGS, ".pdf")
    paths = [order.batch / name for name in order.files] if order.batch else []
    forms = [path for path in paths if path.suffix.lower() == ".pdf"]
    lists = [path for path in paths if path.suffix.lower() in PARTY_ENDINGS]
    if not paths:
        raise Stopped
    if len(lists) > 1:
        order.refuse("files", "Choose only one spreadsheet.")
    pairs = (line.partition("=") for line in order.text("mapping").splitlines() if line.strip())
    mapping = {field.strip(): column.strip() for field, _, column in pairs}
    with order.blaming("files"):
        if not lists:
            printout = generator.form_guide(forms, **stock)
        elif forms:
            printout = generator.form_sheets(forms, generator.read_party(lists[0]), mapping=mapping, **options)
        else:
            own = game if order.text("on_game") else None
            printout = generator.party_sheets(generator.read_party(lists[0]), own, mapping=mapping, **options)
    order.show_notes(printout.notes)
    order.deliver(lambda: printout, (lists or forms)[0].stem, "sheets" if lists else "fields")
