"""An event's data to and from the fields of a form. Table 2's title is the field `t2.title`."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

import generator
from generator import limits
from generator.names import counted, key
from generator.web import loaded_games
from generator.web.messages import Form
from generator.web.order import Order

_WORDS = ("title", "slot", "room", "gm", "pitch", "content_notes")
_NUMBERS = ("level", "spares", "hauls")
_LINKS = ("id", "number", "same_as", "after")
_FILES = ("spares", "hauls", "adventure")
_HEAD = ("title", "seed", "paper", "sides", "packet")
_ADVENTURES = {"yes": "", "short": "short", "no": False}  # what the event says for each choice
OTHER_GAME = "another"  # in the menu of games, for a table with `system`


def to_form(event: Mapping[str, Any], games: Mapping[str, str]) -> Form:
    """`games` renames the games that a form calls something else."""
    left_out = {f"no-{part}": part for part in generator.PARTS if f"no-{part}" in event.get("parts", ())}
    fields = {name: event[name] for name in _HEAD if event.get(name)}
    fields |= {"ink": "mono" if event.get("ink") == "mono" else "color", "tables": len(event["tables"])}
    fields |= {name: "yes" for name in ("schedule", "economy") if event.get(name)}
    fields["parts"] = ",".join(word for word in event.get("parts", ()) if word not in left_out)
    form = {"without": list(left_out.values())}
    for number, table in enumerate(event["tables"], 1):
        table = _inherited(table, event["tables"]) | table
        seats, game = table.get("players", [{}] * 6), table.get("game", generator.shipped_games()[0])
        links = {name: table[name] for name in _LINKS if name in table}
        links |= {name: table[name] for name in _FILES if isinstance(table.get(name), str | list)}
        if is_short := table.get("adventure") == "short":
            del links["adventure"]
        own = {name: table[name] for name in (*_WORDS, *_NUMBERS) if table.get(name) is not None}
        own |= {name: len(files) if name == "spares" else "" for name, files in links.items() if name in _NUMBERS}
        with_fields = ("player", "character") if "system" in table else ("player",)
        extras = {str(n): {k: v for k, v in seat.items() if k not in with_fields} for n, seat in enumerate(seats, 1)}
        kept = {name: value for name, value in {"set": table.get("set"), "table": links, **extras}.items() if value}
        own |= {
            "game": games.get(game, game),
            "players": len(seats),
            "names": "\n".join(seat.get("player", "") for seat in seats).rstrip(),
            "adventure": "short" if is_short else "yes" if table.get("adventure", True) else "no",
            "kept": json.dumps(kept) if kept else "",
        }
        if "system" in table:
            own |= {"game": OTHER_GAME, "system": table["system"]}
            own |= {f"character.{n}": seat["character"] for n, seat in enumerate(seats, 1) if "character" in seat}
        fields |= {f"t{number}.{name}": value for name, value in own.items()}
        form[f"t{number}.handouts"] = list(dict.fromkeys(handout["file"] for handout in table.get("handouts", ())))
        for handout in table.get("handouts", ()):
            form.setdefault(f"t{number}.for.{handout['file']}", []).append(handout.get("for", "table"))
    return form | {name: [str(value)] for name, value in fields.items()}


def _inherited(table: Mapping[str, Any], tables: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    """The game and the seats of the table that it repeats or follows, whose fields are never empty."""
    by_id = {key(other.get("id", str(number))): other for number, other in enumerate(tables, 1)}
    found: dict[str, Any] = {}
    for _ in tables:
        if not (table := by_id.get(key(table.get("same_as") or table.get("after") or ""), {})):
            break
        own: dict[str, Any] = {name: table.get(name) for name in ("game", "system")}
        own["players"] = [{} for _ in table.get("players", ())]
        found = {name: value for name, value in own.items() if value} | found
    return found


def without_table(form: Form, gone: int) -> Form:
    moved = {}
    for name, texts in form.items():
        match = re.fullmatch(r"t(\d{1,3})\.(.*)", name)
        if not match or int(match[1]) < gone:
            moved[name] = texts
        elif int(match[1]) > gone:
            moved[f"t{int(match[1]) - 1}.{match[2]}"] = texts
    return moved


def from_form(order: Order, tables: int, games: Mapping[str, str]) -> dict[str, Any]:
    """`games` renames the games that a file calls something else."""
    parts = [*order.text("parts").split(","), *(f"no-{part}" for part in order.form.get("without", ()))]
    event = {
        "packet": bool(order.text("packet")),
        "schedule": bool(order.text("schedule")),
        "economy": bool(order.text("economy")),
        "title": order.text("title"),
        "seed": order.seed(),
        **order.stock(),
        "sides": int(order.choice("sides", ("2", "1"))),
        "parts": list(filter(None, parts)),
        "tables": [_table(order, f"t{number}.", games) for number in range(1, tables + 1)],
    }
    return {name: value for name, value in event.items() if value}


def _table(order: Order, prefix: str, games: Mapping[str, str]) -> dict[str, Any]:
    game, kept = order.text(prefix + "game"), _kept(order, prefix)
    if game in order.game_names:
        order.level(loaded_games.game(game, order.ticket.workbench), prefix + "level")
    if game == OTHER_GAME and not order.text(prefix + "system"):
        order.refuse(prefix + "system", "Type the game's name.")
    played = {"system": order.text(prefix + "system")} if game == OTHER_GAME else {"game": games.get(game, game)}
    table: dict[str, Any] = played | {name: order.text(prefix + name) for name in _WORDS}
    for name in _NUMBERS:  # the API says what is wrong with one that is not a number
        table[name] = int(text) if re.fullmatch(r"[0-9]{1,9}", text := order.text(prefix + name)) else text
    names = [line.strip() for line in order.form.get(prefix + "names", [""])[0].rstrip().splitlines()]
    count = order.number(prefix + "players", 6, 1, limits.PLAYERS)
    if len(names) > count:
        order.refuse(
            prefix + "names",
            f"There are {len(names)} names for {counted(count, 'player')}. Add players, or take a name off.",
        )
    names += [""] * (count - len(names))
    for n in range(1, count + 1) if game == OTHER_GAME else ():
        if file := order.text(f"{prefix}character.{n}"):
            kept[str(n)] = kept.get(str(n), {}) | {"character": file}
    seats = [{"player": name, **kept[str(n)]} if str(n) in kept else name for n, name in enumerate(names, 1)]
    table |= {
        "set": kept.get("set", ""),
        "players": seats if any(seats) else count,
        "adventure": _ADVENTURES[order.choice(prefix + "adventure", tuple(_ADVENTURES))],
        "handouts": _handouts(order, prefix) or "",
    }
    for name, value in kept.get("table", {}).items():  # a file stands until its field says otherwise
        unchanged = len(value) if name == "spares" and isinstance(value, list) else ""
        if name in (*_LINKS, *_FILES) and table.get(name, "") == unchanged:
            table[name] = value
    return {name: value for name, value in table.items() if value != ""}


def _handouts(order: Order, prefix: str) -> list[Any]:
    handouts: list[Any] = []
    for file in order.form.get(prefix + "handouts", ()):
        readers = order.form[f"{prefix}for.{file}"] = order.form.get(f"{prefix}for.{file}") or ["table"]
        handouts += [file if reader == "table" else {"file": file, "for": reader} for reader in readers]
    return handouts


def _kept(order: Order, prefix: str) -> dict[str, Any]:
    """What a loaded file says that the page has no field for: ids, pins, saved files and rerolls."""
    try:
        kept = json.loads(order.text(prefix + "kept") or "{}")
        return {name: dict(value) for name, value in kept.items()}
    except (ValueError, TypeError, AttributeError, RecursionError):
        order.refuse(prefix + "kept", "This part of the address is damaged. Load the event file again.")


def field_at(text: str, line: int) -> str:
    """The field that wrote a line of `event_text`."""
    table, name = 0, ""
    for each in text.split("\n")[:line]:
        if head := re.match(r"(\w+):", each):
            table, name = 0, head[1]
        elif each.startswith(("- game:", "- system:")):  # a problem with the whole table lands on its first line
            table, name = table + 1, "table"
        elif table and (own := re.match(r"  (\w+):", each)):
            name = own[1]
    return f"t{table}.{name}" if table else name
