"""Characters, rolled or loaded, as sheets or as a file to keep."""

import shutil
from typing import Any

import generator
from generator import Character, limits
from generator.web.messages import Download
from generator.web.order import Order, file_name
from generator.web.pages.character_levels import SAVED_ENDINGS, levelled, take_saved_files
from generator.web.pages.character_locks import rolled


def characters(order: Order) -> None:
    take_saved_files(order)
    options = sheet_options(order)
    party = levelled(order) if order.text("files") else rolled(order, options["per_page"])
    game, name = party[0].game, party[0].name if len(party) == 1 else f"{len(party)} characters {party[0].seed}"
    if order.action in ("yaml", "json"):
        save(order, party, name)
    elif order.action == "blank":
        _blank(order, party[0], options)
    else:
        order.deliver(lambda: generator.sheets(game, party, progress=order.progress, **options), name)


def sheet_options(order: Order) -> dict[str, Any]:
    stock, per_page = order.stock(), order.choice("per_page", ("", "1", "4"))
    return stock | {"fillable": bool(order.text("fillable")), "per_page": int(per_page) if per_page else None}


def save(order: Order, party: list[Character], name: str) -> None:
    """In the format that the action names. Characters from one YAML file keep its comments."""
    path = order.folder / f"{file_name(name)}.{order.action}"
    sources = [source for source in order.paths.values() if source.suffix.lower() in SAVED_ENDINGS]
    if order.action == "yaml" and len(sources) == 1 and sources[0].suffix.lower() != ".json":
        generator.update_characters(party, shutil.copyfile(sources[0], path))
    else:
        generator.save_characters(party, path)
    order.outcome.downloads = [Download(path)]


def _blank(order: Order, like: Character, options: dict[str, Any]) -> None:
    """A locked row, such as the class, chooses among the game's layouts."""
    game, count = like.game, order.number("blanks", 1, 1, limits.CHARACTERS // 10)
    is_rolled = not order.text("files")
    rows = [each.name for each in generator.pinnable(game) if each.kind == "row" and is_rolled]
    pins = {name: text for name in rows if (text := order.text(f"set.{name}"))}
    level = None if is_rolled and not order.text("set.level") else like.level
    order.deliver(lambda: generator.blank_sheets(game, count, level=level, pins=pins, **options), game.id, "blank")
