"""The slots of a user's card template: what each may be, and its text for one card."""

import re
from collections.abc import Collection
from functools import lru_cache

from generator.card_files.headings import bare
from generator.card_files.prose import markdown
from generator.card_files.template_columns import CardColumns
from generator.card_files.values import plain, printable
from generator.dice.wording import GAP, PLACEHOLDER, without_gaps
from generator.errors import Kind, Problem, did_you_mean, quoted
from generator.markup import escape, words
from generator.press.interface import Slot

PROSE = ("prose", "body")  # a sheet's is called body
_KINDS = ("text", "plain", "label", *PROSE, "icon", "picture", "boxes", "circles")
_CHOICES = {
    "valign": ("top", "middle", "bottom"),
    "turn": ("90", "180", "270"),
    "fit": ("cover", "contain"),
    "focus": ("top", "bottom", "left", "right"),
    "shape": ("box", "round", "chamfer", "torn", "tab", "circle", "hexagon", "diamond", "shield"),
}
_FOR_PICTURES = ("fit", "focus", "shape")
_FOR_OTHERS = ("valign", "least", "turn", "shape", "ruled")
_FOR_PROSE = ("valign", "least", "shape", "ruled")
_SMALLEST_SIDE = 2  # points


@lru_cache(maxsize=1024)
def _pieces(slot: Slot) -> list[str]:
    """Fixed words and columns' names, by turns."""
    return [slot.name] if slot.kind == "label" else PLACEHOLDER.split(slot.name)


def columns_in(slot: Slot) -> list[str]:
    return _pieces(slot)[1::2]


def slot_text(slot: Slot, columns: CardColumns) -> str:
    """Blank if all its columns are, so that "<attack> / <defence>" leaves no stray stroke."""
    pieces = list(_pieces(slot))
    values = [_value(slot.kind, columns, name) for name in pieces[1::2]]
    if values and not any(values):
        return ""
    if slot.kind in ("text", *PROSE):
        pieces[1::2] = [value or GAP for value in values]
        return without_gaps("".join(pieces))
    pieces[1::2] = values
    return "".join(pieces).strip()


def filled_text(text: str, columns: CardColumns, known: Collection[str]) -> str:
    """`known` holds the bare names of the cards' columns."""

    def filled(name: re.Match[str]) -> str:
        return (_value("prose", columns, name[1]) or GAP) if bare(name[1]) in known else name[0]

    return without_gaps(PLACEHOLDER.sub(filled, text))


def _value(kind: str, columns: CardColumns, name: str) -> str:
    value = columns.value(name)
    if kind not in ("text", *PROSE):
        return plain(value)
    if columns.role(name) == "name":
        return escape(columns.card.name if value else "")
    if columns.role(name) == "flavor":  # on one line, so that a template can put stars round it
        return escape(words(plain(value)))
    text = printable(markdown(value)).strip() if isinstance(value, str) or kind in PROSE else plain(value)
    return text if any(map(str.isalnum, text)) else escape(text)  # an attack of * is not emphasis


def slot_problems(slot: Slot, known: Collection[str]) -> list[Problem]:
    """`known` holds the names of the cards' columns."""
    which, problems = f"the slot {quoted(slot.name)}", []
    if slot.kind not in _KINDS:
        return [Problem(f"There is no kind {quoted(slot.kind)}, in {which}.", did_you_mean(slot.kind, _KINDS))]
    if min(slot.width, slot.height) < _SMALLEST_SIDE:
        problems.append(Problem(f"There is no room in {which}.", "Give it a class with a width and a height in CSS."))
    options = _FOR_PICTURES if slot.kind == "picture" else _FOR_PROSE if slot.kind in PROSE else _FOR_OTHERS
    for option, value in slot.options.items():
        if option not in options:
            problems.append(Problem(f"There is no option {quoted(option)} for {which}.", did_you_mean(option, options)))
        elif option in _CHOICES and value not in _CHOICES[option]:
            message = f"{quoted(value)} is not a choice for {option}, in {which}."
            problems.append(Problem(message, did_you_mean(value, _CHOICES[option])))
        elif option == "least" and not (value.replace(".", "", 1).isdecimal() and float(value) >= 1):
            problems.append(Problem(f"{quoted(value)} is not a size for least, in {which}.", "Write it as least=7."))
    spellings = set(map(bare, known))
    for name in columns_in(slot):
        if bare(name) not in spellings:
            message = f"The cards have no column {quoted(name)}, which {which} names."
            problems.append(Problem(message, did_you_mean(name, known), kind=Kind.UNKNOWN_NAME, subject=name))
    return problems
