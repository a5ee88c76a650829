"""A game file as a whole."""

import re
from typing import Annotated, Any, Self

from pydantic import Field, WithJsonSchema, model_validator

from generator.games.model import Format, Model, Several, Sum, Words, report
from generator.games.printed import Adventure, Deck, Look, Loot, Pages, Party, Sheet
from generator.games.steps import Recipe

_RANGE = r"^\s*(-?\d{1,9})\s*(?:-|–|to)\s*(-?\d{1,9})\s*$"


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
    credit: Words = ""
    extends: str = ""
    rulings: Annotated[tuple[Words, ...], Several] = ()
    additions: Annotated[tuple[Words, ...], Several] = ()
    look: Look = Field(default_factory=lambda: Look.model_construct())
    labels: dict[str, Words] = {}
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
    party: Party = Field(default_factory=lambda: Party.model_construct())
