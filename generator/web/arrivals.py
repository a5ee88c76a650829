"""Files that have just been handed over, and how they join those that a draft has."""

from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

Kind = Callable[[str], bool]  # is a file of this name of that kind?


class Arrival(NamedTuple):
    files: dict[str, Path]
    purpose: str  # the data-for of the control that took them


def ending_in(*endings: str) -> Kind:
    return lambda name: name.lower().endswith(endings)


def joined(
    old: Mapping[str, Path], new: Mapping[str, Path], main: Sequence[Kind], extra: Kind, copies: bool = False
) -> tuple[dict[str, Path], list[str]]:
    """The files to keep, and the new ones that are of no kind. New files of a `main` kind replace all of that kind."""
    unusable = [name for name in new if not any(kind(name) for kind in (*main, extra))]
    if copies:
        new = {name if name in unusable else _place_of(name, old): path for name, path in new.items()}
    replaced = [kind for kind in main if any(kind(name) and not (copies and name in old) for name in new)]
    files = {name: path for name, path in old.items() if not any(kind(name) for kind in replaced)}
    return files | {name: path for name, path in new.items() if name not in unusable}, unusable


def _place_of(name: str, old: Collection[str]) -> str:
    """A file that is chosen by itself has lost its folder, which the one file of that name still has."""
    same = [each for each in old if each.endswith(f"/{name}")]
    return same[0] if len(same) == 1 and name not in old else name
