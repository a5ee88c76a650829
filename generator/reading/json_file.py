"""JSON to located data. Scalars stay text, as in YAML, and carry the line of the list or object around them."""

import json
import re
from decimal import Decimal
from pathlib import Path
from typing import Any

from generator import limits
from generator.errors import Place, RuinpressError, mistake, quoted
from generator.reading.files import read_text
from generator.reading.located import Fields, Items, Scalar

_STRING = r'"(?:[^"\\]++|\\.?)*+"?'
# Everything up to the next bracket outside a string. It always matches, so a broken file is read only once.
_TO_BRACKET = re.compile(rf'(?:[^"{{}}\[\]]++|{_STRING})*+(.?)', re.DOTALL)
_TOKEN = re.compile(rf"({_STRING})(\s*+:)?|[{{}}]", re.DOTALL)
_WORDS = {True: "true", False: "false", None: ""}


def read_json(path: Path) -> Any:
    return parse_json(read_text(path), str(path))


def parse_json(text: str, file: str, first_line: int = 1) -> Any:
    try:
        return _parse(text, file, first_line)
    except RuinpressError as error:
        moved = (Place(file, p.place.line and p.place.line + first_line - 1) for p in error.problems)
        raise RuinpressError(*(p._replace(place=to) for p, to in zip(error.problems, moved, strict=True))) from None


def _parse(text: str, file: str, first_line: int) -> Any:
    """The data's lines count from `first_line`, and a problem's from 1."""
    if text.count(",") > limits.YAML_NODES:
        limits.within(re.sub(_STRING, "", text).count(","), limits.YAML_NODES, "values", Place(file))
    # The standard parser is fast but keeps no lines. It meets brackets in the same order as we do.
    openings = iter([Place(file, place.line + first_line - 1) for place in _openings(text, file)])
    try:
        data = json.loads(text, object_pairs_hook=tuple, parse_int=str, parse_float=_number, parse_constant=str)
    except json.JSONDecodeError as error:
        raise _explain(error, file) from None
    has_surrogates = "\\ud" in text or "\\uD" in text

    def locate(value: Any, place: Place) -> Any:
        located: Scalar | Items | Fields
        if type(value) is tuple:
            place = next(openings)
            located = Fields([(locate(name, place), locate(part, place)) for name, part in value])
            if len(located) < len(value):
                raise _repeated(text, file)
        elif type(value) is list:
            place = next(openings)
            located = Items([locate(part, place) for part in value])
        else:
            located = Scalar(value.strip() if type(value) is str else _WORDS[value])
            if has_surrogates and re.search("[\ud800-\udfff]", located):
                raise mistake("A \\u escape here is only half of a character.", "Type the character itself.", place)
        located.place = place
        return located

    return locate(data, Place(file, 1))


def _number(text: str) -> str:
    """Programs write 1500 as 1500.0 or 1.5e3. A person's 2.50 stays."""
    if re.search(r"[eE][-+]?[01]?\d$", text):
        text = f"{Decimal(text):f}"
    return text.removesuffix(".0")


def _openings(text: str, file: str) -> list[Place]:
    """Where each list and object starts. Nesting is counted here, before the parser can overflow on it."""
    places: list[Place] = []
    line, counted, depth = 1, 0, 0
    for match in _TO_BRACKET.finditer(text):
        if match[1] in ("{", "["):
            line += text.count("\n", counted, match.end())
            counted, depth = match.end(), depth + 1
            places.append(Place(file, line))
            if depth > limits.NESTING or len(places) > limits.YAML_NODES:
                limits.within(depth, limits.NESTING, "levels of nesting", places[-1])
                limits.within(len(places), limits.YAML_NODES, "values", places[-1])
        elif (depth := depth - 1) < 0:
            break
    return places


def _repeated(text: str, file: str) -> RuinpressError:
    objects: list[dict[str, int]] = []
    for token in _TOKEN.finditer(text):
        if token[0] == "{":
            objects.append({})
        elif token[0] == "}":
            objects.pop()
        elif token[2]:
            name = json.loads(token[1]).strip()
            if name in objects[-1]:
                first, second = (text.count("\n", 0, at) + 1 for at in (objects[-1][name], token.start()))
                message = f"{quoted(ascii(name)[1:-1] if not name.isprintable() else name)} is repeated"
                return mistake(f"{message}: it is also on line {first}.", "Remove or rename one.", Place(file, second))
            objects[-1][name] = token.start()
    raise AssertionError("no key is repeated")


def _explain(error: json.JSONDecodeError, file: str) -> RuinpressError:
    before, after = error.doc[: error.pos], error.doc[error.pos :]
    if not error.doc.strip():
        return mistake("This file is empty.", "Check that it was saved.", Place(file, 1))
    if not after.strip():
        return mistake("The file ends too soon.", "Close every bracket that is open.", Place(file, error.lineno))
    if error.msg.startswith(("Unterminated", "Invalid control")):
        hint = "Close the quote, and write a line break as \\n and a tab as \\t."
    elif error.msg.startswith("Invalid \\"):
        hint = "Write a backslash as \\\\."
    elif after[0] in "]}" and before.rstrip().endswith(","):
        place = Place(file, before.rstrip().count("\n") + 1)
        return mistake("JSON allows no comma after the last value.", "Remove it.", place)
    elif after[0] in "/#":
        hint = "Remove the comment: JSON has none."
    else:
        hint = 'Put "double quotes" around text, commas between values, and one [list] around several objects.'
    near = before[-25:].rpartition("\n")[2] + after[:30].partition("\n")[0]
    fault = error.msg.removesuffix(" at").removesuffix(" starting").lower()
    return mistake(f"Cannot read {quoted(near)} at column {error.colno}: {fault}.", hint, Place(file, error.lineno))
