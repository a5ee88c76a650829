"""The folder in which the API finds an event's file, and all that it may name."""

import os
import shutil
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from generator.web import loaded_games, uploads
from generator.web.messages import PREVIEW
from generator.web.order import Order

SAVED = (".yaml", ".yml", ".json")
# This worker's one folder for previews, with a digest of each file in it. Most are the same at the next edit.
_last_preview: dict[Path, dict[str, bytes]] = {}


def gather(order: Order, text: str, files: Mapping[str, uploads.File], workbench: bool) -> Path:
    """Gives the event's file, which has that `text`."""
    game = order.ticket.workbench if workbench else None
    files = {name: file for name, file in files.items() if not (game and name.startswith(f"{game.name}/"))}
    files = files | {"event.yaml": text.encode()}
    wanted = {name: uploads.digest(file) for name, file in files.items()}
    there: dict[str, bytes] = {}
    if order.action == PREVIEW:
        order.source = _preview_folder(order, wanted, game)
        there = _last_preview.pop(order.source, {})
        while _last_preview:
            shutil.rmtree(_last_preview.popitem()[0], ignore_errors=True)
    if not (there and order.source.is_dir()):
        there = {}
        _start(order.source, game)
    for name in there.keys() - wanted.keys():
        (order.source / name).unlink(missing_ok=True)
    for name in (name for name in wanted if wanted[name] != there.get(name)):
        (path := order.source / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(file if isinstance(file := files[name], bytes) else file.read_bytes())
    if order.action == PREVIEW:
        _last_preview[order.source] = wanted
    return order.source / "event.yaml"


def _start(folder: Path, game: Path | None) -> None:
    shutil.rmtree(folder, ignore_errors=True)  # from a try with files that were turned away
    folder.mkdir(parents=True)
    if game:
        unwanted = shutil.ignore_patterns(*loaded_games.NOT_THE_GAME)
        shutil.copytree(game, folder / game.name, symlinks=True, ignore=unwanted)


def _preview_folder(order: Order, digests: Mapping[str, bytes], game: Path | None) -> Path:
    """Previews remember pictures and handouts by path, so this is the same for as long as those are."""
    others = sorted(pair for pair in digests.items() if not pair[0].lower().endswith(SAVED))
    stamp = loaded_games.stamp(game) if game else ""
    return order.folder.with_name(f"preview-{os.getpid()}-{sha256(repr((others, stamp)).encode()).hexdigest()[:16]}")
