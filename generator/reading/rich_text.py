"""A cell's runs of styled text as one string, with <b> and <i> around what stands out."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_LINE_WORDS = re.compile(r"\S(?:.*\S)?")


class Emphasis(NamedTuple):
    bold: bool = False
    italic: bool = False
    struck: bool = False
    raised: bool = False


class Run(NamedTuple):
    text: str
    font: Emphasis


def tagged(runs: Sequence[Run]) -> str:
    """A style that the whole cell has, as a heading does, is the sheet's look and not emphasis."""
    if len(runs) == 1:
        return runs[0].text
    fonts = [run.font for run in runs if run.text.strip()]
    all_bold, all_italic = all(font.bold for font in fonts), all(font.italic for font in fonts)

    def tags(run: Run) -> tuple[str, str]:
        opening, closing = "", ""
        if run.font.bold and not all_bold:
            opening, closing = "<b>", "</b>"
        if run.font.italic and not all_italic:
            opening, closing = f"{opening}<i>", f"</i>{closing}"
        return opening, closing

    pieces = []
    for (opening, closing), alike in groupby(runs, tags):
        text = "".join(map(_with_raised_digits, alike))
        # A tag closes on its own line, since the next may be another paragraph or list item.
        pieces.append(_LINE_WORDS.sub(rf"{opening}\g<0>{closing}", text))
    return "".join(pieces)


def _with_raised_digits(run: Run) -> str:
    """Or 10³ would print as 103."""
    return run.text.translate(_RAISED) if run.font.raised else run.text
