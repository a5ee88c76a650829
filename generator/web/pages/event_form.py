"""An event as the page's fields, and back.

`table` lists the tables' keys in order, and `t3.seat` the numbers of table 3's seats. Whatever is taken off a list
keeps its fields, such as `t3.s2.player`, so it can be put back.
"""

import re
from collections.abc import Mapping
from typing import Any

import generator
from generator import limits
from generator.web import loaded_games
from generator.web.messages import Form
from generator.web.order import Order

OTHER_GAME = "another"  # in the menu of games, for a table with `system`
NEW = "new"  # in `table`, until it has a key
_WORDS = ("id", "title", "slot", "room", "gm", "pitch", "content_notes")
_LINKS = ("same_as", "after")
_USUAL_SEATS = 6
_ROLLED = re.compile(r"(characters|adventures|hauls)/[\w-]+\.yaml")


def table_keys(order: Order) -> list[str]:
    """A new table starts like the one before it, or like the first screen's."""
    form = order.form
    if "table" not in form:
        form["table"] = [str(n + 1) for n in range(order.number("tables", 1, 1, limits.TABLES))]
    used = [int(match[1]) for name in form if (match := re.match(r"t([0-9]{1,6})\.", name))]
    like = {"game": order.text("game", order.game_names[0]), "players": order.take("players") or str(_USUAL_SEATS)}
    # The first screen asks for these once, for all of its tables.
    every = {"level": order.take("level"), "adventure": "short" if order.take("short") else "yes"}
    keys: list[str] = []
    for key in form["table"][: limits.TABLES] or [NEW]:
        if not re.fullmatch("[0-9]{1,6}", key) or key in keys:
            used.append(max([*used, *map(int, keys)], default=0) + 1)
            form["show"] = [key := str(used[-1])]
        if f"t{key}.game" not in form:
            fields = {f"t{key}.{name}": [text] for name, text in (like | every).items()}
            form |= {name: texts for name, texts in fields.items() if name not in form}
        like = {name: order.text(f"t{key}.{name}") for name in ("game", "players", "system")}
        keys.append(key)
    form["table"] = keys
    return keys


def seat_numbers(order: Order, prefix: str) -> list[str]:
    """`players` says how many, unless it is blank. Seats that were there before come back first."""
    seats = [seat for seat in order.form.get(prefix + "seat", ()) if re.fullmatch("[0-9]{1,4}", seat)]
    if not seats and not order.text(prefix + "players") and order.text(prefix + "link"):
        return []  # they are those of the table that it repeats or follows
    count = order.number(prefix + "players", len(seats) or _USUAL_SEATS, 1, limits.PLAYERS)
    free = (str(number) for number in range(1, 2 * limits.PLAYERS) if str(number) not in seats)
    seats = [*seats, *free][:count]
    order.form[prefix + "seat"] = seats
    return seats


def to_form(event: Mapping[str, Any], games: Mapping[str, str]) -> Form:
    """`games` renames the games that a form calls something else."""
    parts = list(event.get("parts", ()))
    form: Form = {"table": [str(number) for number in range(1, len(event["tables"]) + 1)]}
    form["without"] = [part for part in generator.PARTS if f"no-{part}" in parts]
    form["with"] = [part for part in generator.EXTRA_PARTS if f"with-{part}" in parts]
    ticked = {*(f"no-{part}" for part in form["without"]), *(f"with-{part}" for part in form["with"])}
    form["parts"] = [",".join(word for word in parts if word not in ticked)]
    form |= {name: [str(event[name])] for name in ("title", "seed", "paper", "sides") if event.get(name)}
    form |= {name: ["yes"] for name in ("schedule", "economy") if event.get(name)}
    form["ink"] = ["mono" if event.get("ink") == "mono" else "color"]
    for key, table in zip(form["table"], event["tables"], strict=True):
        form |= {f"t{key}.{name}": texts for name, texts in (_typed(table, games) | rolled_fields(table)).items()}
    return {name: texts for name, texts in form.items() if any(texts)}


def _typed(table: Mapping[str, Any], games: Mapping[str, str]) -> Form:
    game = OTHER_GAME if "system" in table else table.get("game", generator.shipped_games()[0])
    fields = {name: str(table[name]) for name in (*_WORDS, "system", "level") if table.get(name) is not None}
    fields |= {name: str(table[name]) for name in ("spares", "hauls") if isinstance(table.get(name), int)}
    fields |= {"game": games.get(game, game), "pins": _pins_text(table.get("set", {}))}
    fields["link"] = next((f"{name} {table[name]}" for name in _LINKS if table.get(name)), "")
    fields["adventure"] = {False: "no", "short": "short"}.get(table.get("adventure", True), "yes")
    form = {name: [text] for name, text in fields.items()}
    for number, seat in _numbered(table):
        form |= {f"s{number}.player": [seat.get("player", "")], f"s{number}.pins": [_pins_text(seat.get("set", {}))]}
    form["handouts"] = list(dict.fromkeys(handout["file"] for handout in table.get("handouts", ())))
    for handout in table.get("handouts", ()):
        form.setdefault(f"for.{handout['file']}", []).append(handout.get("for", "table"))
    return form


def rolled_fields(table: Mapping[str, Any]) -> Form:
    """A table's numbers and files, which the API gives it."""
    seats, spares = _numbered(table), table.get("spares")
    fields = {name: str(table.get(name, "")) for name in ("id", "number")}
    for name in ("adventure", "hauls"):
        if "." in str(table.get(name)):
            fields[f"{name}_file"] = table[name]
    for number, seat in seats:
        fields |= {f"s{number}.{name}": str(seat.get(name) or "") for name in ("character", "rerolls")}
    form = {name: [text] for name, text in fields.items()} | {"seat": [number for number, _ in seats]}
    if seats:
        form["players"] = [str(len(seats))]
    if isinstance(spares, list):
        form |= {"spares": [str(len(spares))], "spare": spares}
    return form


def _numbered(table: Mapping[str, Any]) -> list[tuple[str, Mapping[str, Any]]]:
    seats = table.get("players", ())
    free = (number for number in range(1, 2 * limits.PLAYERS) if all(seat.get("seat") != number for seat in seats))
    numbers: list[int] = []
    for seat in seats:
        numbers.append(seat["seat"] if seat.get("seat") not in (None, *numbers) else next(free))
    return list(zip(map(str, numbers), seats, strict=True))


def _pins_text(pins: Mapping[str, list[str]]) -> str:
    return "\n".join(f"{name} = {item}" for name, items in pins.items() for item in items)


def from_form(order: Order, keys: list[str], games: Mapping[str, str]) -> dict[str, Any]:
    """`games` renames the games that a file calls something else."""
    parts = [*order.text("parts").split(","), *(f"no-{part}" for part in order.form.get("without", ()))]
    parts += [f"with-{part}" for part in order.form.get("with", ())]
    fields = order.by_prefix()
    event = {
        "title": order.text("title"),
        "seed": order.seed(),
        **order.stock(),
        "sides": int(order.choice("sides", ("2", "1"))),
        "schedule": bool(order.text("schedule")),
        "economy": bool(order.text("economy")),
        "parts": list(filter(None, parts)),
        "packet": True,
        "tables": [_table(order, f"t{key}.", fields[f"t{key}."], games) for key in keys],
    }
    return {name: value for name, value in event.items() if value}


def _table(order: Order, prefix: str, fields: list[str], games: Mapping[str, str]) -> dict[str, Any]:
    game, (link, _, source) = order.text(prefix + "game"), order.text(prefix + "link").partition(" ")
    table: dict[str, Any]
    if link in _LINKS:
        table = {link: source}
    elif game == OTHER_GAME:
        table = {"system": order.text(prefix + "system") or order.refuse(prefix + "system", "Type the game's name.")}
    else:
        table = {"game": games.get(game, game)}
    if game in order.game_names and not link:
        order.level(loaded_games.game(game, order.ticket.workbench), prefix + "level")
    table |= {name: order.text(prefix + name) for name in _WORDS} | {"number": _whole(order, prefix + "number")}
    table["level"] = "" if link == "same_as" else _whole(order, prefix + "level")
    table["players"] = [_seat(order, prefix, fields, number, game) for number in seat_numbers(order, prefix)] or ""
    table["handouts"] = _handouts(order, prefix) or ""
    spares = order.form.get(prefix + "spare", [])
    if game == OTHER_GAME:
        table["spares"] = spares or ""
    else:
        count = _whole(order, prefix + "spares")
        table["spares"] = spares[:count] or 0 if isinstance(count, int) and count <= len(spares) else count
        table["set"] = "" if link == "same_as" else _pins(order, prefix + "pins") or ""
        table |= {"adventure": _adventure(order, prefix, link), "hauls": _hauls(order, prefix, link)}
    return {name: value for name, value in table.items() if value != ""}


def _whole(order: Order, name: str) -> int | str:
    """The API says what is wrong with one that is not a number."""
    return int(text) if re.fullmatch(r"[0-9]{1,9}", text := order.text(name)) else text


def _seat(order: Order, table: str, fields: list[str], number: str, game: str) -> dict[str, Any]:
    prefix = f"{table}s{number}."
    start = f"{prefix}edit."
    edits = {name.removeprefix(start): order.text(name) for name in fields if name.startswith(start)}
    pins = _pins(order, prefix + "pins") | {name: [text] for name, text in edits.items() if text}
    seat: dict[str, Any] = {"seat": int(number), "player": order.text(prefix + "player")}
    seat["character"] = order.text(prefix + "character")
    if game == OTHER_GAME:
        seat["set"] = {name: items for name, items in pins.items() if name.lower() == "name"}
    else:
        seat |= {"set": pins, "rerolls": _whole(order, prefix + "rerolls")}
    return {name: value for name, value in seat.items() if value}


def _pins(order: Order, field: str) -> dict[str, list[str]]:
    pins: dict[str, list[str]] = {}
    for line in filter(str.strip, order.text(field).splitlines()):
        name, sign, item = map(str.strip, line.partition("="))
        if not (name and sign and item):
            order.refuse(field, "Write each on a line of its own, as name = value.")
        pins.setdefault(name, []).append(item)
    return pins


def _adventure(order: Order, prefix: str, link: str) -> str | bool:
    """Its file stands until the user asks for the other length. `adventure_was` has the file's."""
    choice = order.choice(prefix + "adventure", ("yes", "short", "no"))
    if choice == "no":
        return False
    if link == "same_as":
        return ""
    if order.text(prefix + "adventure_was") not in ("", choice):
        return "short" if choice == "short" else "long"
    return order.text(prefix + "adventure_file") or ("short" if choice == "short" else "")


def _hauls(order: Order, prefix: str, link: str) -> int | str:
    """Their file stands until the user asks for another number. `hauls_were` has the file's."""
    count = _whole(order, prefix + "hauls")
    if link == "same_as":
        return ""
    return (
        order.text(prefix + "hauls_file") or count if str(count) in ("", order.text(prefix + "hauls_were")) else count
    )


def _handouts(order: Order, prefix: str) -> list[Any]:
    handouts: list[Any] = []
    for file in order.form.get(prefix + "handouts", ()):
        readers = order.form[f"{prefix}for.{file}"] = order.form.get(f"{prefix}for.{file}") or ["table"]
        handouts += [file if reader == "table" else {"file": file, "for": reader} for reader in readers]
    return handouts


def without_rolled_files(order: Order, keys: list[str], event: Mapping[str, Any]) -> dict[str, Any]:
    """As a user would write it, to be rolled afresh."""
    tables = []
    for key, table in zip(keys, event["tables"], strict=True):
        table = {name: value for name, value in table.items() if not _ROLLED.fullmatch(str(value))}
        if "players" in table:
            table["players"] = [
                {k: v for k, v in seat.items() if not _ROLLED.fullmatch(str(v))} for seat in table["players"]
            ]
        if order.text(f"t{key}.game") != OTHER_GAME and "same_as" not in table:
            table |= {name: count for name in ("spares", "hauls") if (count := _whole(order, f"t{key}.{name}")) != ""}
            table |= {"adventure": "short"} if order.text(f"t{key}.adventure") == "short" else {}
        tables.append(table)
    return {name: value for name, value in event.items() if name != "packet"} | {"tables": tables}


def field_at(text: str, line: int, keys: list[str]) -> str:
    """The field that wrote a line of `event_text`, or the nearest that the page shows."""
    table, name, seat = 0, "", ""
    for each in text.split("\n")[:line]:
        if head := re.match(r"(\w+):", each):
            table, name = 0, head[1]
        elif re.match(r"- \w+:", each):  # a problem with the whole table lands on its first line
            table, name, seat = table + 1, "table", ""
        elif table and (own := re.match(r"  (\w+):", each)):
            name = "pins" if own[1] == "set" else own[1]
        elif number := re.match(r"  - seat: (\d+)", each):
            seat = f"s{number[1]}"
    if not table:
        return name
    return f"t{keys[table - 1]}.{seat if name == 'players' and seat else name}"
