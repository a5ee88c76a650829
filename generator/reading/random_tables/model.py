"""A table as it was found, and as it is once its odds are settled."""

from dataclasses import dataclass, field
from typing import NamedTuple

from generator.errors import Place, Problem
from generator.reading.located import Fields
from generator.reading.ranges import Range


class Purpose(NamedTuple):
    """What the caller knows that the file does not say."""

    as_data: bool = False  # formulas read the columns, so one is taken for the odds only if it can be nothing else
    one_table: bool = False  # a spreadsheet is its first sheet, whatever empty columns that has
    dice_given: bool = False  # the caller has dice of its own, and wants only the rows' numbers
    odds_column: str = ""


@dataclass
class Draft:
    name: str
    place: Place
    records: list[Fields] = field(default_factory=list)
    numbers: list[str] = field(default_factory=list)  # one for each record as typed, or none at all
    number_heading: str = ""
    dice: str = ""  # from the title or the numbers' heading
    mentioned_dice: str = ""  # from the prose above: they count only if they fit
    group: str = ""  # its sheet, or the heading above its own
    notes: list[Problem] = field(default_factory=list)


class TableRow(NamedTuple):
    cells: Fields  # by heading, with the row's place
    range: Range
    label: str  # the range as it is printed, such as 96–00


@dataclass(frozen=True)
class RandomTable:
    name: str
    place: Place
    rows: tuple[TableRow, ...] = ()
    group: str = ""  # its sheet, or the heading above its own
    name_column: str = ""
    odds_column: str = ""  # the weights that gave the ranges
    formula: str = ""  # gives a number in one of the ranges; blank if the caller has the dice
    dice: str = ""  # what to pick up at the table: a d8 where the formula is d7
    roll_again: str = ""  # the numbers on those dice that have no row
    is_even: bool = False  # every row is as likely as the next
    has_own_ranges: bool = False  # typed by the user, so they may have gaps and overlaps
    has_bonus: bool = False  # it is rolled with something added, so its rows may go beyond the dice
    states_odds: bool = False  # it names dice, or has ranges or weights: no mere list of things
    notes: tuple[Problem, ...] = ()
    problems: tuple[Problem, ...] = ()  # kept, so that one faulty table does not spoil the rest of its file


class TableFile(NamedTuple):
    title: str
    tables: list[RandomTable]
    notes: list[Problem]


@dataclass
class Findings:
    """What the readers of one source gather."""

    purpose: Purpose
    expected_titles: set[str]  # the names of the file and of the table, with no final s
    title: str = ""
    drafts: list[Draft] = field(default_factory=list)
    left_out: list[Place] = field(default_factory=list)  # text that is in no table
