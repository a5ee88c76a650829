"""What titles and column headings say: dice, roll numbers, odds, or just what the column holds."""

import re

from generator.markup import words
from generator.reading.ranges import Range, read_range

_DIE = r"\d{0,3}[dw](?:\d{1,7}|%)"  # German dice are W6
_DICE = re.compile(rf"(?<![\w.]){_DIE}(?: ?[-+−] ?(?:{_DIE}|\d{{1,4}}))*(?![\w%])", re.IGNORECASE)
# Dice such as 4d6 drop lowest, which are passed on as they were typed.
_SPECIAL_DICE = re.compile(
    r"\d*df|\d*d\d+ ?(?:[kd][hl]?\d*|!|ro?[<=\d]+|(?:keep|drop) (?:high|low).*|(?:dis)?advantage)"
)
_AROUND_DICE = re.compile(r"\b(?:rolls?|rolled|die|dice|result|score|total|a|on)\b|\+ ?[^\W\d]+|[\W_]")
_ROLL = re.compile(r"(?:(?:die|dice) )?rolls?(?: (?:range|result))?")
_NUMBER = re.compile(r"|#|%|no|nr|num|number|range|die|dice|d|result|total|column \d+")
_ODDS = re.compile(
    r"(?:% ?|relative |drop |spawn )?(?:weights?|(?<= )rate|weighting|chances?"
    r"|probability|prob|odds|frequency|freq|likelihood)(?: \(?%\)?)?"
    r"|%|percent(?:age)?"
)
_USUAL = re.compile(
    r"(?:name|title|result|outcome|entry|entrie|text|description|effect|note|detail|type|kind|table|list|option|item"
    r"|loot|treasure|trinket|find|gear|weapon|cost|price|value|encounter|event|monster|creature|foe|npc|rumou?r|hook"
    r"|trait|quirk|job|occupation|class|classe|race|ancestry|weather|location|place|complication|reaction|who|what)s?"
)
ENDS_OF_A_RANGE = (("min", "max"), ("low", "high"), ("from", "to"), ("start", "end"))


def bare(heading: str) -> str:
    return " ".join(plain(heading).casefold().replace("_", " ").split()).rstrip(".:")


def plain(text: str) -> str:
    """A heading or a number without its markup."""
    return " ".join(words(text).split())


def number_in(cell: str) -> str:
    """A cell that may hold a roll number, without the marks around it."""
    text = cell if cell.isdecimal() or len(cell) > 80 else plain(cell)
    return re.sub(r"^[(\['#]|(?:\.0|[.):\]%])$", "", text).strip()


def range_in(cell: str) -> Range | None:
    return read_range(number_in(cell))


def dice_in(text: str) -> str:
    found = _DICE.search(text)
    return found[0].lower().replace("w", "d").replace(" ", "").replace("−", "-") if found else ""


def dice_heading(heading: str) -> str:
    """The dice, if a heading says no more than that, as "D20 roll" does."""
    text = bare(heading) if len(heading) < 60 else ""
    if text in ("00", "percentile", "% roll", "roll %"):
        return "d100"
    if _SPECIAL_DICE.fullmatch(text):
        return text.replace("df", "dF")
    return dice_in(text) if not _AROUND_DICE.sub("", _DICE.sub("", text, count=1)) else ""


def split_title(title: str) -> tuple[str, str]:
    """The name and the dice in "d6 Rumours" or "Rumours (roll 1d6)"."""
    title = plain(title).rstrip(":").removeprefix("Table: ")
    for pattern in (r"(?P<name>.*)[(\[](?P<dice>[^()\[\]]+)[)\]]", r"(?P<dice>(?i:roll )?[^\s:]+)(?P<name>.*)",
                    r"(?P<name>.*?)(?P<dice>(?i:roll )?\S+)"):  # fmt: skip
        if len(title) < 200 and (match := re.fullmatch(pattern, title)) and (dice := dice_heading(match["dice"])):
            if dice_heading(title):
                return "", dice_heading(title)
            return match["name"].strip(" :,-–—"), dice
    return title, ""


def is_roll_heading(heading: str) -> bool:
    return bool(dice_heading(heading) or _ROLL.fullmatch(bare(heading)))


def is_number_heading(heading: str) -> bool:
    """Such a column may hold roll numbers, or a weapon's range."""
    return bool(_NUMBER.fullmatch(bare(heading)))


def is_odds_heading(heading: str) -> bool:
    return bool(_ODDS.fullmatch(bare(heading)))


def is_usual_heading(heading: str) -> bool:
    return len(heading) < 40 and (bool(_USUAL.fullmatch(bare(heading))) or is_odds_heading(heading))


def is_sentence(text: str) -> bool:
    return " " in text and text.rstrip("\"'”’)*_").endswith((".", "!", "?", "…"))


def is_statement(text: str) -> bool:
    """A question may be a title, as in "What do they want?"; any other sentence is a row or prose."""
    return is_sentence(text) and not text.endswith("?")


def is_unnamed(heading: str) -> bool:
    """Is it what we call a column that has no heading?"""
    return bool(re.fullmatch(r"column \d+", heading))
