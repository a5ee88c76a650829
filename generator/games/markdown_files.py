"""Put the Markdown files that a game's pages name in their place, as if their text had been typed there."""

import re
from pathlib import Path
from typing import Any

from generator import limits
from generator.errors import Problem, RuinpressError, mistake, quoted
from generator.games.markdown_sections import Lines, read_lines, sections
from generator.names import key
from generator.reading.files import inside, read_text
from generator.reading.located import Fields, Items, Scalar, place_of, placed

_ENDINGS = (".md", ".markdown", ".txt")
_FILE_NAME = re.compile(r"[^\n<>]*\w\.[A-Za-z]{2,8}")  # other text under "File" is a section of that title
_PAGES_INSIDE = {"loot": "tables", "adventure": "page", "long_adventure": "page", "sheet": "back"}


def expand_markdown_files(layer: Fields, home: Path, problems: list[Problem]) -> None:
    """Changes `layer`, which is what the folder `home` says."""
    files = _Files(home, problems)
    for name, value in layer.items():
        if key(name) in ("rules", "reference"):
            layer[name] = files.pages(value)
        elif key(name) in _PAGES_INSIDE and isinstance(value, dict):
            for inner in value:
                if key(inner) == _PAGES_INSIDE[key(name)]:
                    value[inner] = files.pages(value[inner])


def _names_a_file(name: str, value: Any) -> bool:
    return key(name) == "file" and isinstance(value, str) and bool(_FILE_NAME.fullmatch(value))


def _is_markdown_name(value: Any) -> bool:
    """A file's name by itself, without file: before it."""
    return isinstance(value, str) and bool(re.fullmatch(r"[^\s<>]+\.(?:md|markdown)", value, re.IGNORECASE))


def _part(lines: Lines) -> Fields:
    return placed(Fields(markdown=placed(Items(lines), lines[0].place)), lines[0].place)


def _changed(title: Scalar, lines: Lines, change: Any) -> Any:
    """A section that is typed as well replaces the file's, or just gives it an icon or columns."""
    section = placed(Fields(body=[_part(lines)]), title.place)
    if isinstance(change, dict) and "body" not in map(key, change):
        return placed(Fields(change | section), place_of(change))
    return section if change is None else change


class _Files:
    def __init__(self, home: Path, problems: list[Problem]) -> None:
        self.home, self.problems = home, problems

    def pages(self, pages: Any) -> Any:
        if _is_markdown_name(pages):
            pages = placed(Fields(file=pages), place_of(pages))
        if not isinstance(pages, dict):
            return pages
        typed = {name: self._section(value) for name, value in pages.items() if not _names_a_file(name, value)}
        in_file = [
            section for name, value in pages.items() if name not in typed for section in sections(self._lines(value))
        ]
        titles = {key(title) for title, _ in in_file}
        changes = {key(name): section for name, section in typed.items() if key(name) in titles}
        found = placed(Fields(), place_of(pages))
        for name in pages:
            if name not in typed:
                found |= {title: _changed(title, lines, changes.pop(key(title), None)) for title, lines in in_file}
            elif key(name) not in titles:
                found[name] = typed[name]
        return found

    def _section(self, section: Any) -> Any:
        if not isinstance(section, dict):
            return self._body(section)
        found = placed(Fields(), place_of(section))
        for name, value in section.items():
            if key(name) == "file" and "body" in map(key, section):
                hint = "Put - file: and its name among the body's parts."
                self.problems.append(Problem("A section cannot have both a file and a body.", hint, place_of(name)))
            elif key(name) == "file":
                found["body"] = self._file_parts(value)
            else:
                found[name] = self._body(value) if key(name) in ("body", "add") else value
        return found

    def _body(self, body: Any) -> Any:
        if _is_markdown_name(body):
            return self._file_parts(body)
        if isinstance(body, dict) and list(map(key, body)) == ["file"]:
            return self._file_parts(*body.values())
        if not isinstance(body, list):
            return body
        parts = placed(Items(), place_of(body))
        for part in body:
            is_file = isinstance(part, dict) and list(map(key, part)) == ["file"]
            parts += self._body(part) if is_file else [part]
        return parts

    def _file_parts(self, name: Any) -> list[Fields]:
        """A whole file as one section's body. That has its own title, so the file's is left out."""
        lines = [line for _, own in sections(self._lines(name), one_section=True) for line in own]
        return [_part(lines)] if lines else []

    def _lines(self, name: Any) -> Lines:
        place = place_of(name)
        try:
            if not (isinstance(name, str) and name.lower().endswith(_ENDINGS)):
                raise mistake(f"{quoted(name)} is not a Markdown file.", "Name one file that ends in .md.", place)
            path = inside(self.home, name, place)
            text = read_text(path, place)
            limits.within(len(text), limits.TEXT_LENGTH, f"characters in {name}", place)
            lines = read_lines(text, str(path))
            if not any(line.strip() for line in lines):
                raise mistake(f"{quoted(name)} has nothing to print.", "Check that it was saved.", place)
        except RuinpressError as error:
            self.problems += error.at(place).problems
            return []
        return lines
