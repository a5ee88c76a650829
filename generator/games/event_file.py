"""An event file to and from plain data, for programs that edit one."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from generator.games.event import Event, EventTable
from generator.games.model import FORMAT, Model, checked
from generator.games.schedule.reader import Schedule, schedule_data
from generator.games.tables import plain
from generator.reading.yaml_file import read_yaml
from generator.yaml_writing import OneLine, dump_yaml


def read_event(path: str | Path) -> dict[str, Any]:
    """A checked event, with only the keys that its file gives. Each seat and handout is a mapping."""
    return plain_event(checked(Event, read_yaml(Path(path))))


def read_schedule(path: str | Path, names: str | Path | None = None) -> Schedule:
    """A spreadsheet's `event`, as `read_event` would give it, and `notes` on how it was read.

    `names` is a spreadsheet of players.
    """
    data, notes = schedule_data(Path(path), Path(names) if names else None)
    return Schedule(plain_event(checked(Event, data)), list(dict.fromkeys(notes)))


def plain_event(event: Event) -> dict[str, Any]:
    return dict(_plain(event))


def event_text(event: Mapping[str, Any]) -> str:
    """The contents of an event file, one key to a line. `read_event` and `packet` check it."""
    return dump_yaml({"format": FORMAT, **event})


def short_event(event: Event) -> dict[str, Any]:
    """An event as a packet's file has it."""
    data = _plain(event.model_copy(update={"tables": ()})) | {"tables": [short_table(each) for each in event.tables]}
    return {name: value for name, value in data.items() if value}


def short_table(table: EventTable) -> dict[str, Any]:
    data = _short(_plain(table))
    if "players" in data:
        data["players"] = [OneLine(_short(seat)) for seat in data["players"]]
    if "handouts" in data:
        data["handouts"] = [OneLine(each) if "for" in each else each["file"] for each in data["handouts"]]
    return data | {name: plain(data[name]) for name in ("id", "same_as", "after") if name in data}


def _short(data: dict[str, Any]) -> dict[str, Any]:
    pins = {name: items[0] if len(items) == 1 else items for name, items in data.get("set", {}).items()}
    data = data | {"set": pins, "rerolls": data.get("rerolls") or ""}
    return {name: value for name, value in data.items() if value not in ("", None, {})}


def _plain(value: Any) -> Any:
    if isinstance(value, Model):
        given = (name for name in type(value).model_fields if name in value.model_fields_set - {"place_"})
        return {name.rstrip("_"): _plain(getattr(value, name)) for name in given}
    if isinstance(value, dict):
        return {str(name): _plain(item) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return str(value) if isinstance(value, str) else value
