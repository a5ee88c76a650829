"""Whole numbers, decimals and chances, and the ways that people write them."""

import re
import unicodedata
from fractions import Fraction

Number = int | Fraction

_WHOLE = re.compile(r"([-+−]?[0-9]{1,15})(?:\.0+)?")  # spreadsheets and JSON tools write 2.0
# A comma before three digits separates thousands, and before one or two it is a decimal point.
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(?:,[0-9]{3}){1,4}")
_DECIMAL = re.compile(r"[0-9]{0,15}\.[0-9]{1,20}|[0-9]{1,15},[0-9]{1,2}")
_FRACTION = re.compile(r"(?:([0-9]{1,15}) +)?([0-9]{1,9})[/⁄]([1-9][0-9]{0,8})")
_FRACTION_SIGN = re.compile(r"([0-9]{0,15}) ?([¼-¾⅐-⅞])")
_PLACES = 3


class Chance(Fraction):
    """An exact percentage. Only the impossible prints as 0% and only the certain as 100%."""

    def __str__(self) -> str:
        if 0 < self < 1 or 99 < self < 100:
            return "<1%" if self < 1 else ">99%"
        return f"{int(self + Fraction(1, 2))}%"


class DecimalNumber(Fraction):
    """A number such as 0.5. It stays exact when a recipe keeps it, where an average is rounded down."""

    def __str__(self) -> str:
        places = _PLACES if abs(self) >= Fraction(1, 10**_PLACES) else 20
        return f"{float(self):.{places}f}".rstrip("0").removesuffix(".")


def decimal(number: Number) -> Number:
    return int(number) if number.denominator == 1 else DecimalNumber(number)


def whole(text: str) -> int | None:
    return int(match[1].replace("−", "-")) if (match := _WHOLE.fullmatch(text)) else None


def read_number(text: str) -> Number | None:
    """The number in text such as 3, −0.5, 1,500, 1 1/2 or ½."""
    if (number := whole(text)) is not None:
        return number
    digits = text[1:] if text[:1] in "-+−" else text
    if (size := _unsigned(digits)) is None:
        return None
    return decimal(-size if text[0] in "-−" else size)


def _unsigned(text: str) -> Fraction | None:
    if _THOUSANDS.fullmatch(text):
        return Fraction(text.replace(",", ""))
    if _DECIMAL.fullmatch(text):
        return Fraction(text.replace(",", "."))
    if sign := _FRACTION_SIGN.fullmatch(text):
        text = f"{sign[1] or 0} {unicodedata.normalize('NFKC', sign[2])}"
    if parts := _FRACTION.fullmatch(text):
        return int(parts[1] or 0) + Fraction(int(parts[2]), int(parts[3]))
    return None


def show_number(number: Number) -> str:
    if isinstance(number, bool):
        return "yes" if number else "no"
    return f"{float(number):.1f}".removesuffix(".0") if type(number) is Fraction else str(number)


def fixed(number: Number, places: int) -> str:
    """With exactly that many decimal places; a half rounds away from 0."""
    units, rest = divmod(int(abs(Fraction(number)) * 10**places + Fraction(1, 2)), 10**places)
    sign = "−" if number < 0 and (units or rest) else ""
    return f"{sign}{units}.{rest:0{places}}" if places else f"{sign}{units}"
