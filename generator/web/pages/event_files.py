"""Files that arrive on the Event page: an event, a schedule, a packet, a game, or one for a table or a seat."""

import re
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import Any

import generator
from generator import RuinpressError
from generator.errors import mistake
from generator.games.schedule.reader import SPREADSHEETS, likeness_to_schedule
from generator.names import numbered_if_repeated
from generator.rolling.event.record import RECORD
from generator.web import uploads
from generator.web.arrivals import Arrival, ending_in
from generator.web.order import Order
from generator.web.pages import event_form
from generator.web.pages.event_folder import SAVED
from generator.web.pages.event_handouts import add_apart, add_handouts
from generator.web.pages.wrong_files import ADVENTURE, CHARACTERS, what_it_is

is_handout = ending_in(".pdf", ".png", ".jpg", ".jpeg", ".md")
is_saved = ending_in(*SAVED)
_PURPOSE = re.compile(r"(t[0-9]+\.)(handouts|spare|adventure_file|s[0-9]+\.character)")
_REPLACE = re.compile(r"(t[0-9]+\.)replace (.+)")
_WANTED = "an event file, a packet's ZIP or folder, a schedule's spreadsheet, a game's folder or a handout"
_WAYS_IN = {
    CHARACTERS: "holds saved characters. Open a seat's row, and press Use a saved character",
    ADVENTURE: "is a saved adventure. Open a table's adventure, and press Use a saved adventure",
}


def take_arrivals(order: Order, games: Mapping[str, str]) -> list[str]:
    """Gives the names of the files that were put to use at a table or a seat."""
    placed: list[str] = []
    for arrival in order.arrivals:
        with order.blaming("files"):
            if match := _PURPOSE.fullmatch(arrival.purpose):
                placed += [*_place(order, arrival, *match.groups()), *arrival.files]
            elif match := _REPLACE.fullmatch(arrival.purpose):
                placed += _replace_handout(order, arrival, *match.groups())
            elif loaded := _event_in(order, arrival.files):
                _load(order, arrival.files, *loaded, games)
            else:
                _add_beside(order, arrival.files)
    return placed


def own_games(order: Order) -> list[str]:
    """As an event file names them."""
    return [f"./{name.removesuffix('/game.yaml')}" for name in order.files if name.endswith("/game.yaml")]


def handout_labels(order: Order) -> dict[str, str]:
    """Each is called by its own name, without the folders that keep it apart from another."""
    not_handouts = ("characters/", *(f"{name[2:]}/" for name in own_games(order)))
    names = [name for name in order.files if is_handout(name) and not name.startswith(not_handouts)]
    names.sort(key=lambda name: not name.startswith("handouts/"))  # a loaded packet's came first
    return dict(zip(names, numbered_if_repeated(PurePosixPath(name).name for name in names), strict=True))


def _replace_handout(order: Order, arrival: Arrival, table: str, old: str) -> list[str]:
    """A corrected copy takes the old one's place at every table. A file of another name does so at this one."""
    if old in order.paths and list(arrival.files) == [PurePosixPath(old).name]:
        order.keep_files(order.paths | dict.fromkeys([old], *arrival.files.values()))
        return [old]
    names = _place(order, arrival, table, "handouts")
    ticked = (each for name in order.form[table + "handouts"] for each in (names or [old] if name == old else [name]))
    order.form[table + "handouts"] = list(dict.fromkeys(ticked))
    order.form |= {f"{table}for.{name}": order.form.get(f"{table}for.{old}", []) for name in names}
    return names


def _place(order: Order, arrival: Arrival, table: str, what: str) -> list[str]:
    takes_pages = what == "handouts" or order.text(table + "game") == event_form.OTHER_GAME
    for name in arrival.files:
        if not (is_handout if takes_pages else is_saved)(name):
            wanted = "a PDF, a picture or Markdown" if takes_pages else "one that ruinpress saved as YAML"
            order.refuse("files", f"{name} cannot go there. Choose {wanted}.")
    names = add_handouts(order, table, arrival.files) if what == "handouts" else add_apart(order, arrival.files)
    if what == "spare":
        order.form[table + what] = list(dict.fromkeys([*order.form.get(table + what, ()), *names]))
    if what in ("handouts", "spare"):
        order.forget("page", "stock")
        order.form |= {"show": [table[1:-1]], "part": ["handouts" if what == "handouts" else "spares"]}
    else:
        order.forget(table + "adventure" if what == "adventure_file" else table + what.replace("character", "pins"))
        order.forget(table + "untouched")
        order.form[table + what] = names[:1]
    return names


def _event_in(order: Order, files: Mapping[str, Path]) -> tuple[dict[str, Any], list[str]] | None:
    """An event's data, and the files that it came from."""
    games = [PurePosixPath(name).parent for name in files if PurePosixPath(name).name == "game.yaml"]
    games = [folder for folder in games if (folder / "event.yaml").as_posix() not in files]
    named = {text for texts in order.form.values() for text in texts}
    own = [name for name in files if name not in named and not any(map(PurePosixPath(name).is_relative_to, games))]
    errors = []
    for name in sorted(filter(ending_in(".yaml", ".yml"), own), key=lambda name: name != "event.yaml"):
        try:
            return generator.read_event(files[name]), [name]
        except RuinpressError as error:
            errors.append(mistake(f"{name} {way}.") if (way := _WAYS_IN.get(what_it_is(files[name]))) else error)
        if name == "event.yaml":
            break
    if errors:
        raise errors[0]
    if not (lists := list(filter(ending_in(*SPREADSHEETS), own))):
        return None
    if len(lists) > 2:
        order.refuse("files", "Choose one schedule, and at most one list of its players.")
    schedule = generator.read_schedule(*sorted((files[name] for name in lists), key=likeness_to_schedule, reverse=True))
    order.view["left_out"] += [str(order.reworded(note)) for note in schedule.notes]
    return schedule.event, lists


def _load(
    order: Order, files: Mapping[str, Path], event: dict[str, Any], sources: list[str], games: Mapping[str, str]
) -> None:
    """It starts a draft of its own. Its sources are not kept, since a schedule may hold people's addresses."""
    stock = {name: order.form[name] for name in ("paper", "seed") if name in order.form}
    order.form.clear()
    order.form.update(stock | event_form.to_form(event, {name: known for known, name in games.items()}))
    order.use_files("")
    order.outcome.starts_draft = True
    is_packet = bool(event.get("packet"))
    unwanted = {*sources, *([] if is_packet else [RECORD])}
    kept = {
        n: path for n, path in files.items() if n not in unwanted and not (is_packet and uploads.PRINTED.fullmatch(n))
    }
    if kept:
        order.keep_files(kept)


def _name_in_draft(order: Order, name: str) -> str:
    """A packet keeps its handouts in folders, where a corrected copy has to go."""
    same = [own for own in handout_labels(order) if own.endswith(f"/{name}")]
    if name in order.paths or not same:
        return name
    if len(same) > 1:
        order.refuse("files", f"Several handouts are called {name}. Press Replace beside the one that you mean.")
    return same[0]


def _add_beside(order: Order, files: Mapping[str, Path]) -> None:
    """A game, or files that the event names and lacks, or corrected copies of those that it has."""
    old, named = order.paths, {text for texts in order.form.values() for text in texts}
    if "game.yaml" in files:
        title = generator.load_game(files["game.yaml"].parent).title
        files = {f"games/{uploads.safe_name(title).replace('/', '-')}/{name}": path for name, path in files.items()}
    is_game = any(name.endswith("/game.yaml") for name in files)
    files = files if is_game else {_name_in_draft(order, name): path for name, path in files.items()}
    usable = {name: path for name, path in files.items() if is_game or is_handout(name) or name in named}
    if not usable:
        order.refuse("files", f"This page cannot use {', '.join(list(files)[:5]) or 'those files'}. Choose {_WANTED}.")
    order.keep_files(old | usable)
    said = {
        "Left out, as this page has no use for it": [name for name in files if name not in usable],
        "Replaced": [] if is_game else [name for name in usable if name in old],
        "Ready to tick among a table's handouts": [] if is_game else [n for n in usable if n not in {*old, *named}],
    }
    order.view["left_out"] += [f"{words}: {', '.join(names[:5])}." for words, names in said.items() if names]
    if is_game:
        order.view["left_out"].append("That game is now in each table's menu.")
