"""Rolls on a user's own tables, with the dice in a row thrown and its pointers to other tables followed."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from generator import limits
from generator.dice.evaluate import Evaluator
from generator.dice.parsing import parse
from generator.dice.streams import Stream, new_seed
from generator.errors import RuinpressError
from generator.games.tables import Entry
from generator.games.user_tables import TableList, UserTable
from generator.markup import words
from generator.names import key

_DICE = r"\d{0,3}d(?:\d{1,4}|%)(?: ?[-+−] ?\d{1,4}(?:d\d{1,4})?(?![\d,]*\w))*(?: ?[x×*] ?\d{1,3}(?:,?\d{3})*)?"
_DICE_IN_TEXT = re.compile(rf"(?<![\w.]){_DICE}(?![\w%])", re.IGNORECASE)
# Dice that are thrown later, in play, and so say what a thing does rather than how many there are.
_FOR_LATER = re.compile(
    r"\b(?:damage|dmg|deals?|heal\w*|regains?|hit points|hp|hd|rolls?|saves?|checks?|attacks?"
    r"|or (?:take|suffer|lose)|(?:per|each|every) (?:turn|round)"
    r"|bludgeoning|piercing|slashing|necrotic|radiant|psychic)\b",
    re.IGNORECASE,
)
_TIMES = {"once": 1, "again": 1, "twice": 2, "thrice": 3, "two": 2, "three": 3, "four": 4}
_HOW_OFTEN = rf"(?:(?P<word>once|again|twice|thrice)|(?P<count>two|three|four|\d{{1,2}}|{_DICE}) (?:more )?times)"
_AGAIN = re.compile(rf"(?:reroll|roll {_HOW_OFTEN})(?: more| again)?(?: on this table)?(?! on\b)\b", re.IGNORECASE)
_POINTER = re.compile(
    rf"(?:\b(?:roll(?: {_HOW_OFTEN}| {_DICE})? (?:on|for|from)|see|go to|use|consult) (?:the )?|\[\[#?|\[|<|→ ?|-> ?)"
    r"(?=(?P<rest>[^.;\n]{1,100}))",
    re.IGNORECASE,
)


class TableRoll(NamedTuple):
    table: str
    cells: tuple[tuple[str, str], ...]  # each heading with its text, the row's name first
    dice: tuple[tuple[str, int], ...]  # the table's own, then those in the row
    further: tuple["TableRoll", ...]  # the rolls that the row asked for

    def __str__(self) -> str:
        return self.cells[0][1]


def roll_tables(tables: TableList, *, seed: str | None = None, count: int = 1) -> list[TableRoll]:
    """Roll once on each of the tables, `count` times over."""
    limits.within(count, limits.CHARACTERS, "rolls", least=1)
    tables.check()
    roller = _Roller(tables, Stream(seed or new_seed(), "roll"))
    return [roller.start(table) for _ in range(count) for table in tables.tables]


def table_odds(table: UserTable) -> dict[str, Fraction]:
    """The exact chance of each row, by its name. Rows that share a name and differ are given in full."""
    rolled, chances = table.table, dict.fromkeys(table.rows, Fraction(0))
    assert rolled.roll
    if table.source.is_even or not table.source.has_own_ranges:  # one fair die: no need to count its faces
        widths = {entry: entry.high - entry.low + 1 for entry in chances}
        total = sum(widths.values())
        chances = {entry: Fraction(width, total) for entry, width in widths.items()}
    else:
        for number, chance in Evaluator().odds(rolled.roll).items():
            chances[rolled.at(int(number))] += chance
    cells = {
        entry: tuple(" ".join(words(cell).split()) for cell in table.cells(row)) for entry, row in table.rows.items()
    }
    are_distinct = len({each[0] for each in cells.values()}) == len(set(cells.values()))
    odds: dict[str, Fraction] = {}
    for entry, each in cells.items():
        name = (each[0] if are_distinct else "") or ", ".join(filter(None, each))
        odds[name] = odds.get(name, Fraction(0)) + chances[entry]
    return odds


class _Roller:
    def __init__(self, tables: TableList, stream: Stream) -> None:
        self.by_name = {_plain_key(table.name): table for table in reversed(tables.within_reach)}
        self.evaluator, self.left = Evaluator(stream=stream), 0

    def start(self, table: UserTable) -> TableRoll:
        self.left = limits.FOLLOWED_ROLLS
        return self._roll(table, ())

    def _roll(self, table: UserTable, path: tuple[Entry, ...]) -> TableRoll:
        """`path` holds the rows that led here. None is followed twice, so tables may point at each other."""
        assert table.table.roll
        for _ in range(limits.RECURSION):  # "Roll twice" means other rows
            if (entry := table.table.at(number := self.evaluator.number(table.table.roll))) not in path:
                break
        texts, dice = table.cells(table.rows[entry]), [(table.dice, number)]
        shown = [self._thrown(words(text), heading, dice) for heading, text in zip(table.headings, texts, strict=True)]
        further = []
        for other in (other for text in texts for other in self._pointed_to(text, table)):
            if entry not in path and len(path) < limits.RECURSION and self.left:
                self.left -= 1
                further.append(self._roll(other, (*path, entry)))
        return TableRoll(table.name, tuple(zip(table.headings, shown, strict=True)), tuple(dice), tuple(further))

    def _throw(self, dice: str) -> int | None:
        formula = re.sub(r"(?i)(.+?) ?[x×*] ?(.+)", r"(\1) * \2", dice.replace(",", ""))
        try:
            return self.evaluator.number(parse(formula))
        except RuinpressError:  # such as d0, which stays as it was typed
            return None

    def _thrown(self, text: str, heading: str, dice: list[tuple[str, int]]) -> str:
        def result(match: re.Match[str]) -> str:
            before, after = text[max(match.start() - 30, 0) : match.start()], text[match.end() : match.end() + 30]
            near = [heading, *re.split(r"[.;,]", before)[-1].split()[-2:], *re.split(r"[.;,]", after)[0].split()[:2]]
            if _FOR_LATER.search(" ".join(near)) or (number := self._throw(match[0])) is None:
                return match[0]
            if before.endswith("(") and after.startswith(")"):  # how many goblins, or a sword's damage: give both
                return f"{match[0]}: {number}"
            dice.append((match[0], number))
            return f"{number:,}"

        return _DICE_IN_TEXT.sub(result, text)

    def _pointed_to(self, text: str, table: UserTable) -> Iterator[UserTable]:
        """A table for each roll that the text asks for."""
        if (other := self.by_name.get(_plain_key(words(text)).removesuffix("_table"))) and other is not table:
            yield other
            return
        if again := _AGAIN.match(words(text)):
            yield from [table] * self._times(again)
        done = 0
        for pointer in _POINTER.finditer(text.replace("*", "")):
            parts = _plain_key(pointer["rest"]).split("_")
            names = (
                "_".join(parts[start:end]) for end in range(len(parts), 0, -1) for start in {0, parts[0] == "table"}
            )
            if pointer.start() > done - 1 and (name := next((name for name in names if name in self.by_name), "")):
                done = pointer.end() + len(name)
                yield from [self.by_name[name]] * self._times(pointer)

    def _times(self, match: re.Match[str]) -> int:
        typed = (match["word"] or match["count"] or "once").lower()
        return min(_TIMES.get(typed) or self._throw(typed) or 0, limits.FOLLOWED_ROLLS)


def _plain_key(name: str) -> str:
    return key(re.sub(r"[\W_]+", " ", name[:200]))
