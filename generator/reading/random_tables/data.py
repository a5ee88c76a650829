"""JSON and YAML to drafts: lists, objects of ranges or of weights, and other tools' exports."""

import re
from typing import Any

from generator.errors import Place, Problem
from generator.reading.located import Fields, Items, Scalar, place_of, placed
from generator.reading.random_tables.grids import read_block
from generator.reading.random_tables.headings import (
    ENDS_OF_A_RANGE,
    bare,
    dice_heading,
    dice_in,
    is_odds_heading,
    is_roll_heading,
    range_in,
    split_title,
)
from generator.reading.random_tables.lines import TextLine, fill_draft
from generator.reading.random_tables.model import Draft, Findings
from generator.reading.random_tables.text import read_text_tables
from generator.reading.random_tables.weights import holds_amounts

_ROWS = ("results", "rows", "entries", "table", "tables", "items", "options", "values", "outcomes", "list", "data")
_TITLES = ("name", "title", "caption")
_DICE = ("formula", "dice", "die", "roll")
_ABOUT = (*_TITLES, *_DICE, "description", "format", "source")
_NAMES = ("name", "result", "title", "text", "entry", "item", "label", "value", "description")
# Foundry's @UUID[address]{words} and [[/r 2d6]], and 5etools' {@dice 2d6}.
_TAG = re.compile(r"@\w+\[[^\[\]]*\]\{([^{}]*)\}|\[\[(?:/\w+ )?(\d*d\d[^\[\]]*)\]\]|\{@\w+ ([^{}|]*)[^{}]*\}")


def read_data(data: Any, title: str, found: Findings, dice: str = "") -> None:
    place, known = place_of(data), len(found.drafts)
    if isinstance(data, dict):
        _read_object(data, title, found)
    elif isinstance(data, list):
        _read_list(data, title, found)
    elif "\n" in data:
        read_text_tables(data, place._replace(line=place.line + 1), title, found)
    elif data:
        found.left_out.append(place)
    for draft in found.drafts[known:]:
        draft.dice = draft.dice or dice


def _get(data: dict[str, Any], names: tuple[str, ...], kind: type | tuple[type, ...] = str) -> Any:
    fields = {bare(name): value for name, value in data.items()}
    return next((fields[name] for name in names if isinstance(fields.get(name), kind) and fields[name]), "")


def _is_table(data: Any) -> bool:
    return isinstance(data, dict) and bool(_get(data, _ROWS, (list, dict))) and not _number(data)


def _read_object(data: dict[str, Any], title: str, found: Findings) -> None:
    own_title, formula, place = _get(data, _TITLES), _get(data, _DICE), place_of(data)
    dice = dice_heading(formula) or dice_heading(f"d{formula}")
    rest = {name: value for name, value in data.items() if not (bare(name) in _ABOUT and isinstance(value, str))}
    lists = [name for name, value in rest.items() if isinstance(value, list | dict)]
    if (rows := _get(data, _ROWS, (list, dict))) and (own_title or formula or len(lists) == 1):
        if isinstance(labels := data.get("colLabels"), list) and isinstance(rows, list):
            rows = placed(Items([labels, *rows]), place)
        known = len(found.drafts)
        read_data(rows, own_title or title, found, dice)
        for draft in found.drafts[known:] if formula and not dice else ():
            draft.dice = formula  # whoever rolls it will say what is wrong with it
    elif rest and 2 * sum(bool(range_in(name)) for name in rest) > len(rest):
        records = [_record(value, place_of(name, place)) for name, value in rest.items()]
        _add(own_title or title, place, records, list(rest), found, dice)
    elif rest and not lists and not any("\n" in value for value in rest.values()):
        _read_pairs(data, title, found)
    elif rest and all(_is_row(value) for value in rest.values()):
        records = [_record({"name": name} | value, place_of(name, place)) for name, value in rest.items()]
        _add(own_title or title, place, records, [_number(value) for value in rest.values()], found, dice)
    else:
        found.title = found.title or own_title
        for name, value in rest.items():
            is_dice, known = bool(dice_heading(name)), len(found.drafts)
            read_data(value, f"{own_title or title} ({name})" if is_dice else name.replace("_", " "), found)
            for draft in found.drafts[known:]:
                draft.group = draft.group or title


def _is_row(value: Any) -> bool:
    """Is it one thing's fields, such as {weight: 3}, rather than a table?"""
    if not isinstance(value, dict) or _is_table(value) or any(map(range_in, value)):
        return False
    return bool(_number(value)) or any(is_odds_heading(name) or bare(name) in _NAMES for name in value)


def _read_pairs(data: dict[str, Any], title: str, found: Findings) -> None:
    """Names with their weights, their ranges or their descriptions."""
    place = place_of(data)
    records = [_record({"column 1": name, "column 2": value}, place_of(name, place)) for name, value in data.items()]
    ranges = [each for value in data.values() if (each := range_in(value))]
    if len(ranges) == len(data) and any(each.low < each.high and not each.fine for each in ranges):
        _add(title, place, [_record(name, place_of(name, place)) for name in data], list(data.values()), found)
    elif holds_amounts(records, "column 2"):
        records = [_record({"odds": each["column 2"], "column 1": each["column 1"]}, each.place) for each in records]
        _add(title, place, records, [], found)
        if not any("%" in value for value in data.values()):
            found.drafts[-1].notes.append(Problem("Took the numbers for how often each row comes up.", "", place))
    else:
        _add(title, place, records, [], found)


def _read_list(data: list[Any], title: str, found: Findings) -> None:
    place, items = place_of(data), [item for item in data if item]
    if not items:
        return
    if any(isinstance(item, str) for item in items):
        items = list(map(_as_typed, items))
    if all(map(_is_table, items)):
        for item in items:
            read_data(item, title if len(items) == 1 else "", found)
    elif all(isinstance(item, list) for item in items):
        rows = [placed(Items(placed(Scalar(_text(cell)), item.place) for cell in item), item.place) for item in items]
        read_block([row for row in rows if any(row)], title, found)
    elif all(isinstance(item, str) for item in items):
        name, dice = split_title(title)
        found.drafts.append(draft := Draft(name, place, dice=dice))
        fill_draft(draft, [TextLine(item, place_of(item, place)) for item in items])
    elif all(isinstance(item, dict) and len(item) == 1 for item in items) and len(
        pairs := placed(Fields(pair for item in items for pair in item.items()), place)
    ) == len(items) > 1:  # fmt: skip
        _read_object(pairs, title, found)
    else:
        numbers = [_number(item) if isinstance(item, dict) else "" for item in items]
        records = [_record(_without_foundry_fields(item), place_of(item, place)) for item in items]
        # A bare number under "range" may be how far a spell reaches.
        reaches = [item.get("range") if isinstance(item, dict) else None for item in items]
        is_ranged = not any(isinstance(reach, str) for reach in reaches) or any(
            (each := range_in(number)) and each.low == 1 and (each.high > 1 or numbers[:2] == ["1", "2"])
            for number in numbers
        )
        if is_ranged:
            for record, item in zip(records, items, strict=True):
                for name in _number_keys(item) if isinstance(item, dict) else ():
                    record.pop(name, None)
        keys = [name for name in items[0] if dice_heading(name)] if isinstance(items[0], dict) else []
        _add(title, place, records, numbers if is_ranged else [], found, dice_in(keys[0]) if keys else "")


def _as_typed(item: Any) -> Any:
    """Among texts, "- Trap: a pit" is one too, though YAML makes a mapping of it."""
    if isinstance(item, dict) and len(item) == 1 and bare(next(iter(item))) not in _NAMES:
        return placed(Scalar(cell_text(item)), place_of(item))
    return item


def _number_keys(item: dict[str, Any]) -> list[str]:
    names = {bare(name): name for name in item}
    for name, value in item.items():
        if (is_roll_heading(name) or bare(name) == "range") and range_in(_joined(value)):
            return [name]
    return next(([names[low], names[high]] for low, high in ENDS_OF_A_RANGE if low in names and high in names), [])


def _number(item: dict[str, Any]) -> str:
    return _joined([_joined(item[name]) for name in _number_keys(item)])


def _joined(ends: Any) -> str:
    """[1, 3] and {min: 1, max: 3} as 1-3."""
    ends = list(ends.values()) if isinstance(ends, dict) else ends
    if not isinstance(ends, list):
        return str(ends)
    return ("-" if len(ends) <= 2 else ",").join(dict.fromkeys(map(_text, ends)))


def _without_foundry_fields(item: Any) -> Any:
    if not (isinstance(item, dict) and "range" in item and item.keys() & {"_id", "drawn", "img", "documentId"}):
        return item
    texts = list(dict.fromkeys(item[name] for name in ("name", "text", "description") if item.get(name)))
    return dict(zip(("column 1", "column 2"), texts or [""], strict=False))


def _record(value: Any, place: Place) -> Fields:
    """A row's fields, with the one that names it first."""
    if not isinstance(value, dict):
        value = {"column 1": _text(value)}
    first = next((name for word in _NAMES for name in value if bare(name) == word), None)
    names = sorted(value, key=lambda name: name != first or is_odds_heading(next(iter(value))))
    cells = {name: value[name] for name in names if not (first and bare(name) == "id")}
    return placed(Fields({name: placed(Scalar(_text(cell)), place) if isinstance(cell, str) else cell
                          for name, cell in cells.items()}), place)  # fmt: skip


def _text(value: Any) -> str:
    return _TAG.sub(lambda tag: tag[1] or tag[2] or tag[3] or "", cell_text(value))


def cell_text(value: Any) -> str:
    """A cell as one text, whatever lists and objects it holds."""
    if isinstance(value, dict):
        return "; ".join(f"{name}: {cell_text(item)}" for name, item in value.items())
    return ", ".join(map(cell_text, value)) if isinstance(value, list) else str(value)


def _add(title: str, place: Place, records: list[Fields], numbers: list[str], found: Findings, dice: str = "") -> None:
    name, title_dice = split_title(title)
    # A bare name among rows with fields belongs under their name.
    named = next((next(iter(record)) for record in records if record and "column 1" not in record), "")
    for record in records if named and not is_odds_heading(named) else ():
        if list(record) == ["column 1"]:
            record[named] = record.pop("column 1")
    if any(records):
        found.drafts.append(Draft(name, place, records, numbers if any(numbers) else [], dice=dice or title_dice))
