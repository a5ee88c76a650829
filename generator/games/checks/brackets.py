"""Formulas that would print as they are typed, for want of angle brackets."""

import re

from generator.dice.formula import Formula
from generator.dice.nodes import Name, Op, is_op
from generator.dice.parsing import parse_if_possible
from generator.dice.values import show
from generator.dice.wording import Wording
from generator.dice.written_sums import is_plain_english, is_spelt_as_in_a_book, written_sum
from generator.errors import quoted
from generator.games.checks.findings import Findings
from generator.games.checks.inference import Inference
from generator.games.checks.names import Names
from generator.games.checks.reach import Reach, Where
from generator.games.checks.shapes import NOTHING, Shape
from generator.games.steps import Taking, Target
from generator.games.tables import Table
from generator.names import key

_NAME = r"[^\W\d]\w*+"
_SUSPECT = re.compile(r"[{<>_$]|\w\.\w|\[(?i:boxes|circles|lines) ")
_WRONG_BRACKETS = re.compile(
    rf"(?:\$?\{{++ *+|< ++(?=[\w.]++ *+>)|(?<![\\\w])<|\[(?i:boxes|circles|lines) ++)({_NAME}(?:\.{_NAME})*+)"
    rf"|(?<![\w.<\\/])({_NAME}(?:\.{_NAME})*+)>(?![\w=])"
)
_NO_WORD = re.compile(rf"(?<![\w./<=@-])({_NAME}(?:\.{_NAME})++|_?[^\W\d_]\w*?_[^\W_]\w*+)(?!@)")
_CODE = re.compile(r"`[^`]*+`")
_BRACKETED = re.compile(r"<(?:[^<>]|[<>]=)*+>")
_TAGS = {"b", "i", "br"}
_MOST_TEXTS = 500


def _report(inference: Inference, typed: str, wording: Wording, certain: bool = True) -> None:
    inference.findings.add(certain, *_as_typed(typed), wording.place)


def _as_typed(typed: str) -> tuple[str, str]:
    return f"{quoted(typed)} prints just as it is typed.", f"For its value, write <{typed}>."


def _has_value(inference: Inference, name: Name, reach: Reach) -> bool:
    shape = inference.in_row(name.name, reach) if name.name == "item" or inference.knows(name.name, reach) else None
    shape = shape or reach.outer(name.name)
    if not name.fields:
        return inference.knows(name.name, reach) or (reach.where is Where.RECIPE and name.name in inference.game.tables)
    return shape is not None and not shape.unknown and bool(inference.field(shape, name.fields[0], reach))


def check_prose(inference: Inference, wording: Wording, reach: Reach) -> None:
    """A name in the wrong brackets, or one that no sentence would hold, such as villain.name or armor_class.

    Only a note, since a sentence may show a gap to fill in, or name a file.
    """
    for text in (_CODE.sub(" ", part) for part in wording.parts if isinstance(part, str) and _SUSPECT.search(part)):
        bracketed = [found[1] or found[2] for found in _WRONG_BRACKETS.finditer(text)]
        bare = [typed for typed in _NO_WORD.findall(text.lstrip("/")) if key(typed) not in inference.game.options]
        for typed in dict.fromkeys((*bracketed, *bare)):
            first, *fields = map(key, typed.split("."))
            if first not in _TAGS and _has_value(inference, Name(first, tuple(fields)), reach):
                _report(inference, typed, wording, certain=False)


def check_rows(names: Names, table: Table, findings: Findings) -> None:
    """A sentence in a row that holds a name such as other.name or base_move."""
    game = names.game
    for entry in table.entries:
        for text in entry.row.values():
            if not (isinstance(text, str) and " " in text and _SUSPECT.search(text)):
                continue
            for typed in _NO_WORD.findall(_CODE.sub(" ", _BRACKETED.sub(" ", text))):
                first, _, field = map(key, typed.partition("."))
                is_name = first in names.values and field in names.fields if field else first in game.formulas
                if is_name and not parse_if_possible(text):
                    findings.note(*_as_typed(typed), entry.place)


def check_whole(
    inference: Inference, wording: Wording, reach: Reach, heading: str = "", surely_a_value: bool = False
) -> None:
    """Text that is nothing but a formula."""
    typed = wording.text.strip("*# ")
    if wording.formulas or not 0 < len(typed) < 80 or not _may_be_formula(inference, typed):
        return
    formula = parse_if_possible(typed)
    if not (formula and formula.names and all(_has_value(inference, name, reach) for name in formula.names)):
        return
    is_own_heading = key(heading) == formula.key
    if is_own_heading or surely_a_value or reach.where is Where.RECIPE or _looks_like_a_value(typed, formula):
        if not is_plain_english(formula) or (reach.where is Where.RECIPE and formula.key in inference.game.tables):
            certain = True
        elif _is_a_tag(inference, formula, reach):
            certain = False
        elif surely_a_value:  # under another label, it may point to a value that is printed elsewhere
            is_pointer = is_spelt_as_in_a_book(formula) or formula.reads <= inference.names.printed
            certain = is_own_heading or not is_pointer
        else:
            is_field = bool(reach.rows) and formula.reads <= reach.rows[-1].field_names - inference.names.read
            certain = is_own_heading or (is_field and bool(heading))
        _report(inference, typed, wording, certain)


def _looks_like_a_value(typed: str, formula: Formula) -> bool:
    """Text such as Might, or 2d6 + might, is usual on a page."""
    if is_op(formula.tree, Op.CHANCE, Op.AVERAGE, Op.IF):
        return True
    return typed.islower() and bool(formula.lone_name or not formula.has_dice)


def _is_a_tag(inference: Inference, formula: Formula, reach: Reach) -> bool:
    """Might the word say that its own value holds, as "ranged" does beside the rows that have ranged: yes?"""
    if not (name := formula.lone_name):
        return False
    values = (inference.in_row(name, reach) or NOTHING).literals
    is_flag = bool(values) and all(isinstance(value, bool) or key(show(value)) in ("yes", "no") for value in values)
    return is_flag or (reach.guarded and name in inference.names.tested)


def _may_be_formula(inference: Inference, text: str) -> bool:
    """Parsing is slow, and most text has no name in it."""
    return any(key(word) in inference.names.known for word in re.findall(_NAME, text))


def check_written(inference: Inference, target: Target, wording: Wording, reach: Reach) -> None:
    """As in write: {name: first_names surnames}, unless it is there to name a table for a later step."""
    if _names_something(inference, target):
        return
    check_prose(inference, wording, reach)
    words = [word for part in wording.parts if isinstance(part, str) for word in part.split()]
    if words and all(word in inference.game.tables for word in words):
        is_idle = inference.names.read.isdisjoint(words)  # a table that is used elsewhere may share a plain word
        _report(inference, words[0], wording, certain=target.key in ("name", "title") and is_idle)
    elif not wording.formulas and wording.text.islower() and reach.outer(wording.text) is not None:
        _report(inference, wording.text, wording, certain=target.key == "name" and "_" in wording.text)


def _names_something(inference: Inference, target: Target) -> bool:
    for step in inference.names.steps:
        source = step.from_ if isinstance(step, Taking) else None
        formulas = [each.formula for each in step.targets] + [source]
        if source == target.typed or any(isinstance(each, Formula) and target.key in each.reads for each in formulas):
            return True
    return False


def check_printed_field(inference: Inference, formula: Formula, shape: Shape, reach: Reach) -> None:
    """A row's field such as 1d8 + STR, where it is printed and not worked out."""
    if not isinstance(formula.tree, Name) or reach.where is Where.RECIPE:
        return
    for text in shape.literals[:_MOST_TEXTS]:
        found = written_sum(text) if isinstance(text, str) else None
        if not (found and found.reads <= inference.names.known):
            continue
        in_reach = all(inference.knows(name, reach) for name in found.reads)
        if is_plain_english(found) and in_reach and reach.where is Where.ROLLED_PAGE:
            message = f"{quoted(formula.text)} prints {quoted(text)} just as it is typed."
            hint = f"To work it out, write <value of {formula.text}>. To keep it so, write <text of {formula.text}>."
            inference.findings.note(message, hint, formula.place)
            return
        if not in_reach and re.search(r"\w[._]\w", found.text):
            message = f"{quoted(formula.text)} prints {quoted(text)} as typed, since this page lacks its values."
            inference.findings.note(message, "Give the row another field, in words, for this page.", formula.place)
            return
