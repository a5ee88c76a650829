"""The words of a recipe: a class for each."""

from functools import cached_property
from typing import Annotated, ClassVar, NamedTuple, Self

from pydantic import Field, GetPydanticSchema, PlainValidator, WithJsonSchema, model_validator
from pydantic_core.core_schema import no_info_plain_validator_function

from generator.dice.formula import Formula
from generator.dice.parsing import parse, parse_if_possible
from generator.errors import Place, RuinpressError, did_you_mean, quoted
from generator.games.model import QUOTE, Model, Several, Sum, Text, keys_of, meant, problems_so_far, report
from generator.games.table_building import TableBuilder, is_pasted
from generator.games.tables import Table
from generator.names import key
from generator.reading.located import Fields, place_of, placed


def _source(value: object) -> Table | Formula | str:
    if not isinstance(value, str) or is_pasted(value):
        return TableBuilder("from", place_of(value), problems_so_far()).build(value)
    if "." in value and (formula := parse_if_possible(value)) and formula.names:  # as in background.table
        return parse(value, place_of(value))
    return _bracketed(value, place_of(value)) or str(value)


def _bracketed(text: str, place: Place) -> Formula | None:
    try:
        return parse(text[1:-1], place) if text[:1] == "<" and text[-1:] == ">" else None
    except RuinpressError as error:
        problems_so_far().extend(error.problems)
        return parse("0", place)


# Rows written in place, the name of a table or a value, or a formula that gives either.
Source = Annotated[
    Table | Formula | str | None, PlainValidator(_source), WithJsonSchema({"type": ["string", "array", "object"]})
]


class Target(NamedTuple):
    """A name that a step changes. In <advance>, the formula gives the name."""

    typed: str
    key: str
    formula: Formula | None


def _target(typed: str, place: Place) -> Target:
    return Target(typed, key(typed), _bracketed(typed, place))


class Step(Model):
    """One step of a recipe."""

    word: ClassVar[str] = ""
    needs: ClassVar[tuple[str, ...]] = ()  # the fields that it cannot do without

    if_: Sum | None = None
    else_: "Recipe" = ()
    repeat: Sum | None = None
    each: Sum | None = None

    @cached_property
    def targets(self) -> tuple[Target, ...]:
        """The names that it gives values to."""
        return ()

    @property
    def inner(self) -> "Recipe":
        return ()

    @property
    def conditions(self) -> list[Formula]:
        """What decides whether and how it runs."""
        return [formula for formula in (self.if_, self.repeat, self.each) if formula]

    @model_validator(mode="after")
    def _complete(self) -> Self:
        _ = self.targets  # while faults can still be reported
        for name in self.needs:
            if not getattr(self, name):
                lacking = type(self).model_fields[name].alias
                report(f'"{self.word}" needs "{lacking}".', "Add it to this step.", self.place_)
        if self.else_ and not self.if_:
            report('"else" needs an "if".', "Put both in the same step.", self.place_)
        return self


class Unreadable(Step):
    """Stands in for a step whose fault is reported."""


class Changing(Step):
    changes: dict[str, Sum]

    @cached_property
    def targets(self) -> tuple[Target, ...]:
        return tuple(_target(typed, formula.place) for typed, formula in self.changes.items())

    @cached_property
    def pairs(self) -> list[tuple[Target, Formula]]:
        return list(zip(self.targets, self.changes.values(), strict=True))


class Set(Changing):
    word = "set"
    changes: dict[str, Sum] = Field(alias="set")


class Add(Changing):
    word = "add"
    changes: dict[str, Sum] = Field(alias="add")


class Write(Step):
    word = "write"
    texts: dict[str, Text] = Field(alias="write")

    @cached_property
    def targets(self) -> tuple[Target, ...]:
        return tuple(_target(typed, text.place) for typed, text in self.texts.items())


class Swap(Step):
    word = "swap"
    names: tuple[str, ...] = Field(alias="swap")

    @cached_property
    def targets(self) -> tuple[Target, ...]:
        return tuple(_target(typed, self.place_) for typed in self.names)

    @model_validator(mode="after")
    def _has_two(self) -> Self:
        if len(self.names) != 2:
            report(f'"swap" needs two names, and has {len(self.names)}.', "Write swap: [STR, DEX].", self.place_)
        return self


class Named(Step):
    """A step that gives one name its value."""

    name: str

    @cached_property
    def key(self) -> str:
        return key(self.name)

    @cached_property
    def targets(self) -> tuple[Target, ...]:
        return (Target(self.name, self.key, None),)


class Taking(Named):
    """A step that takes rows from a table."""

    needs = ("from_",)
    from_: Source = None
    where: Sum | None = None
    with_: dict[str, Sum] = {}

    @property
    def conditions(self) -> list[Formula]:
        return super().conditions + [each for each in (self.where, self.from_) if isinstance(each, Formula)]


class Pick(Taking):
    word = "pick"
    name: str = Field(alias="pick")


class Draw(Taking):
    word = "draw"
    name: str = Field(alias="draw")


class Choose(Taking):
    word = "choose"
    name: str = Field(alias="choose")


class Gain(Taking):
    word = "gain"
    name: str = Field(alias="gain")
    count: Sum | None = None
    repeats: bool | None = None

    @cached_property
    def takes_all(self) -> bool:
        return self.count is not None and self.count.key == "all"

    @property
    def conditions(self) -> list[Formula]:
        return [*super().conditions, self.count] if self.count else super().conditions


class Make(Named):
    word, needs = "make", ("recipe",)
    name: str = Field(alias="make")
    recipe: str = Field("", alias="from")
    count: Sum | None = None

    @property
    def conditions(self) -> list[Formula]:
        return [*super().conditions, self.count] if self.count else super().conditions


class Run(Step):
    word = "run"
    recipe: str = Field(alias="run")


class Buy(Named):
    word, needs = "buy", ("points",)
    name: str = Field(alias="buy")
    points: Sum | None = None


class Assign(Named):
    word, needs = "assign", ("from_",)
    name: str = Field(alias="assign")
    from_: Source = None
    best: Sum | None = None


class Do(Step):
    word = "do"
    steps: "Recipe" = Field(alias="do")

    @property
    def inner(self) -> "Recipe":
        return self.steps


class OneOf(Step):
    word = "one_of"
    steps: "Recipe" = Field(alias="one_of")

    @property
    def inner(self) -> "Recipe":
        return self.steps


AnyStep = Set | Add | Write | Swap | Pick | Draw | Choose | Gain | Make | Run | Buy | Assign | Do | OneOf | Unreadable
WORDS: dict[str, type[Step]] = {
    each.word: each for each in (Set, Add, Write, Swap, Pick, Draw, Choose, Gain, Make, Run, Buy, Assign, Do, OneOf)
}


_KEYS = {name for each in WORDS.values() for name in keys_of(each)}


def gives_a_list(step: Step) -> bool:
    return isinstance(step, Gain) or (isinstance(step, Make) and step.count is not None)


def read_step(typed: object) -> Step:
    """As the class that its word names. A key of another word is reported and left out."""
    if not isinstance(typed, dict):
        return Step.model_validate(typed)  # which says what is wrong with it
    place, known = place_of(typed), _KEYS
    given = {name: value for name, value in typed.items() if value or key(name) not in known}
    strange = [name for name in given if key(name) not in known]
    words = [key(name) for name in given if key(name) in WORDS]
    words = words or [word for name in strange if (word := meant(name, tuple(sorted(known)), given)) in WORDS]
    if len(words) != 1:
        if strange:
            hint = QUOTE if " " in strange[0] and len(given) == 1 else did_you_mean(strange[0], WORDS)
            report(f"{quoted(strange[0])} is not a key that belongs here.", hint, place_of(strange[0], place))
        elif words or not any(problem.place == place for problem in problems_so_far()):
            found = " and ".join(words) or "none"
            hint = "Start each with its own -." if words else f"Use one of: {', '.join(WORDS)}."
            report(f"A step needs one word, and this has {found}.", hint, place)
        return Unreadable.model_construct(place_=place)
    kind = WORDS[words[0]]
    for name in [name for name in given if key(name) in known.difference(keys_of(kind))]:
        hint = 'To skip some rows of "each", use "if".' if key(name) == "where" else "Remove it."
        report(f'"{key(name)}" does not go with "{kind.word}".', hint, place)
        del given[name]
    return kind.model_validate(placed(Fields(given), place))


# Each class is built only when a game uses its word. The schema for editors puts the keys in the place of STEP_SCHEMA.
STEP_SCHEMA = {"title": "Step"}
_AS_ITS_WORD = GetPydanticSchema(lambda *_: no_info_plain_validator_function(read_step))
Recipe = Annotated[tuple[Annotated[AnyStep, _AS_ITS_WORD, WithJsonSchema(STEP_SCHEMA)], ...], Several]
