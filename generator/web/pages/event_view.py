"""What the Event page shows of a rolled table: its seats with their faces, its adventure, and one seat's values."""

from base64 import b64encode
from collections.abc import Sequence
from typing import Any

import generator
from generator import Character, Packet
from generator.rolling.event.tables import AnyTable, SeatedTable


def rolled_tables(packet: Packet, keys: Sequence[str], opened: Sequence[str], shown: str) -> dict[str, dict[str, Any]]:
    """By key. Only the tables that are `opened` get faces and summaries."""
    tables = {key: _table(table) for key, table in zip(keys, packet.tables, strict=True)}
    for key, table in zip(keys, packet.tables, strict=True):
        chairs = [chair for chair in table.chairs if chair.characters] if key in opened else []
        for chair, face in zip(chairs, generator.faces([chair.characters[0] for chair in chairs]), strict=True):
            row = tables[key]["rows"][chair.id]
            row["face"] = b64encode(face).decode()
            row["about"] = chair.characters[0].summary if len(chair.characters) == 1 else ""
            if shown == f"{key}.{chair.id}" and not chair.spare:
                row["settings"] = _values(chair.characters[0])
    return tables


def _table(table: AnyTable) -> dict[str, Any]:
    rows: dict[str, dict[str, Any]] = {
        chair.id: {"name": chair.names, "file": chair.file.name}
        | {"notes": [note for character in chair.characters for note in character.notes]}
        for chair in table.chairs
    }
    if isinstance(table, SeatedTable) and (adventure := table.adventure):
        rows["adventure"] = {"name": adventure.contents.title, "file": adventure.name, "notes": []}
    if isinstance(table, SeatedTable) and (hauls := table.hauls):
        rows["hauls"] = {"name": ", ".join(map(generator.show, hauls.contents.rows)), "file": hauls.name, "notes": []}
    return {"number": table.number, "title": table.title, "game": table.game_title, "rows": rows}


def _values(character: Character) -> list[tuple[generator.Setting, str]]:
    """Lists, and values that follow from others, are edited in its file."""
    derived = character.game.spec.derived
    settings = [each for each in generator.pinnable(character.game) if each.kind not in ("option", "list")]
    shown = [(each, generator.show(character[each.name])) for each in settings if character.has(each.name)]
    return sorted(
        ((each, text) for each, text in shown if text and each.name not in derived),
        key=lambda pair: pair[0].name != "name",
    )
