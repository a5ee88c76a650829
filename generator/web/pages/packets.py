"""A packet for some tables of one game, and what the Event page shares with it: gathering files, and the ZIP."""

import os
import shutil
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

import generator
from generator import Packet, limits
from generator.web import loaded_games, uploads
from generator.web.messages import FORM_ONLY, PREVIEW, Download
from generator.web.order import Order, file_name

SAVED = (".yaml", ".yml", ".json")


def quick(order: Order) -> None:
    order.seed()
    order.stock()
    game, players = order.game(), order.number("players", 6, 1, limits.PLAYERS)
    tables, level = order.number("tables", 1, 1, limits.TABLES), order.level(game)
    if order.action not in (FORM_ONLY, PREVIEW):
        table = {"game": file_names(order).get(order.text("game"), game.id), "players": players}
        data = {"seed": order.seed(), **order.stock()}
        data["tables"] = [table | ({} if level is None else {"level": level}) for _ in range(tables)]
        path = gather(order, generator.event_text(data), order.text("game") == loaded_games.WORKBENCH)
        economy, short = bool(order.text("economy")), bool(order.text("short"))
        made = generator.packet(path, economy=economy, short_adventures=short, confined=True, progress=order.progress)
        pack(order, made, game.id)


def file_names(order: Order) -> dict[str, str]:
    """An event file names the workbench's game by a copy that travels with it."""
    return {loaded_games.WORKBENCH: f"./{order.ticket.workbench.name}"} if order.ticket.workbench else {}


def gather(order: Order, text: str, workbench: bool) -> Path:
    """A folder with the event's file and all that it may name."""
    if order.action == PREVIEW:
        order.source = _preview_folder(order)
    shutil.rmtree(source := order.source, ignore_errors=True)  # from a try with files that were turned away
    source.mkdir(parents=True)
    if order.batch:
        shutil.copytree(order.batch, source, copy_function=shutil.copyfile, dirs_exist_ok=True)
    if workbench and (game := order.ticket.workbench):
        unwanted = shutil.ignore_patterns(*loaded_games.NOT_THE_GAME)
        shutil.rmtree(source / game.name, ignore_errors=True)
        shutil.copytree(game, source / game.name, symlinks=True, ignore=unwanted)
    (path := source / "event.yaml").write_text(text, encoding="utf-8")
    return path


def _preview_folder(order: Order) -> Path:
    """Previews remember pictures and handouts by path, so this is the same for as long as those are."""
    files = [(name, uploads.digest(path)) for name, path in order.paths.items() if not name.lower().endswith(SAVED)]
    stamp = loaded_games.stamp(order.ticket.workbench) if order.ticket.workbench else ""
    return order.folder.with_name(f"preview-{os.getpid()}-{sha256(repr((files, stamp)).encode()).hexdigest()[:16]}")


def pack(order: Order, packet: Packet, name: str) -> None:
    """The packet's folder as one download, then each of its main PDFs alone, and those to print again."""
    order.progress(0, 0)
    written = packet.save(folder := packet.source.parent)
    games = [game.folders[0] for game in packet.games]
    paths = (p for p in folder.rglob("*") if not p.is_relative_to(packet.source) or any(map(p.is_relative_to, games)))
    bundle = _zipped(order.folder / f"{file_name(name, 'packet', packet.seed)}.zip", folder, paths)
    order.outcome.downloads = [Download(bundle, advice="Everything, with a file for each table.")]
    order.outcome.downloads += [Download(*each) for each in written if each.pages and each.path.parent == folder]
    for path, pages, advice in (each for each in written if each.path.parent == folder / "reprints"):
        order.outcome.downloads.append(
            Download(path, pages, f"Only what has changed since the last download. {advice}")
        )


def _zipped(bundle: Path, folder: Path, paths: Iterable[Path]) -> Path:
    with ZipFile(bundle, "w") as archive:
        for path in sorted(paths):
            if path.is_file() and not path.is_symlink():
                packing = ZIP_STORED if path.suffix == ".pdf" else ZIP_DEFLATED
                archive.write(path, bundle.stem / path.relative_to(folder), packing)
    return bundle
