"""A page's slots and roles, and what runs off it."""

from typing import Any

from weasyprint.formatting_structure import boxes

from generator.errors import quoted
from generator.press.drawing.paths import MM
from generator.press.plates.layout import Area, PictureRecord, RoleRecord, SlotRecord
from generator.press.plates.process.boxes import PT, PlacedBox, in_points
from generator.press.plates.process.styles import role_record, style_record

_LEEWAY = 1  # points


def move_specimen_into_body(root: Any) -> None:
    """Roles then inherit from the slot that they are set in, and `.card .role-p` means what it says."""
    found = (root.find(f".//*[@data-{mark}]") for mark in ("slot='body'", "kind='body'", "kind='prose'"))
    body = next((element for element in found if element is not None), None)
    specimen = root.find("body/div[@class='specimen']")
    if body is not None and specimen is not None:
        root.find("body").remove(specimen)
        body.append(specimen)


def roles(placed: list[PlacedBox]) -> dict[str, RoleRecord]:
    found = (each for each in reversed(placed) if "role" in each.data)
    return {each.data["role"]: role_record(each.box, each.parent) for each in found}


def slots(placed: list[PlacedBox]) -> list[SlotRecord]:
    found = []
    for each in filter(_is_slot, placed):
        box, options = each.box, each.data
        area = in_points(box.content_box_x(), box.content_box_y(), box.width, box.height)
        name, kind = options.pop("slot"), options.pop("kind", "text")
        found.append(SlotRecord(name=name, kind=kind, area=area, style=style_record(box), options=options))
    return found


def picture_slots(placed: list[PlacedBox]) -> dict[int, PictureRecord]:
    """By the id of each one's box."""
    return {
        id(each.box): PictureRecord(type="picture", slot=number, radius=min(each.box.rounded_content_box()[4]) * PT)
        for number, each in enumerate(filter(_is_slot, placed))
        if each.data.get("kind") == "picture"
    }


def _is_slot(placed: PlacedBox) -> bool:
    return "slot" in placed.data and placed.box.style["visibility"] == "visible"


def overruns(page: Any, placed: list[PlacedBox], slots: list[SlotRecord]) -> list[str]:
    areas: list[tuple[str, Area]] = []
    for box in (each.box for each in placed):
        if isinstance(box, boxes.TextBox) and box.text.strip() and box.style["visibility"] == "visible":
            area = in_points(box.position_x, box.position_y, box.width, box.height)
            areas.append((f"The text {quoted(box.text)}", area))
    areas += [(f"The box {quoted(slot['options'].get('label') or slot['name'])}", slot["area"]) for slot in slots]
    return [
        f"{what} runs {beyond / MM:.0f} mm off the page."
        for what, (x, y, width, height) in areas
        if (beyond := max(-x, -y, x + width - page.width * PT, y + height - page.height * PT)) > _LEEWAY
    ]
