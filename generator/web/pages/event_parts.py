"""Which parts of a table the Event page's preview sets. One takes a fraction of the time that all do."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from generator import RuinpressError
from generator.documents.packet.parts import CARDSTOCK_PARTS, EXTRA_PARTS, MAP_PARTS, PAPER_PARTS, parts_of_event
from generator.web.order import Order
from generator.web.pages.event_form import OTHER_GAME

NOTICES = ("signs", "schedule")
_ALL = "all"
_OF_ANOTHER_GAME = ("signup", "sheets", "spares", "handouts")


def parts_to_show(order: Order, event: Mapping[str, Any], stock: str) -> list[str]:
    """None stands for all that the event prints."""
    if stock in NOTICES:
        return [stock]
    printed = set[str]()
    with suppress(RuinpressError):  # the packet says what is wrong, and where
        printed = parts_of_event(event.get("parts", ()), event.get("economy", False), event.get("schedule", False))
    key, _, row = order.text("show").partition(".")
    if stock == "cardstock":
        return [part for part in (*CARDSTOCK_PARTS, "spares") if part in printed]  # spares have tents too
    if row:
        return [part for part in PAPER_PARTS + EXTRA_PARTS if part in printed]
    menu = [part for part in PAPER_PARTS + MAP_PARTS if part in printed and _may_have(order, f"t{key}.", part)]
    order.view["part_menu"] = menu = [*menu, _ALL]
    if order.text("part") not in menu:
        order.form["part"] = menu[:1]
    return [] if (part := order.text("part")) == _ALL else [part, *printed & {"rolls"}]


def _may_have(order: Order, table: str, part: str) -> bool:
    is_repeat = order.text(table + "link").startswith("same_as")
    if part == "handouts" or (part == "spares" and order.text(table + "game") == OTHER_GAME):
        return is_repeat or bool(order.form.get(table + ("spare" if part == "spares" else part)))
    if part == "spares":
        return order.text(table + "spares") != "0"
    if order.text(table + "game") == OTHER_GAME:
        return part in _OF_ANOTHER_GAME
    return part not in ("adventure", "clues", *MAP_PARTS) or order.text(table + "adventure") != "no"
