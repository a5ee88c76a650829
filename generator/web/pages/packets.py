"""Packets: for some tables of one game, or for an event that is edited table by table."""

import re
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import generator
from generator import Packet, Place, Problem, RuinpressError, limits
from generator.games.event import is_pdf_or_picture
from generator.games.schedule.reader import SPREADSHEETS, likeness_to_schedule
from generator.web import loaded_games
from generator.web.messages import FORM_ONLY, PREVIEW, Download
from generator.web.order import SOURCE, Order, Stopped, file_name
from generator.web.pages import event_form

_HANDOUT = re.compile(r"\.(pdf|png|jpe?g|md)$", re.IGNORECASE)
_PRINTED = re.compile(
    r"(tables/\d+-|(reprints|previous)/.*)?(job-ticket|paper|cardstock|schedule|signs|running-orders)\.pdf"
)  # in a packet's folder that is loaded again


def quick(order: Order) -> None:
    order.seed()
    order.stock()
    game, players = order.game(), order.number("players", 6, 1, limits.PLAYERS)
    tables, level = order.number("tables", 1, 1, limits.TABLES), order.level(game)
    if order.action not in (FORM_ONLY, PREVIEW):
        table = {"game": _file_names(order).get(order.text("game"), game.id), "players": players}
        data = {"seed": order.seed(), **order.stock()}
        data["tables"] = [table | ({} if level is None else {"level": level}) for _ in range(tables)]
        path = _gather(order, generator.event_text(data), order.text("game") == loaded_games.WORKBENCH)
        economy, short = bool(order.text("economy")), bool(order.text("short"))
        made = generator.packet(path, economy=economy, short_adventures=short, confined=True, progress=order.progress)
        _pack(order, made, game.id)


def event(order: Order) -> None:
    handouts = [name for name in order.files if _HANDOUT.search(name) and not _PRINTED.fullmatch(name)]
    order.view |= {"parts": generator.PARTS, "tables": 0, "handouts": handouts[:50]}
    order.view["character_files"] = [(name, name) for name in handouts[:50] if is_pdf_or_picture(name)]
    order.view |= {"other_game": event_form.OTHER_GAME, "most_players": limits.PLAYERS}
    if order.take("load"):
        try:
            _load(order)
        except Stopped:  # the tables that were typed still have to be shown
            _lay_tables(order)
            raise
    tables = _lay_tables(order)
    text = generator.event_text(event_form.from_form(order, tables, _file_names(order)))
    if order.action == FORM_ONLY:
        return
    path = _gather(order, text, any(order.text(f"t{n + 1}.game") == loaded_games.WORKBENCH for n in range(tables)))
    name = order.text("title") or "event"
    if order.action == "yaml":
        _explained(order, path, lambda: generator.read_event(path))
        order.outcome.downloads = [Download(path.replace(order.folder / f"{file_name(name)}.yaml"))]
    elif order.action == PREVIEW:
        _explained(order, path, lambda: _preview(order, path, tables))
    else:
        _explained(
            order, path, lambda: _pack(order, generator.packet(path, confined=True, progress=order.progress), name)
        )


def _file_names(order: Order) -> dict[str, str]:
    """An event file names the workbench's game by a copy that travels with it."""
    return {loaded_games.WORKBENCH: f"./{order.ticket.workbench.name}"} if order.ticket.workbench else {}


def _load(order: Order) -> None:
    with order.blaming("files"):
        paths = order.uploaded(".yaml", ".yml", *SPREADSHEETS)
        games = [path.parent for path in paths if path.name == "game.yaml"]
        games = [folder for folder in games if not (folder / "event.yaml").is_file()]
        paths = [path for path in paths if not any(map(path.is_relative_to, games))] or paths
        events = [path for path in paths if path.suffix.lower() not in SPREADSHEETS]
        data = _first_event(events) if events else _schedule(order, paths)
    loaded = event_form.to_form(data, {v: k for k, v in _file_names(order).items()})
    loaded["files"] = order.form["files"]
    order.form.clear()
    order.form.update(loaded)


def _first_event(paths: list[Path]) -> dict[str, Any]:
    errors = []
    for path in sorted(paths, key=lambda path: (path.name != "event.yaml", len(path.parts))):
        try:
            return generator.read_event(path)
        except RuinpressError as error:
            errors.append(error)
    raise errors[0]


def _schedule(order: Order, paths: list[Path]) -> dict[str, Any]:
    """A second spreadsheet lists its players."""
    if len(paths) > 2:
        order.refuse("files", "Choose one schedule, and at most one list of its players.")
    schedule = generator.read_schedule(*sorted(paths, key=likeness_to_schedule, reverse=True))
    order.show_notes(schedule.notes)
    return schedule.event


def _lay_tables(order: Order) -> int:
    """Remove a table if asked, and start each new one like the one before, or like the first screen's."""
    tables = order.number("tables", 1, 1, limits.TABLES)
    if order.text("remove") and tables > 1:
        form = event_form.without_table(order.form, order.number("remove", 1, 1, tables))
        order.form.clear()
        order.form.update(form | {"tables": [str(tables := tables - 1)]})
    order.take("remove")
    like = {"game": order.text("game", order.game_names[0]), "players": order.take("players") or "6"}
    for number in range(1, tables + 1):
        if f"t{number}.game" not in order.form:
            order.text(f"t{number}.level", order.text("level"))
        like = {name: order.text(f"t{number}.{name}", text) for name, text in like.items()}
    order.follow(order.text("t1.game"))
    order.view |= {"tables": tables, "full": tables == limits.TABLES}
    order.seed()
    order.stock()
    return tables


def _gather(order: Order, text: str, workbench: bool) -> Path:
    """A folder with the event's file and all that it may name."""
    (source := order.folder / SOURCE).mkdir(parents=True)
    if order.batch:
        shutil.copytree(order.batch, source, dirs_exist_ok=True)
    if workbench and (game := order.ticket.workbench):
        unwanted = shutil.ignore_patterns(*loaded_games.NOT_THE_GAME)
        shutil.rmtree(source / game.name, ignore_errors=True)
        shutil.copytree(game, source / game.name, symlinks=True, ignore=unwanted)
    (path := source / "event.yaml").write_text(text, encoding="utf-8")
    return path


def _explained(order: Order, path: Path, work: Callable[[], object]) -> None:
    """The user never sees the file, so its lines are traced back to their fields."""
    try:
        work()
    except RuinpressError as error:
        text = path.read_text(encoding="utf-8")
        for problem in error.problems:
            if problem.place.file == str(path):
                order.note(event_form.field_at(text, problem.place.line), [problem._replace(place=Place())])
            else:
                order.note("", [problem])


def _as_note(order: Order, path: Path, note: Problem) -> str:
    return str(order.reworded(note._replace(place=Place()) if note.place.file == str(path) else note))


def _preview(order: Order, path: Path, tables: int) -> None:
    table = min(order.number("show", 1, 1, limits.TABLES), tables)
    stock = order.choice("stock", ("paper", "cardstock", "signs", "schedule"))
    only, parts = None if stock == "schedule" else f"#{table}", [stock] if stock in ("signs", "schedule") else []
    packet = generator.packet(path, confined=True, only=only, parts=parts, progress=order.progress)
    printouts = packet.printouts
    order.view["notes"] = [*order.view.get("notes", ()), *(_as_note(order, path, note) for note in packet.notes)]
    order.form["show"] = [str(table)]
    order.preview(printouts[max(printouts, key=lambda name: stock in name)])


def _pack(order: Order, packet: Packet, name: str) -> None:
    """The packet's folder as one download, then each of its main PDFs alone."""
    order.progress(0, 0)
    written = packet.save(folder := packet.source.parent)
    if not any(game.folders[0].is_relative_to(packet.source) for game in packet.games):
        shutil.rmtree(packet.source)
    stem = file_name(name, "packet", packet.seed)
    with ZipFile(bundle := order.folder / f"{stem}.zip", "w") as archive:
        for path in sorted(folder.rglob("*")):
            if path.is_file() and not path.is_symlink():
                archive.write(path, stem / path.relative_to(folder))
    loose = [Download(*each) for each in written if each.pages and each.path.parent == folder]
    order.outcome.downloads = [Download(bundle, advice="Everything, with a file for each table."), *loose]
