"""The rows of a CSV or TSV file, whichever mark separates its cells."""

import csv
import io
import re
from collections import Counter
from pathlib import Path

from generator import limits
from generator.errors import Place, RuinpressError, mistake, quoted
from generator.reading.files import read_text
from generator.reading.located import Items
from generator.reading.rows import add_row

_QUOTED_CELL = re.compile(r'(?<![^,;\t|\n ])"(?:[^"]++|"")*+"(?![^,;\t|\n ])')
_SEP_LINE = re.compile(r'"?sep=(.)"?[,;\t ]*(?=\n)', re.IGNORECASE)


def csv_rows(path: Path, notes: list[str]) -> list[Items]:
    return parse_csv(read_text(path, notes=notes), str(path), "\t" if path.suffix.lower() == ".tsv" else ",")


def refuse_binary(text: str, file: str) -> None:
    if "\0" in text:
        place = Place(file, text.count("\n", 0, text.index("\0")) + 1)
        hint = "Delete the NUL character from this line, or save the file as CSV in UTF-8."
        raise mistake("This is not a text file that we can read.", hint, place)


def parse_csv(text: str, file: str, usual_separator: str = ",") -> list[Items]:
    refuse_binary(text, file)
    if stated := _SEP_LINE.match(text):
        separator, text = stated[1], text[stated.end() :]
    else:
        separator = _separator(text) or usual_separator
    if '" ' in text and separator != " ":  # the csv module allows spaces before a quoted cell, but not after
        text = re.sub(rf"({_QUOTED_CELL.pattern})(?: ++(?![^{re.escape(separator)}\n]))?", r"\1", text)
    try:
        return _split(text, separator, file)
    except RuinpressError:
        # Many programs write tabs without quoting, so a cell may simply begin with speech.
        if separator != "\t" or any(cell.count('"') % 2 for cell in re.findall(r'(?m)(?:^|\t)"[^\t\n]*', text)):
            raise
        return _split(text, separator, file, quotes=False)


def _separator(text: str) -> str:
    """The mark on the most lines, the same number of times. csv.Sniffer is misled by titles and by prose."""
    lines = [line for line in _QUOTED_CELL.sub("x", text[:50_000]).split("\n") if line.strip()][:200]

    def score(mark: str) -> tuple[int, bool, int]:
        counts = Counter(line.count(mark) for line in lines if mark in line)
        usual, agreeing = counts.most_common(1)[0] if counts else (0, 0)
        return counts.total() + agreeing, mark == "\t", usual

    best = max("\t;,|", key=score)
    return best if sum(best in line for line in lines) >= min(2, len(lines)) else ""


def _split(text: str, separator: str, file: str, quotes: bool = True) -> list[Items]:
    rows: list[Items] = []
    line, seen = 1, 0
    try:
        reader = csv.reader(io.StringIO(text), delimiter=separator, strict=True, skipinitialspace=separator != " ",
                            quoting=csv.QUOTE_MINIMAL if quotes else csv.QUOTE_NONE)  # fmt: skip
        for cells in reader:
            seen = limits.within(seen + len(cells), limits.CELLS, "cells", Place(file, line))
            add_row(rows, cells, Place(file, line))
            line = reader.line_num + 1
    except (csv.Error, ValueError) as error:
        fault = "is too long, or its quote is never closed" if "limit" in str(error) else "has a broken quote"
        start = quoted(text.split("\n")[line - 1])
        hint = 'End a quoted cell with ", and write a quote inside it as "".'
        raise mistake(f"A cell in the row {start} {fault}.", hint, Place(file, line)) from None
    return rows
