"""Which column goes where. Choices are kept by name, so they outlive a corrected spreadsheet or another sheet."""

from contextlib import suppress
from pathlib import Path

import generator
from generator import FormMatch, Game, Party, RuinpressError
from generator.web.order import Order

NOTHING = "-"  # chosen for a field or a column, in place of its match


def _typed(order: Order) -> dict[str, str]:
    """The corrections that version 0.1 took, one to a line."""
    pairs = (line.partition("=") for line in order.text("mapping").splitlines() if line.strip())
    return {field.strip(): column.strip() for field, _, column in pairs}


def columns_on_sheet(order: Order, party: Party, game: Game | None) -> dict[str, str]:
    """The mapping. A column's field names the game's value for it; on the general sheet, just whether it prints."""
    prefix, mapping = "value." if game else "print.", _typed(order)
    with order.blaming("mapping"):
        usual = generator.match_columns(party, game, mapping)
    for heading in party.headings:
        if (chosen := order.text(prefix + heading)) == NOTHING:
            mapping |= {name: "" for name, own in usual.items() if own == heading and not mapping.get(name)}
        elif chosen in usual and (game or chosen == heading):
            mapping[chosen] = heading
    matched: dict[str, str] = {}
    with suppress(RuinpressError):  # printing says why, and the menus must stay to put it right
        matched = generator.match_columns(party, game, mapping)
    order.view |= {"targets": list(usual), "claimed": [name for name, heading in mapping.items() if heading]}
    order.view["columns"] = [
        {"field": prefix + each, "heading": each, "match": next((n for n, own in matched.items() if own == each), "")}
        for each in party.headings
    ]
    return mapping


def columns_on_form(order: Order, forms: list[Path], party: Party) -> tuple[FormMatch, dict[str, str]]:
    """`field.NAME` has a field's column, and `also.NAME` one to join to it."""
    with order.blaming("files"):
        form = generator.match_form(forms, paper=order.stock()["paper"])
    mapping, lost = _typed(order), list[str]()
    for name in dict.fromkeys(field.name for field in form.fields):
        first, second = order.text(f"field.{name}"), order.text(f"also.{name}")
        if first == NOTHING:
            mapping[name] = ""
        elif first in party.headings:
            mapping[name] = f"{first}+{second}" if second in party.headings else first
        elif first:
            lost.append(f'There is no column "{first}" now, so {name} does not use it.')
    with order.blaming("mapping"):
        form = form.matched(party, mapping)
    named = {field.name: field for field in reversed(form.fields)}
    shown = named.get(order.text("show"), form.fields[0])
    order.form.setdefault("page", [str(shown.page + 1)])
    order.view |= {"lost": lost, "shown": shown, "headings": list(party.headings)}
    order.view["form_fields"] = [named[name] for name in dict.fromkeys(field.name for field in form.fields)]
    order.view["marks"], order.view["form_size"] = form.fields, form.size
    return form, mapping
