"""A spreadsheet of characters, on a general sheet, a game's, or a PDF form."""

from pathlib import Path
from typing import Any

import generator
from generator import Party, Printout
from generator.reading.party_file import PARTY_ENDINGS
from generator.web.arrivals import ending_in
from generator.web.messages import PREVIEW
from generator.web.order import Order, Stopped
from generator.web.pages.character_levels import PORTRAIT_ENDINGS, SAVED_ENDINGS, saved_characters
from generator.web.pages.characters import save, sheet_options
from generator.web.pages.party_columns import columns_on_form, columns_on_sheet
from generator.web.pages.wrong_files import CHARACTERS, refuse_other_pages_files

_DIRECTIONS = {"": None, "row": False, "column": True}


def party(order: Order) -> None:
    _take_files(order)
    options = sheet_options(order)
    order.uploaded(*PARTY_ENDINGS, *SAVED_ENDINGS, ".pdf")
    forms, lists, saved = (
        [path for path in order.paths.values() if path.suffix.lower() in endings]
        for endings in ((".pdf",), PARTY_ENDINGS, SAVED_ENDINGS)
    )
    order.view |= {"has_form": bool(forms), "has_spreadsheet": bool(lists), "has_saved": bool(saved)}
    if not order.files:
        if order.action in ("pdf", "guide", "yaml", "json"):
            order.refuse("files", "Choose a spreadsheet of characters first.")
        return
    if lists and len(lists + saved) > 1:
        order.refuse("files", "Choose one spreadsheet, or saved characters.")
    if forms and (order.action == "guide" or not (lists or saved)):
        order.deliver(lambda: _guide(order, forms), forms[0].stem, "fields")
        return
    if forms:
        rows = _read(order, lists[0]) if lists else generator.as_party(saved_characters(order).values())
        printout = _on_form(order, forms, rows, options)
    elif lists:
        rows, own = _read(order, lists[0]), order.game() if order.text("on_game") else None
        order.show_notes(rows.notes)
        mapping = columns_on_sheet(order, rows, own)
        if order.action in ("yaml", "json"):
            return save(order, generator.party_characters(rows, order.game(), mapping), lists[0].stem)
        printout = generator.party_sheets(rows, own, mapping=mapping, progress=order.progress, **options)
    else:
        characters = list(saved_characters(order).values())
        printout = generator.sheets(characters[0].game, characters, progress=order.progress, **options)
    order.show_notes(printout.notes)
    order.deliver(lambda: printout, (lists or saved)[0].stem, "sheets")


def _take_files(order: Order) -> None:
    """A text file that comes with other files, such as a licence among portraits, is not the spreadsheet."""
    for arrival in order.arrivals:
        refuse_other_pages_files(order, arrival, own=CHARACTERS)
    others = (*(each for each in PARTY_ENDINGS if each != ".txt"), *SAVED_ENDINGS)
    is_crowded = any(map(ending_in(*others, *PORTRAIT_ENDINGS), (n for each in order.arrivals for n in each.files)))
    kinds = ending_in(*others, *() if is_crowded else (".txt",)), ending_in(".pdf")
    wanted = "a spreadsheet, saved characters or a PDF form"
    if order.take_files(*kinds, extra=ending_in(*PORTRAIT_ENDINGS), wanted=wanted):
        order.forget("page")


def _read(order: Order, path: Path) -> Party:
    with order.blaming("files"):
        order.view["sheets"] = sheets = list(generator.sheet_names(path))
    chosen = [name for name in order.form.get("sheet", ()) if name in sheets]
    by_column = _DIRECTIONS[order.choice("each", _DIRECTIONS)]
    # A file is not turned away for what another choice on the page could cure.
    with order.blaming("each" if by_column is not None else "sheet" if sheets[1:] else "files"):
        rows = generator.read_party(path, sheet=chosen, by_column=by_column)
    if path.suffix.lower() == ".txt" and len(rows.headings) == 1 and order.arrivals:
        order.refuse("files", f"{path.name} has no columns, so it is not a spreadsheet.")
    return rows


def _guide(order: Order, forms: list[Path]) -> Printout:
    with order.blaming("files"):
        return generator.form_guide(forms, **order.stock())


def _on_form(order: Order, forms: list[Path], rows: Party, options: dict[str, Any]) -> Printout:
    form, mapping = columns_on_form(order, forms, rows)
    if order.action == PREVIEW and not any(field.columns for field in form.fields):
        order.view["notes"] = ["No column matches a field yet. Choose a box on the form, and then its column."]
        order.preview(_guide(order, forms))
        raise Stopped
    own = {name: value for name, value in options.items() if name != "per_page"}
    return generator.form_sheets(forms, rows, mapping=mapping, progress=order.progress, **own)
