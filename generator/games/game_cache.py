"""Games, kept in the cache once they are read and checked. That takes a third of a short job."""

import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from generator import cache, limits
from generator.dice.parsing import learn_trees, with_its_trees
from generator.games.game import Game
from generator.names import PICTURE_ENDINGS
from generator.resources import GAMES, TEMPLATES

_CODE = Path(__file__).parent.parent
_OUR_MODULES = ("generator.games.", "generator.dice.", "generator.reading.located", "generator.errors")
_OTHER_CLASSES = ("PosixPath", "WindowsPath", "Fraction", "object", "int", "str", "bool")
_NOT_READ = (".pdf", ".ttf", *PICTURE_ENDINGS)  # until something is printed
_MOST_IN_MEMORY = 8
_in_memory: dict[tuple[str, bytes], Game] = {}  # with their compiled formulas, for a program that loads one again


def _is_part_of_a_game(module: str, name: str) -> bool:
    is_standard = module.partition(".")[0] in ("pathlib", "fractions", "builtins") and name in _OTHER_CLASSES
    return is_standard or module.startswith(_OUR_MODULES)


def remembered(folder: Path, load: Callable[[], Game]) -> Game:
    """Each folder has one entry, which starts with a digest of all that the game was made from."""
    name = sha256(os.fsencode(f"game {folder} {folder.resolve()}")).hexdigest()
    if (digest := _digest(folder)) is None:
        return load()
    game = _in_memory.pop((name, digest), None) or _from_the_cache(name, digest, load)
    _in_memory[name, digest] = game  # the latest used is last
    if len(_in_memory) > _MOST_IN_MEMORY:
        del _in_memory[next(iter(_in_memory))]
    return game


def _from_the_cache(name: str, digest: bytes, load: Callable[[], Game]) -> Game:
    data = cache.recall(name) or b""
    match cache.unpickled(data[len(digest) :], _is_part_of_a_game) if data.startswith(digest) else None:
        case (Game() as game, dict(trees)):
            learn_trees(trees)
        case _:
            game, trees = with_its_trees(load)
            with suppress(RecursionError):
                cache.keep(name, digest + pickle.dumps((game, trees)))
    return game


def _digest(folder: Path) -> bytes | None:
    """Of our code, our labels and the shipped games by their dates, and of a user's game by its contents."""
    paths = [str(TEMPLATES / "labels.yaml"), *map(str, _CODE.glob("*.py"))]
    for top in (GAMES, *(_CODE / name for name in ("games", "dice", "reading", "markup", "maps"))):
        paths += [f"{root}/{name}" for root, _, names in os.walk(top) for name in names if not name.endswith(".pyc")]
    stamps = sorted((path, (stat := os.stat(path)).st_mtime_ns, stat.st_size) for path in paths)  # noqa: PTH116
    try:
        own = [] if folder.parent == GAMES else _contents(folder)
    except OSError:
        return None
    return None if own is None else sha256(repr((sys.version, stamps, own)).encode(errors="replace")).digest()


def _contents(folder: Path) -> list[tuple[str, bytes]] | None:
    """None if the folder holds links, or so much that it is quicker to read the game again."""
    found, waiting, count, size = [], [folder], 0, 0
    while waiting:
        for path in waiting.pop().iterdir():
            if (count := count + 1) > limits.GAME_FILES or path.is_symlink():
                return None
            if path.is_dir() and path.name != ".git":
                waiting.append(path)
            elif path.is_file() and path.suffix.lower() not in _NOT_READ:
                if (size := size + path.stat().st_size) > limits.FILE_BYTES:
                    return None
                found.append((str(path), sha256(path.read_bytes()).digest()))
    return sorted(found)
