"""The sheets of an organiser's file, each as rows of text by role."""

import html
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from generator.errors import Place, Problem, mistake, quoted
from generator.games.schedule.columns import (
    NAMING_A_TABLE,
    WHEN,
    WHERE,
    Columns,
    Role,
    as_list_of_players,
    find_headings,
    refuse_repeats,
    time_in_heading,
)
from generator.names import is_placeholder, listed
from generator.reading.located import Items, Scalar
from generator.reading.spreadsheet import read_sheets

_FREE_TEXT = (Role.TITLE, Role.PITCH, Role.CONTENT_NOTES, Role.STATUS)  # where "TBD" or "None" is worth printing
_ERROR_VALUE = re.compile(r"#(REF!|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|ERROR!)")
_STAFF = re.compile(r"(gm|dm|game ?master|judge|staff|volunteer)'?s?( list| rota| roster| schedule)?", re.IGNORECASE)
_NO_CHOICE = re.compile(r"no(thing| game|t playing|t attending)?|break|skip", re.IGNORECASE)
_OF_PLAYERS = {Role.PLAYER, Role.FIRST_NAME, Role.LAST_NAME}
_PEOPLE = (Role.PLAYERS, Role.PLAYER, Role.GM)
_MULTILINE = (*_PEOPLE, Role.PITCH, Role.CONTENT_NOTES, Role.CHOICE)
_CONTACT = re.compile(  # an e-mail address or a phone number, with its brackets
    r"(?: [-–—])? ?[(<\[]?(?:(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}\.[\w.-]{2,190}"
    r"|\+?\(?\d(?:[ ().-]{0,2}\d){6,14})[)>\]]?"
)


class Row(NamedTuple):
    cells: dict[Role, str]  # only those that say something
    typed: Items

    def get(self, role: Role) -> str:
        return self.cells.get(role, "")

    @property
    def place(self) -> Place:
        return self.typed.place

    @property
    def words(self) -> str:
        return " ".join(filter(None, self.typed))


@dataclass
class Sheet:
    name: str
    above: list[Items]  # its headings
    columns: Columns
    below: list[Items]

    @property
    def place(self) -> Place:
        return self.columns.headings.place

    @property
    def is_schedule(self) -> bool:
        others = (*WHEN, *WHERE, Role.GM, Role.SEATS, Role.PLAYERS)
        return self.columns.has(Role.TITLE, Role.SYSTEM) and self.columns.has(*others)

    @property
    def describes_tables(self) -> bool:
        """Does it say what a list of players, or of cards, would not?"""
        return self.is_schedule and self.columns.has(Role.GM, Role.SEATS)

    @property
    def likeness(self) -> tuple[bool, bool, int]:
        """To a schedule, for choosing among sheets."""
        return self.describes_tables, self.is_schedule, len(self.columns.roles.keys() - _OF_PLAYERS)

    @property
    def is_of_staff(self) -> bool:
        """Such a sheet may look just like a list of players."""
        return bool(_STAFF.fullmatch(self.name))

    def as_players(self) -> "Sheet | None":
        columns = as_list_of_players(self.columns)
        has_names = columns.has(Role.PLAYER, Role.PLAYERS, Role.FIRST_NAME)
        has_tables = columns.has(*NAMING_A_TABLE) and not self.is_of_staff
        return Sheet(self.name, self.above, columns, self.below) if has_names and has_tables else None

    def rows(self) -> Iterator[Row]:
        refuse_repeats(self.columns)
        headings = list(filter(None, self.columns.headings))
        for typed in self.below:
            if list(filter(None, typed)) == headings:  # repeated for each day, or each printed page
                continue
            if extra := next(filter(None, typed[len(self.columns.headings) :]), ""):
                hint = 'Put "double quotes" around text that holds the separator, or add a heading.'
                raise mistake(f"This row has more cells than there are headings: {quoted(extra)}.", hint, typed.place)
            cells = {
                role: "\n".join(filter(None, (_text(typed[index], role) for index in own if index < len(typed))))
                for role, own in self.columns.roles.items()
            }
            yield Row({role: text for role, text in cells.items() if text}, typed)

    def one_for_each_choice(self, row: Row) -> list[Row]:
        """A form may ask for a table in each slot. The column's heading then gives the time."""
        rows = []
        for index in self.columns.roles.get(Role.CHOICE, ()):
            text = _text(row.typed[index], Role.CHOICE) if index < len(row.typed) else ""
            if text and not _NO_CHOICE.fullmatch(text):
                when = {Role.SLOT: time} if (time := time_in_heading(self.columns.headings[index])) else {}
                rows.append(row._replace(cells=row.cells | when | {Role.CHOICE: text}))
        return rows or [row]

    def notes(self, usual_headings: str) -> Iterator[Problem]:
        yield Problem(f"Read the columns {self.columns}.", "", self.place)
        if unused := self.columns.unused(self.below):
            hint = f"To use one, give it a heading such as {usual_headings}."
            yield Problem(f"Left out the {listed('column', unused, most=len(unused))}.", hint, self.place)
        people = [index for role in _PEOPLE for index in self.columns.roles.get(role, ())]
        cells = (row[index] for row in self.below for index in people if index < len(row))
        if lines := [str(cell.place.line) for cell in cells if _without_contacts(cell) != cell]:
            where = listed("line", list(dict.fromkeys(lines)))
            message = f"Left out the e-mail addresses and phone numbers beside the names in {where}."
            yield Problem(message, "Names are printed where anybody can read them.", self.place._replace(line=0))


def _without_contacts(names: str) -> str:
    """Unless they are all that there is to know somebody by."""
    rest = _CONTACT.sub("", names)
    return rest.strip(" ,;/\n") if rest != names and any(map(str.isalpha, rest)) else names


def _text(cell: Scalar, role: Role) -> str:
    """As a spreadsheet would show it, whatever the export has left in it."""
    if _ERROR_VALUE.fullmatch(cell):
        raise mistake(f"The {role} here is the error {quoted(cell)}.", "Correct the cell.", cell.place)
    text = re.sub(r"&#?\w+;", lambda entity: html.unescape(entity[0]), cell)
    if number := re.fullmatch(r"(\d+)(?:\.0)?", text):
        return unicodedata.normalize("NFKC", number[1])
    if role not in (Role.PITCH, Role.CONTENT_NOTES):
        text = re.sub(r"</?[bi]>", "", text)
    if role in _PEOPLE:
        text = _without_contacts(text)
    if is_placeholder(text) and not (role in _FREE_TEXT and any(map(str.isalnum, text))):
        return ""
    lines = [" ".join(line.split()) for line in text.split("\n")]
    return ("\n" if role in _MULTILINE else " ").join(lines)


def each_sheet(path: Path, notes: list[Problem]) -> list[Sheet]:
    sheets, remarks = [], list[str]()
    for name, rows in read_sheets(path, notes=remarks).items():
        position, columns = find_headings(rows)
        sheets.append(Sheet(name, rows[:position], columns, rows[position + 1 :]))
    if not sheets:
        raise mistake("This file is empty.", "Check that it was saved.", Place(str(path)))
    notes += map(Problem, remarks)
    return sheets
