"""Files that have just been handed over, and how they join those that a draft has."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

Kind = Callable[[str], bool]  # is a file of this name of that kind?


class Arrival(NamedTuple):
    files: dict[str, Path]
    purpose: str  # the data-for of the control that took them


def ending_in(*endings: str) -> Kind:
    return lambda name: name.lower().endswith(endings)


def joined(
    old: Mapping[str, Path], new: Mapping[str, Path], main: Sequence[Kind], extra: Kind
) -> tuple[dict[str, Path], list[str]]:
    """The files to keep, and the new ones that are of no kind. New files of a `main` kind replace all of that kind."""
    replaced = [kind for kind in main if any(map(kind, new))]
    unusable = [name for name in new if not any(kind(name) for kind in (*main, extra))]
    files = {name: path for name, path in old.items() if not any(kind(name) for kind in replaced)}
    return files | {name: path for name, path in new.items() if name not in unusable}, unusable
