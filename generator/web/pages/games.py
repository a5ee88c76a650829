"""What each game offers, starting one of your own, and the schemas for editors."""

import json
from typing import Any

import generator
from generator import RuinpressError
from generator.web import loaded_games
from generator.web.arrivals import ending_in
from generator.web.messages import Download
from generator.web.order import Order, file_name

_SCHEMA_ADVICE = "Point your editor's YAML extension at it, for completion as you type."


def games(order: Order) -> None:
    order.view["offers"] = {name: _offers(order, name) for name in order.game_names}
    order.take_files(ending_in(".pdf"), wanted="a character sheet that is a PDF form")
    if len(forms := order.uploaded(".pdf")) > 1:
        order.refuse("files", "Choose only one PDF.")
    if order.action == "schema":
        kind = order.choice("schema", ("game", "event"))
        order.form.pop("schema")
        (path := order.folder / f"{kind}.schema.json").write_text(json.dumps(generator.json_schema(kind), indent=1))
        order.outcome.downloads = [Download(path, advice=_SCHEMA_ADVICE)]
    elif order.action == "zip" or order.arrivals:  # a form is tried as soon as it is here
        base = order.choice("extends", ("", *order.game_names))
        extends = order.ticket.workbench if base == loaded_games.WORKBENCH else base or None
        folder = order.folder / file_name(order.text("title") or ("house rules" if base else "my game"))
        with order.blaming("files" if forms else "extends"):
            generator.new_game(folder, extends, forms[0] if forms else None)
        if order.action == "zip":
            order.deliver_folder(folder, "Unzip it and edit game.yaml. Drop the folder on Check to find any slips.")


def _offers(order: Order, name: str) -> dict[str, Any]:
    try:
        game = loaded_games.game(name, order.ticket.workbench)
    except RuinpressError:  # the workbench says why
        return {}
    settings = generator.pinnable(game)
    return {
        "decks": list(map(str, game.spec.decks)),
        "options": [each for each in settings if each.kind == "option"],
        "traits": [each.name for each in settings if each.kind != "option"],
        "tables": sorted((str(table.name), not table.by) for table in game.tables.values()),
    }
