"""--names, --where and --sort. Each takes and gives positions in a list of cards."""

import operator
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from typing import Any

from generator.card import Card
from generator.card_files.headings import bare, is_machine
from generator.card_files.values import is_number, leading_number, plain, yes_or_no
from generator.errors import Problem, RuinpressError, did_you_mean, mistake, quoted
from generator.names import key
from generator.reading.located import place_of

Record = dict[str, Any]  # by bare heading

_CONDITION = re.compile(r"([^=!<>]+)(!=|<=|>=|==?|<|>)(.*)", re.DOTALL)
_NEXT_CONDITION = re.compile(r"(?:\s*[,;&]\s*(?:and\s+)?|\s+and\s+|\s+)(?=([^=!<>,;&]{1,60})(?:!=|[=<>]))")
_ORDERS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_RANGE = re.compile(r"([\d./]+) *(?:-|–|\.\.) *([\d./]+)")
_BRACKETS = re.compile(r"\([^()]*\)")
_SYNONYMS = {"school": "group", "colour": "color", "flavour": "flavor", "description": "text"}


def card_record(card: Card) -> Record:
    """The fields that can be read off a card."""
    printed = {bare(name): text for name, text in (*card.facts, (card.unit, card.cost)) if name}
    roles = ("name", "text", "group", "subtitle", "flavor", "icon", "color", "count", "owner")
    cost = "" if bare(card.unit) == "level" else card.cost
    return {"cost": cost, "level": ""} | printed | {role: str(getattr(card, role)) for role in roles}


def named(cards: Sequence[Card], names: Sequence[str]) -> list[int]:
    exact: dict[str, list[int]] = {}
    loose: dict[str, list[int]] = {}
    for n, card in enumerate(cards):
        exact.setdefault(key(card.name), []).append(n)
        for spelling in {_loosely(card.name), _loosely(_BRACKETS.sub("", card.name))}:
            loose.setdefault(spelling, []).append(n)

    def find(name: str) -> list[int]:
        return exact.get(key(name)) or loose.get(_loosely(name), [])

    chosen: list[int] = []
    problems: list[Problem] = []
    parts = [(part.strip(), place_of(entry)) for entry in names for part in entry.split(",") if part.strip()]
    while parts and len(problems) < 20:
        # The longest run first, since a name may hold commas: "Rope, silk".
        runs = list(accumulate((part for part, _ in parts[:6]), "{}, {}".format))
        size = max((n for n, run in enumerate(runs, 1) if any("," in cards[at].name for at in find(run))), default=1)
        if found := find(runs[size - 1]):
            chosen += found
        else:
            hint = did_you_mean(runs[0], (card.name for card in cards))
            problems.append(Problem(f"There is no card called {quoted(runs[0])}.", hint, parts[0][1]))
        del parts[:size]
    if problems:
        raise RuinpressError(*problems)
    if not chosen:
        raise mistake("The list of names is empty.", "Put commas between the names.")
    return list(dict.fromkeys(chosen))


def conditions(text: str, records: Sequence[Record]) -> list[str]:
    """There are two in "class=wizard, level=1-3", and not one with a value called level=1-3."""
    found, start = [], 0
    for gap in _NEXT_CONDITION.finditer(text):
        # After a mere space, only a field's name starts another. After a comma, a slip in one must be reported.
        is_whole = _CONDITION.fullmatch(so_far := text[start : gap.start()]) and so_far[-1] not in "=<>"
        if is_whole and (gap[0].strip() in (",", ";") or _is_field(gap[1], records)):
            found.append(so_far)
            start = gap.end()
    return [*found, text[start:].rstrip("; ")]


def _is_field(name: str, records: Sequence[Record]) -> bool:
    try:
        return bool(_field(name, records))
    except RuinpressError:
        return False


def record_words(record: Record) -> str:
    """What a search looks in: not addresses and ids, nor the icon and colour that we chose."""
    shown = (value for name, value in record.items() if name not in ("icon", "color", "count") and not is_machine(name))
    return searchable(" ".join(dict.fromkeys(map(plain, shown))))


def searchable(text: str) -> str:
    plain_letters = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    return plain_letters.replace("’", "'").replace(",", " ")


def meeting(condition: str, records: Sequence[Record], among: list[int]) -> list[int]:
    if not (match := _CONDITION.fullmatch(condition)):
        raise mistake(f"Cannot read the condition {quoted(condition)}.", "Write it as FIELD=VALUE, as in level=1-3.")
    field, sign, wanted = _field(match[1], records), match[2], match[3].strip()
    test = _compares(sign, wanted) if sign in _ORDERS else _equals(wanted)
    items = [list(_items(record.get(field, ""))) or [""] for record in records]
    if chosen := [n for n in among if any(map(test, items[n])) != (sign == "!=")]:
        return chosen
    if any(any(map(test, own)) != (sign == "!=") for own in items):
        hint = "A card must meet every condition. For either of two values, write level=1,2."
        raise mistake(f"None of the cards chosen so far has {quoted(condition)}.", hint)
    known = sorted({item for own in items for item in own if 0 < len(item) < 40 and "," not in item}, key=natural_order)
    raise mistake(f"No card has {quoted(condition)}.", did_you_mean(wanted, known))


def in_order(sort: Sequence[str], records: Sequence[Record], among: list[int]) -> list[int]:
    for name in reversed([part.strip() for entry in sort for part in entry.split(",") if part.strip()]):
        field = _field(name.lstrip("+-"), records)
        texts = {n: plain(records[n].get(field, "")) for n in among}
        filled = {n: natural_order(text) for n, text in texts.items() if text}
        among = sorted(filled, key=filled.__getitem__, reverse=name[0] == "-") + [n for n in among if not texts[n]]
    return among


def _field(name: str, records: Sequence[Record]) -> str:
    known = {field: None for record in records for field, value in record.items() if value}
    word = bare(name.strip())
    spellings = (word, word + "s", word + "es", word.removesuffix("s"), word.removesuffix("es"), _SYNONYMS.get(word))
    if field := next((spelling for spelling in spellings if spelling in known), None):
        return field
    if any(word in record for record in records):
        return word
    raise mistake(f"The cards have no field called {quoted(name)}.", did_you_mean(word, known))


def _items(value: Any) -> Iterator[str]:
    """Everything that a value can be asked for by: "Cleric (Forge), Bard" by Cleric, by Forge and by Bard."""
    if isinstance(value, str):
        if value:
            yield plain(value)
            yield from filter(None, map(plain, re.split(r"[;()\n]|,(?!\d{3})|(?<!\d)/", value)))
    elif isinstance(value, list):
        for part in value:
            yield from _items(part)
    else:
        yield from filter(None, [plain(value)])
        yield from _items([part for name, part in value.items() if not is_machine(name)])


def _equals(wanted: str) -> Callable[[str], bool]:
    options = [wanted] if is_number(wanted) else [wanted, *filter(None, map(str.strip, wanted.split(",")))]
    words = set(map(_folded, options))
    answers = {yes_or_no(option) for option in options if option.casefold() in ("yes", "no", "true", "false")}
    spans = []
    for option in options:
        ends = span.groups() if (span := _RANGE.fullmatch(option)) else (option, option)
        if all(is_number(end) or end.casefold() == "cantrip" for end in ends):
            spans.append(sorted(leading_number(end) or 0 for end in ends))

    def test(item: str) -> bool:
        if _folded(item) in words or yes_or_no(item) in answers:
            return True
        number = leading_number(item)
        return number is not None and any(low <= number <= high for low, high in spans)

    return test


def _compares(sign: str, wanted: str) -> Callable[[str], bool]:
    bound = leading_number(wanted)
    if bound is None:
        raise mistake(f"{sign} needs a number, not {quoted(wanted)}.", f"Write it as in level{sign}3.")
    return lambda item: (number := leading_number(item)) is not None and _ORDERS[sign](number, bound)


def _folded(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", key(text)) if not "\u0300" <= c <= "\u036f")


def _loosely(name: str) -> str:
    return bare(_folded(name))


def natural_order(text: str) -> tuple[bool, float, list[str]]:
    """Numbers first and by size, so that 1/4 < 2 < 10 and Potion 2 < Potion 10."""
    number = leading_number(text)
    parts = re.split(r"(\d+)", _folded(text).replace("_", " "))
    return number is None, number or 0, [part.zfill(20) if part.isdigit() else part for part in parts]
