"""A schedule's cells as people type them: times, numbers of seats, and lists of names."""

import re

from generator import limits
from generator.errors import Problem, mistake, quoted
from generator.games.schedule.columns import Role
from generator.games.schedule.sheets import Row
from generator.games.schedule.statuses import is_name_marked_out, split_waiting_list
from generator.games.time_words import DAY, HOUR, read_time_words
from generator.names import is_placeholder

_NUMBER_WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
_COUNT = re.compile(
    r"(?:(?:up to|max(?:imum)?\.?:?|about|~) ?)?(?:\d{1,9} ?(?:[-–—/]|to|or|of) ?)?(\d{1,9})(?:[.,]0+)?"
    r" ?\+?(?: ?\(?(?:players?|seats?|people|max(?:imum)?\.?)\)?)*"
)
_LENGTH = re.compile(
    r"(?:(?P<hours>\d{1,4}(?:[.,]\d+)?) ?(?:h|hrs?|hours?|:|$))? ?(?:(?P<minutes>\d{1,4}) ?(?:m|mins?|minutes?|:00)?)?"
)
_SERIAL = re.compile(r"\d{5}([.,]\d+)?|0[.,](\d|\d{3,}|[6-9]\d)")
_LONGEST_HOURS = 24  # a bare length above this is in minutes


def count_in(text: str) -> int | None:
    """The most that "6", "3-6", "up to six" or "5 players" allows."""
    words = [str(_NUMBER_WORDS.index(word) + 1) if word in _NUMBER_WORDS else word for word in text.lower().split()]
    return int(found[1]) if (found := _COUNT.fullmatch(" ".join(words))) else None


def seats_in(row: Row) -> int | None:
    text = row.get(Role.SEATS)
    if not text and count_in(row.get(Role.PLAYERS)) is not None:
        text = row.get(Role.PLAYERS)
    if text and not 1 <= (count_in(text) or 0) <= limits.PLAYERS:
        hint = f"Write a number from 1 to {limits.PLAYERS}, or a range such as 3-6. Split a larger game into tables."
        raise mistake(f"A table cannot have {quoted(text)} seats.", hint, row.place)
    return count_in(text)


def names_in(row: Row, notes: list[Problem]) -> list[str]:
    """Those to seat. Commas part names only where nothing else does, since one may follow a surname."""
    players = "" if count_in(row.get(Role.PLAYERS)) is not None else row.get(Role.PLAYERS)
    if players[:1].isdecimal() and not re.match(r"\d+[.)] ", players):  # such as the date that "3-6" has become
        hint = "Write a number, a range such as 3-6, or names with commas between."
        raise mistake(f"{quoted(players)} is neither a number of players nor their names.", hint, row.place)
    players, waiting = split_waiting_list(players)
    players = players.strip(" \n;|,")
    names = re.split(r"[\n;|]" if re.search(r"[\n;|]", players) else r",(?: and )?| and | & | / ", players)
    names = [re.sub(r"^(?:\d+[.)]|[-•*])(?: |$)", "", name.strip()) for name in names]
    names += [*row.get(Role.PLAYER).split("\n"), f"{row.get(Role.FIRST_NAME)} {row.get(Role.LAST_NAME)}".strip()]
    if out := [*filter(is_name_marked_out, names), *filter(None, [waiting])]:
        hint = "To seat somebody who has cancelled or is waiting, leave only the name."
        notes.append(Problem(f"Did not seat {', '.join(map(quoted, out))}.", hint, row.place))
    return [name for name in names if not is_placeholder(name) and name not in out]


def slot_in(row: Row, notes: list[Problem]) -> str:
    """The day, slot, start and end as one text, such as "Sat 10:00–14:00"."""
    for role in (Role.DAY, Role.DATE, Role.SLOT, Role.START, Role.END):
        if _SERIAL.fullmatch(row.get(role)):
            message = f"The {role} {quoted(row.get(role))} is a spreadsheet's own number for a date or a time."
            raise mistake(message, "Format the column as dates or times, and save it again.", row.place)
    day, slot, start = row.get(Role.DAY), row.get(Role.SLOT), _clock(row.get(Role.START))
    date = re.sub(r"[ T]0?0:00(:00)?Z?$| 12:00(:00)? AM$", "", row.get(Role.DATE))  # how some programs export a day
    day = f"Day {day}" if re.fullmatch(r"\d\d?", day) else day
    slot = f"Slot {slot}" if re.fullmatch(r"\d\d?|[A-Z]", slot) else slot
    pieces = list(dict.fromkeys(filter(None, (day, date, slot, start))))
    pieces = [piece for piece in pieces if not any(other.startswith(f"{piece} ") for other in pieces)]
    text = " ".join(pieces)
    when, end = read_time_words(text), read_time_words(_clock(row.get(Role.END))).time
    if when.end is not None or not (end or row.get(Role.LENGTH)):
        return text
    if when.start is not None and (end := end or _end(when.start, row.get(Role.LENGTH), text)):
        return f"{text}–{end}"
    message = f"Left out {quoted(row.get(Role.END) or row.get(Role.LENGTH))}, which gives no time to end at."
    notes.append(Problem(message, "Write a start such as 10:00, and an end or a length such as 4 hours.", row.place))
    return text


def _clock(text: str) -> str:
    """With no seconds, and with minutes on a bare hour."""
    text = re.sub(r"(?<=\d)T(?=\d\d:)", " ", text)
    text = re.sub(r"(\d:\d\d):00(?:\.0+)?\b", r"\1", text)
    return f"{text}:00" if re.fullmatch(r"\d\d?", text) else text


def _end(start: int, length: str, slot: str) -> str:
    """With am or pm if the start has one."""
    if not (found := _LENGTH.fullmatch(length.lower())):
        return ""
    hours = float((found["hours"] or "0").replace(",", "."))
    minutes = round(hours if hours > _LONGEST_HOURS else hours * HOUR) + int(found["minutes"] or 0)
    hour, minute = divmod((start + minutes) % DAY, HOUR)
    if re.search(r"\d ?[ap]\.?m?\b", slot, re.IGNORECASE):
        return f"{hour % 12 or 12}:{minute:02} {'am' if hour < 12 else 'pm'}"
    return f"{hour:02}:{minute:02}"


def room_in(row: Row) -> str:
    room, table = row.get(Role.ROOM), row.get(Role.TABLE)
    table = f"Table {table}" if re.fullmatch(r"[A-Za-z]?-?\d*", table) and table else table
    return ", ".join(dict.fromkeys(filter(None, (room, table))))
