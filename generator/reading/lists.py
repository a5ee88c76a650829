"""A YAML or JSON list, read a few entries at a time so that a long one takes little memory."""

import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from generator import limits
from generator.errors import Place
from generator.reading.files import read_lines
from generator.reading.json_file import parse_json
from generator.reading.yaml_file import parse_yaml

_ENTRY = re.compile(r"-\s")
_BEFORE_THE_DATA = re.compile(r"\s*(#.*|---\s*)?\n?")
_ANCHOR = re.compile(r"[-:\[,]\s+&[\w-]+\s")


class Section(NamedTuple):
    """Some whole entries, and their text as it stands in the file."""

    text: str
    data: Any

    @property
    def entries(self) -> list[Any]:
        return self.data if isinstance(self.data, list) else [self.data] if self.data != "" else []


def is_json(path: Path) -> bool:
    return path.suffix.lower() == ".json"


def read_sections(path: Path) -> Iterator[Section]:
    """One for each entry of a list that is laid out as we write it. Any other file is one section."""
    first_line, size, lines = 1, 0, list[str]()
    for line, starts_entry in (_json_lines if is_json(path) else _yaml_lines)(read_lines(path)):
        if starts_entry:
            yield _section(path, "".join(lines), first_line, last=False)
            first_line, size, lines = first_line + len(lines), 0, []
        lines.append(line)
        if (size := size + len(line)) > limits.FILE_BYTES:
            limits.within(size, limits.FILE_BYTES, "bytes in one entry", Place(str(path), first_line))
    yield _section(path, "".join(lines), first_line, last=True)


def _section(path: Path, text: str, first_line: int, last: bool) -> Section:
    if not is_json(path):
        return Section(text, parse_yaml(text, str(path), first_line=first_line))
    whole = text if first_line == 1 else f"[{text}"
    whole = whole if last else whole.removesuffix(",\n") + "]"
    return Section(text, parse_json(whole, str(path), first_line))


def _yaml_lines(lines: Iterator[str]) -> Iterator[tuple[str, bool]]:
    """Each line, and whether a later entry starts there. Entries after an anchor may need it, so they stay with it."""
    for line in lines:
        yield line, False
        if not _BEFORE_THE_DATA.fullmatch(line):
            break
    else:
        return
    divisible = bool(_ENTRY.match(line)) and not _ANCHOR.search(line)
    for line in lines:
        yield line, divisible and bool(_ENTRY.match(line))
        if line.startswith("---") or ("&" in line and _ANCHOR.search(line)):
            divisible = False


def _json_lines(lines: Iterator[str]) -> Iterator[tuple[str, bool]]:
    first, second, before = next(lines, ""), next(lines, ""), ""
    ours = first == "[{\n" and second.startswith(' "')  # only then is a bracket at the margin an entry's own
    for line in chain([first, second], lines):
        yield line, ours and (before, line) == ("},\n", "{\n")
        before = line
