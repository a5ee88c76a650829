"""A spreadsheet's count of days, shown as a date, a time of day or a length of time."""

from collections.abc import Sequence
from datetime import date, timedelta

from generator.reading.format_codes import Token

# Not the calendar module's names, which follow the locale of the process.
_MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip
_WEEKDAYS = ("Saturday", "Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday")  # from day 0
_SECONDS = {"h": 3600, "m": 60, "s": 1}
_DAY = 86_400
_DAYS_BEFORE_1904 = 1462
_FALSE_LEAP_DAY = 60  # Excel has a 29 February 1900


def shown_date(days: float, tokens: Sequence[Token], from_1904: bool) -> str:
    """Raises OverflowError for a day that is outside the calendar."""
    decimals = sum(token.text == "0" for token in tokens if token.kind == "digit")
    seconds, part = divmod(round(days * _DAY * 10**decimals), 10**decimals)
    part_digits = iter(str(part).zfill(decimals))
    day = seconds // _DAY
    if from_1904:
        day += _DAYS_BEFORE_1904
    hour = seconds // 3600 % 24
    twelve_hours = any(token.kind == "noon" for token in tokens)
    clock = {"h": (hour % 12 or 12) if twelve_hours else hour, "m": seconds // 60 % 60, "s": seconds % 60}

    pieces = []
    for index, (kind, text) in enumerate(tokens):
        letter = text[:1].lower()
        if kind == "elapsed":
            pieces.append(str(seconds // _SECONDS[letter]).zfill(len(text)))
        elif kind == "date" and (letter in "hs" or _means_minutes(tokens, index)):
            pieces.append(str(clock[letter]).zfill(min(len(text), 2)))
        elif kind == "date":
            pieces.append(_calendar_part(day, text.lower()))
        elif kind == "noon":
            morning, afternoon = (text.upper() if len(text) > len("a/p") else text).split("/")
            pieces.append(morning if hour < 12 else afternoon)
        elif kind == "digit":
            pieces.append(next(part_digits, ""))
        else:
            pieces.append(text)
    return "".join(pieces)


def _means_minutes(tokens: Sequence[Token], index: int) -> bool:
    """`m` is the month, unless it follows hours or comes before seconds."""
    if tokens[index].text.lower() not in ("m", "mm"):
        return False
    before = [text[0].lower() for kind, text in tokens[:index] if kind in ("date", "elapsed")]
    after = [text[0].lower() for kind, text in tokens[index + 1 :] if kind in ("date", "elapsed")]
    return before[-1:] == ["h"] or after[:1] == ["s"]


def _calendar_part(day: int, code: str) -> str:
    year, month, day_of_month = _year_month_day(day)
    if code[0] == "y":
        return str(year) if len(code) > 2 else f"{year % 100:02}"
    if code == "mmmmm":
        return _MONTHS[month - 1][0]
    number, name = (month, _MONTHS[month - 1]) if code[0] == "m" else (day_of_month, _WEEKDAYS[day % 7])
    if len(code) <= 2:
        return str(number).zfill(len(code))
    return name[:3] if len(code) == 3 else name


def _year_month_day(day: int) -> tuple[int, int, int]:
    if day == 0:
        return 1900, 1, 0
    if day == _FALSE_LEAP_DAY:
        return 1900, 2, 29
    start = date(1899, 12, 31) if 0 < day < _FALSE_LEAP_DAY else date(1899, 12, 30)
    found = start + timedelta(days=day)
    return found.year, found.month, found.day
