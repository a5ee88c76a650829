"""Read a schedule, and any list of its players."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from generator import limits
from generator.dice.numbers import whole
from generator.errors import Place, Problem, RuinpressError, mistake, quoted
from generator.games.event import MOST_NUMBER, USUAL_SEATS
from generator.games.model import FORMAT
from generator.games.schedule.cells import count_in, names_in, room_in, seats_in, slot_in
from generator.games.schedule.columns import WHEN, WHERE, Role
from generator.games.schedule.sheets import Row, Sheet, each_sheet
from generator.games.schedule.sign_ups import sign_ups
from generator.games.schedule.systems import Systems
from generator.games.schedule.table_rows import is_day, table_rows
from generator.names import counted, key, listed
from generator.reading.located import Fields, Items, Scalar, placed
from generator.reading.spreadsheet import WORKBOOKS

SPREADSHEETS = (".csv", ".tsv", ".txt", ".numbers", ".xlsb", *WORKBOOKS)  # the reader says how to export the odd two
_SCHEDULE_HEADINGS = "Title, System, GM, Time, Room, Seats, Description or Content notes"
_LIST_HEADINGS = "Player, Title, Table, Day, Time or Status"


class Schedule(NamedTuple):
    event: dict[str, Any]  # as an event file has it
    notes: list[Problem]  # how it was read, and what was left out


def is_spreadsheet(path: Path) -> bool:
    return path.suffix.lower() in SPREADSHEETS


def is_schedule(path: Path) -> bool:
    """Is it plainly that, rather than a list of cards or a random table?"""
    try:
        sheets = each_sheet(path, []) if is_spreadsheet(path) else []
    except RuinpressError:
        return False
    marks = ((Role.GM,), (Role.SYSTEM,), (Role.SEATS, Role.PLAYERS))
    for columns in (sheet.columns for sheet in sheets if sheet.is_schedule):
        found = [roles for roles in marks if columns.has(*roles)]
        if len(found) > 1 or (found and columns.has(*WHEN, *WHERE)):
            return True
    return False


def likeness_to_schedule(path: Path) -> tuple[bool, bool, int]:
    """Of a schedule and its list of players, this is greater for the schedule."""
    return max(sheet.likeness for sheet in each_sheet(path, []))


def schedule_data(path: Path, names: Path | None) -> Schedule:
    """The event is not checked yet, and each of its values remembers its line."""
    notes: list[Problem] = []
    schedules, lists = _sorted_sheets(each_sheet(path, notes), notes)
    lists += _lists_of_players(names, notes) if names else []
    said: set[str] = set()
    for sheets, headings in ((schedules, _SCHEDULE_HEADINGS), (lists, _LIST_HEADINGS)):
        for sheet in sheets:  # each day may have a sheet like the last
            notes += [note for note in sheet.notes(headings) if note.message not in said]
            said |= {note.message for note in notes}
    title = _title(schedules, notes)
    rows = [row for sheet in schedules for row in table_rows(sheet, notes)]
    if not rows:
        hint = "Put a row for each table under the headings, with a title or a system."
        raise mistake("This schedule has no tables.", hint, schedules[0].place)
    limits.within(len(rows), limits.TABLES, "tables", rows[-1].place)
    signed_up: list[list[str]] = [[] for _ in rows]
    for position, name in (each for sheet in lists for each in sign_ups(sheet, rows, notes)):
        signed_up[position].append(name)
    systems, numbers, tables, problems = Systems(notes), _numbers(rows), [], list[Problem]()
    for row, number, players in zip(rows, numbers, signed_up, strict=True):
        try:
            tables.append(_table(row, systems.keys(row) | {"number": number}, players, notes))
        except RuinpressError as error:
            problems += error.problems
    if problems:
        raise RuinpressError(*problems[: limits.PROBLEMS])
    notes.insert(0, _summary(tables, systems, Place(str(path))))
    event = {"format": FORMAT, "title": title, "schedule": True, "tables": tables}
    return Schedule(placed(Fields(event), schedules[0].place), notes)


def _sorted_sheets(sheets: Sequence[Sheet], notes: list[Problem]) -> tuple[list[Sheet], list[Sheet]]:
    """The schedule's sheets, such as one for each day, and the lists of players."""
    main = max(sheets, key=lambda sheet: sheet.likeness)
    if not main.is_schedule:
        found = ", ".join(quoted(heading) for heading in main.columns.headings[:12] if heading)
        hint = "It needs a column headed Title or System, and one such as GM, Time, Room or Seats."
        raise mistake(f"This is not a schedule: its headings are {found}.", hint, main.place)
    schedules, lists = [], []
    for sheet in sheets:
        players = sheet.as_players()
        if sheet.columns.roles.keys() == main.columns.roles.keys() or (sheet.is_schedule and is_day(sheet.name)):
            schedules.append(sheet)
        elif players and not (sheet.describes_tables and sheet.columns.has(Role.SEATS)):
            lists.append(players)
        elif sheet.describes_tables:
            schedules.append(sheet)
        else:
            notes.append(_left_out(sheet))
    return schedules, lists


def _left_out(sheet: Sheet) -> Problem:
    hint = "A list of players needs a column headed Player, and one headed Title, Table or a time such as Sat 10:00."
    hint = "If it lists players, give the sheet another name." if sheet.is_of_staff else hint
    return Problem(f"Left out the sheet {quoted(sheet.name)}.", hint, sheet.place)


def _lists_of_players(path: Path, notes: list[Problem]) -> list[Sheet]:
    sheets = each_sheet(path, notes)
    if not (lists := [players for sheet in sheets if (players := sheet.as_players())]):
        raise RuinpressError(_left_out(sheets[0])._replace(message="This is not a list of players."))
    notes += [_left_out(sheet) for sheet in sheets if not sheet.as_players()]
    return lists


def _title(sheets: Sequence[Sheet], notes: list[Problem]) -> str:
    """The first line above the headings, unless it is a day."""
    title = ""
    for row in (row for sheet in sheets for row in sheet.above):
        words = " ".join(" ".join(row).split())
        if is_day(words) or words == title:
            continue
        if title:
            notes.append(Problem(f"Left out {quoted(words)}, which is above the headings.", "", row.place))
        else:
            title = words
            notes.append(Problem(f"Read {quoted(title)} as the event's title.", "", row.place))
    return title


def _numbers(rows: Sequence[Row]) -> list[str]:
    """The organiser's table numbers are the packet's too, unless one is used again in a later slot."""
    numbers = [whole(key(row.get(Role.TABLE)).removeprefix("table_")) or 0 for row in rows]
    are_usable = len(set(numbers)) == len(rows) and all(1 <= number <= MOST_NUMBER for number in numbers)
    return [str(number) if are_usable else "" for number in numbers]


def _table(row: Row, given: dict[str, str], signed_up: list[str], notes: list[Problem]) -> Fields:
    texts = given | {
        "id": row.get(Role.ID),
        "title": row.get(Role.TITLE),
        "slot": slot_in(row, notes),
        "room": room_in(row),
        "gm": row.get(Role.GM).replace("\n", " & "),
        "pitch": row.get(Role.PITCH),
        "content_notes": row.get(Role.CONTENT_NOTES).replace("\n", ", "),
    }
    table: dict[str, Any] = {name: placed(Scalar(text), row.place) for name, text in texts.items() if text}
    players = Items(placed(Scalar(name), row.place) for name in _players(row, signed_up, notes))
    return placed(Fields(table, players=placed(players, row.place)), row.place)


def _players(row: Row, signed_up: list[str], notes: list[Problem]) -> Iterator[str]:
    """A name or a blank for each seat."""
    names, seats = names_in(row, notes), seats_in(row)
    known = set(map(key, names))
    names += [name for name in signed_up if key(name) not in known]
    if gms := [name for name in names if key(name) == key(row.get(Role.GM))]:  # booking sites list them as attending
        notes.append(Problem(f"Did not seat {gms[0]}, who is this table's GM.", "", row.place))
        names = [name for name in names if name not in gms]
    limits.within(len(names), limits.PLAYERS, "players at this table", row.place)
    if seats and len(names) > seats:
        message = f"{len(names)} players have signed up for {counted(seats, 'seat')}, so the table has {len(names)}."
        notes.append(Problem(message, "Take a name off, or raise the number.", row.place))
    for name in (name for name, times in Counter(names).items() if times > 1):
        notes.append(
            Problem(f"{quoted(name)} has more than one seat here.", "If that is a slip, take one off.", row.place)
        )
    if row.get(Role.SEATS) and count_in(row.get(Role.PLAYERS)) is not None:
        message = "Left out the numbers of players, since the seats have a column of their own."
        notes.append(Problem(message, "", row.place._replace(line=0)))
    yield from names
    yield from [""] * ((seats or len(names) or USUAL_SEATS) - len(names))


def _summary(tables: Sequence[Fields], systems: Systems, place: Place) -> Problem:
    ours = Counter(systems.titles.get(table["game"], table["game"]) for table in tables if "game" in table)
    kinds = [f"{count} of {title}" for title, count in ours.items()]
    if others := [quoted(table["system"]) for table in tables if "system" in table]:
        kinds.append(f"{len(others)} with nothing rolled, of the {listed('system', list(dict.fromkeys(others)))}")
    return Problem(f"Read {counted(len(tables), 'table')}: {'; '.join(kinds)}.", "", place)
