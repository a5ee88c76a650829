"""A packet for some tables of one game, and its ZIP, which the Event page shares."""

from collections.abc import Iterable
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

import generator
from generator import Packet, Place, Problem, limits
from generator.web import loaded_games
from generator.web.messages import FORM_ONLY, PREVIEW, Download
from generator.web.order import Order, file_name
from generator.web.pages.event_folder import gather


def quick(order: Order) -> None:
    order.seed()
    order.stock()
    game, players = order.game(), order.number("players", 6, 1, limits.PLAYERS)
    tables, level = order.number("tables", 1, 1, limits.TABLES), order.level(game)
    if order.action not in (FORM_ONLY, PREVIEW):
        table = {"game": file_names(order).get(order.text("game"), game.id), "players": players}
        data = {"seed": order.seed(), **order.stock()}
        data["tables"] = [table | ({} if level is None else {"level": level}) for _ in range(tables)]
        path = gather(order, generator.event_text(data), {}, order.text("game") == loaded_games.WORKBENCH)
        economy, short = bool(order.text("economy")), bool(order.text("short"))
        made = generator.packet(path, economy=economy, short_adventures=short, confined=True, progress=order.progress)
        pack(order, made, game.id)


def file_names(order: Order) -> dict[str, str]:
    """An event file names the workbench's game by a copy that travels with it."""
    return {loaded_games.WORKBENCH: f"./{order.ticket.workbench.name}"} if order.ticket.workbench else {}


def notes_of(order: Order, packet: Packet, notes: Iterable[Problem]) -> list[str]:
    """The user never sees the event's file, so its lines are left out."""
    event = str(packet.source / "event.yaml")
    return [str(order.reworded(note._replace(place=Place()) if note.place.file == event else note)) for note in notes]


def pack(order: Order, packet: Packet, name: str) -> None:
    """The packet's folder as one download, then each of its main PDFs alone, and those to print again."""
    order.progress(0, 0)
    order.outcome.notes = notes_of(order, packet, packet.notes)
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
