"""The icons, colours and pictures that a file asks for. Nothing is ever fetched."""

import re
from collections.abc import Iterable
from pathlib import Path

from generator.colors import hex_color
from generator.errors import Kind, Place, Problem, RuinpressError, did_you_mean, mistake, quoted
from generator.icons import icon_names
from generator.markup.links import PICTURE_FILE
from generator.names import slug
from generator.reading.files import inside, is_file

_REMOTE = re.compile(r"[a-z][a-z0-9+.-]+://|//|data:", re.IGNORECASE)
_NOTES = 5  # of one kind: a database may name a remote picture on every card


def looks_like_picture(name: str) -> bool:
    return bool(PICTURE_FILE.search(name) or _REMOTE.match(name))


class Artwork:
    def __init__(self, folder: Path, from_tool: bool = False) -> None:
        self.folder, self.from_tool = folder, from_tool
        kinds = ("icon", "colour", "remote", "second", "missing")
        self.passed_over: dict[str, dict[str, Place]] = {kind: {} for kind in kinds}

    def icon(self, name: str, place: Place) -> str:
        if name and slug(name) not in icon_names():
            self.passed_over["icon"].setdefault(name, place)
            return ""
        return slug(name)

    def color(self, name: str, place: Place) -> str:
        color = hex_color(name) if name else ""
        if name and not color:
            self.passed_over["colour"].setdefault(name, place)
        return color

    def picture(self, names: Iterable[str], place: Place) -> Path | None:
        """The first of `names` that is a file."""
        found = None
        for name in filter(None, names):
            if _REMOTE.match(name) or found:
                self.passed_over["second" if found else "remote"].setdefault(name, place)
                continue
            try:
                found = self._file(name, place)
            except RuinpressError:
                if not self.from_tool:
                    raise
                self.passed_over["missing"].setdefault(name, place)
        return found

    def _file(self, name: str, place: Place) -> Path:
        if not is_file(path := inside(self.folder, name, place)):
            hint = "Put it in the card file's folder, or leave pictures out with --map ignore=COLUMN."
            raise mistake(f"There is no picture {quoted(name)}.", hint, place, Kind.MISSING_PICTURE)
        return path

    def notes(self) -> list[Problem]:
        notes = []
        for kind, names in self.passed_over.items():
            notes += [Problem(_note(kind, name), place=place) for name, place in list(names.items())[:_NOTES]]
            if len(names) > _NOTES:
                notes[-1] = notes[-1]._replace(hint=f"The same goes for {len(names) - _NOTES:,} more.")
        return notes


def _note(kind: str, name: str) -> str:
    if kind == "remote":
        return f"Left out the picture {quoted(name)}: nothing is fetched. Save it in the card file's folder to use it."
    if kind == "missing":
        return f"Left out the picture {quoted(name)}, which is not in the card file's folder. Copy it there to use it."
    if kind == "second":
        return f"Left out the picture {quoted(name)}: a card has room for one."
    hint = did_you_mean(name, sorted(icon_names())) if kind == "icon" else 'Use a name such as "teal", or "#225577".'
    return f"There is no {kind} called {quoted(name)}, so we chose one. {hint}"
