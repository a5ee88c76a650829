"""A game file as a whole."""

import re
from typing import Annotated, Any, Self

from pydantic import Field, PlainValidator, WithJsonSchema, model_validator

from generator.dice.numbers import whole
from generator.errors import did_you_mean, quoted
from generator.games.model import SCALAR, Format, Label, Model, Several, Sum, Words, report
from generator.games.printed import Adventure, Deck, Look, Loot, Pages, Party, Sheet
from generator.games.steps import Recipe
from generator.names import key

DEFAULT_LANGUAGE = "en"
_RANGE = r"^\s*(-?\d{1,9})\s*(?:-|–|to)\s*(-?\d{1,9})\s*$"


def _language(value: Any) -> str:
    if not (found := re.fullmatch(r"\s*([A-Za-z]{2,3})(?:[-_]([A-Za-z0-9]{2,8}))?\s*", str(value))):
        raise ValueError("a language's code, such as de or pt-BR, was expected")
    return f"{found[1].lower()}-{found[2].upper()}" if found[2] else found[1].lower()


Language = Annotated[str, PlainValidator(_language), SCALAR]


class Option(Model):
    """Something that the user may set."""

    default: Words = ""
    range: Annotated[str, Field(pattern=_RANGE)] | None = None
    choices: tuple[Words, ...] = ()
    about: Words = ""

    @property
    def bounds(self) -> tuple[int, int] | None:
        match = re.match(_RANGE, self.range or "")
        return (int(match[1]), int(match[2])) if match else None

    @model_validator(mode="after")
    def _has_default(self) -> Self:
        if not self.default:
            report("This option has no default.", "Add default: and a value.", self.place_)
        elif self.bounds and not (self.bounds[0] <= (whole(self.default) or 0) <= self.bounds[1]):
            report(f"The default {quoted(self.default)} is outside {self.range}.", "Change one of them.", self.place_)
        elif self.choices and key(self.default) not in map(key, self.choices):
            hint = did_you_mean(self.default, self.choices)
            report(f"The default {quoted(self.default)} is not one of the choices.", hint, self.place_)
        return self


class Scores(Model):
    """Scores that share limits and a chart."""

    names: tuple[str, ...]
    chart: str = ""
    min: int | None = None
    max: int | None = None
    at_max: dict[str, Sum] = {}

    def clamp(self, score: int) -> int:
        score = score if self.min is None else max(score, self.min)
        return score if self.max is None else min(score, self.max)


class GameSpec(Model):
    """A ruinpress game."""

    format: Format
    title: Words
    about: Words = ""
    credit: Label = ""
    language: Language = DEFAULT_LANGUAGE
    extends: str = ""
    rulings: Annotated[tuple[Words, ...], Several] = ()
    additions: Annotated[tuple[Words, ...], Several] = ()
    look: Look = Field(default_factory=lambda: Look.model_construct())
    labels: dict[str, Label] = {}
    ask: dict[str, Option] = {}
    tables: dict[str, Annotated[Any, WithJsonSchema({"type": ["array", "object", "string"]})]] = {}
    formulas: dict[str, Sum] = {}
    scores: dict[str, Scores] = {}
    character: Recipe = ()
    level_up: Recipe = ()
    derived: dict[str, Sum] = {}
    recipes: dict[str, Recipe] = {}
    sheet: Sheet | None = None
    compact: Sheet | None = None
    decks: dict[str, Deck] = {}
    rules: Pages = {}
    reference: Pages = {}
    loot: Loot | None = None
    adventure: Adventure | None = None
    long_adventure: Adventure | None = None
    party: Party = Field(default_factory=lambda: Party.model_construct())

    @property
    def adventures(self) -> list[Adventure]:
        return [each for each in (self.adventure, self.long_adventure) if each]
