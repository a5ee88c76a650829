"""The day and the times in text such as "Sat 10:00", "4 Jan, 7-11pm" or "Sunday morning"."""

import re
from contextlib import suppress
from datetime import date
from typing import NamedTuple

HOUR, DAY = 60, 24 * 60  # minutes
_NOON = 12 * HOUR
_LAST_AFTERNOON_HOUR = 7  # with no am or pm, "7:00" is in the evening and "8:00" in the morning
NO_YEAR = 2000  # stands in for one that is not given, and has a 29 February
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_PARTS_OF_DAY = {"morning": 9, "am": 9, "afternoon": 14, "pm": 14, "evening": 19, "eve": 19, "night": 21, "late": 22}

_WEEKDAY = re.compile(r"\b(mon|tues?|wed(?:nes|s)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b\.?", re.I)
_MONTH = (
    r"(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
_DAY = r"(?<![\d:])(?P<day>\d\d?)(?:st|nd|rd|th)?\b(?!:|\.\d| ?[ap]\.?m\b)"
_YEAR = r"(?:,? (?P<year>20\d\d)\b(?! ?[-–] ?\d{4})|-(?P<short_year>\d\d)\b)?"
_DATES = [
    re.compile(pattern, re.I)
    for pattern in (
        r"\b(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)(?:T|\b)",
        rf"{_DAY}\.?(?: of)?[ -]?{_MONTH}{_YEAR}",
        rf"\b{_MONTH}[ -]?{_DAY}{_YEAR}",
        r"(?<![\d:.])(?P<first>\d\d?)(?P<mark>[-/.])(?P<second>\d\d?)(?P=mark)(?P<year>\d{4}|\d\d)\b(?![:.]\d)",
        r"(?<![\d:])(?P<first>\d\d?)/(?P<second>\d\d?)\b(?!:)",
        r"\b(?P<first>\d\d?)\.(?P<second>\d\d?)\.(?!\d)",
    )
]
_NUMBERED_DAY = re.compile(r"\bday ?\d+\b|\b\d\d?(?:st|nd|rd|th)\b(?! (?:slot|session|round))", re.I)
_NUMBERED_SLOT = re.compile(r"\b(?:slot|session|round|block|period) ?#?\d+\b(?![:.]\d| ?[ap]m)", re.I)
_CLOCK = re.compile(
    r"(?<![\w:.])(?:(?P<word>noon|midday|midnight)"
    r"|(?P<hour>\d\d?)(?:[:.h]?(?P<minute>[0-5]\d)(?::\d\d(?:\.\d+)?)?)?"
    r" ?(?:(?P<half>[ap])\.?(?:m\.?)?|h|Z)?)(?![\w:])",
    re.I,
)
_TO = re.compile(r"\s*(?:[-–—]+|to|until|till?)\s*", re.I)
_LENGTH = re.compile(r"\(?\b\d+(?:\.\d+)? ?(?:hours?|hrs?)\b\)?(?<!\d{4} hrs)", re.I)
_TIME_WORDS = {
    *_PARTS_OF_DAY,
    *("noon", "midday", "midnight", "a", "p", "m", "h", "to", "until", "till", "hours", "hrs", "early"),
    *("et", "ct", "mt", "pt", "uk"),
    *("slot", "session", "round", "block", "period"),
}


class TimeWords(NamedTuple):
    day: str  # as typed
    time: str  # the rest, as typed
    weekday: int | None
    dates: tuple[date | None, date | None]  # with the day first and with the month first, if that is in doubt
    start: int | None  # minutes into the day
    end: int | None
    is_guess: bool  # the start has no am or pm, and is taken as pm
    part_of_day: int | None  # about when a "morning" or an "evening" starts


def read_time_words(text: str) -> TimeWords:
    text = " ".join(text.split())
    dated = next(filter(None, (pattern.search(text) for pattern in _DATES)), None)
    weekday = _WEEKDAY.search(text)
    spans = sorted(found.span() for found in (dated or _NUMBERED_DAY.search(text), weekday) if found)
    day, rest = " ".join(text[start:end].removesuffix("T") for start, end in spans), text
    for start, end in reversed(spans):
        rest = f"{rest[:start]} {rest[end:]}"
    rest = re.sub(r"^at ", "", " ".join(rest.replace("( )", "").split()).strip(" ,;:@·-–"))
    dates = (_date(dated, day_first=True), _date(dated, day_first=False)) if dated else (None, None)
    hours = (_PARTS_OF_DAY[word] for word in re.findall(r"[a-z]+", rest.lower()) if word in _PARTS_OF_DAY)
    part_of_day = next((hour * HOUR for hour in hours), None)
    number = _WEEKDAYS.index(weekday[1][:3].lower()) if weekday else None
    return TimeWords(day, rest, number, dates, *_times(rest, part_of_day), part_of_day)


def is_only_time(text: str) -> bool:
    """As "Saturday morning (9-1)" and "Slot 2" are, and "Night of the Dead" is not."""
    when = read_time_words(text)
    says_when = when.day or when.start is not None or when.part_of_day is not None or _NUMBERED_SLOT.search(text)
    return bool(says_when) and set(re.findall(r"[^\W\d_]+", when.time.lower())) <= _TIME_WORDS


def _date(found: re.Match[str], day_first: bool) -> date | None:
    parts = found.groupdict()
    if "first" in parts:
        day, month = (parts["first"], parts["second"]) if day_first else (parts["second"], parts["first"])
    else:
        day, month = parts["day"], parts["month"]
    year = int(parts.get("year") or parts.get("short_year") or 0) % 100 + NO_YEAR
    with suppress(ValueError):
        return date(year, int(month) if month.isdecimal() else _MONTHS.index(month[:3].lower()) + 1, int(day))
    return None


def _times(text: str, part_of_day: int | None) -> tuple[int | None, int | None, bool]:
    """The start, the end, and whether the start is a guess."""
    text = _LENGTH.sub("", _NUMBERED_SLOT.sub("", _WEEKDAY.sub("", text))).strip()
    clocks = [found for found in _CLOCK.finditer(text) if int(found["hour"] or 0) <= DAY // HOUR]
    for first, second in zip(clocks, [*clocks[1:], None], strict=False):
        if second and _TO.fullmatch(text, first.end(), second.start()):
            return _range(first, second, part_of_day)
        if first["word"] or first["minute"] or first["half"] or first[0].lower().endswith("h"):
            start, is_guess = _start(first, part_of_day)
            return start, None, is_guess
    return None, None, False


def _readings(clock: re.Match[str]) -> list[int]:
    """What it may mean, in minutes: one time, or the morning's and the afternoon's."""
    if clock["word"]:
        return [DAY if clock["word"].lower() == "midnight" else _NOON]
    minutes = int(clock["hour"]) * HOUR + int(clock["minute"] or 0)
    if minutes >= _NOON + HOUR or (clock["hour"].startswith("0") and not clock["half"]):
        return [minutes]
    morning = minutes % _NOON
    if clock["half"]:
        return [morning if clock["half"].lower() == "a" else morning + _NOON]
    return [morning, morning + _NOON]


def _start(clock: re.Match[str], part_of_day: int | None) -> tuple[int, bool]:
    readings = _readings(clock)
    if len(readings) == 1 or part_of_day is not None:
        return min(readings, key=lambda minutes: abs(minutes - (part_of_day or 0))), False
    morning, afternoon = readings
    if morning // HOUR > _LAST_AFTERNOON_HOUR:
        return morning, False
    return afternoon, morning >= HOUR


def _range(first: re.Match[str], second: re.Match[str], part_of_day: int | None) -> tuple[int, int, bool]:
    """The shortest that the two times allow, so that "7-11pm" is four hours and "10-2" ends after noon."""
    starts, ends, is_guess = _readings(first), _readings(second), False
    if len(ends) > 1:
        start, is_guess = _start(first, part_of_day)
        starts = [start]
    length, start = min(((end - start) % DAY or DAY, start) for start in starts for end in ends)
    return start, start + length, is_guess
