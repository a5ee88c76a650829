"""The base of every stored format: forgiving keys, typed text, and errors that know their line."""

import re
from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar
from functools import cache
from typing import Annotated, Any, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    PlainValidator,
    ValidationError,
    WithJsonSchema,
    model_validator,
)
from pydantic.json_schema import SkipJsonSchema

from generator import limits
from generator.dice.formula import Formula
from generator.dice.numbers import whole
from generator.dice.parsing import parse
from generator.dice.wording import Wording, wording
from generator.errors import NOWHERE, Place, Problem, RuinpressError, closest, did_you_mean, mistake, quoted
from generator.names import key
from generator.reading.located import place_of

FORMAT = 1
QUOTE = 'If it is meant as text, put it in "double quotes".'
M = TypeVar("M", bound="Model")
_problems: ContextVar[list[Problem]] = ContextVar("problems")


def report(message: str, hint: str, place: Place) -> None:
    """Note a problem and carry on, so that the author hears of them all at once."""
    (problems := _problems.get()).append(Problem(message, hint, place))
    if len(problems) >= limits.PROBLEMS:
        raise RuinpressError(*problems)


def problems_so_far() -> list[Problem]:
    return _problems.get()


def _typed(read: Callable[[str, Place], Any], stand_in: str) -> PlainValidator:
    def validator(value: Any) -> Any:
        if isinstance(value, dict | list):
            raise ValueError("text was expected")
        try:
            return read(str(value), place_of(value))
        except RuinpressError as error:
            _problems.get().extend(error.at(place_of(value)).problems)
            return read(stand_in, place_of(value))

    return PlainValidator(validator)


def _format(text: str, place: Place) -> int:
    if (number := whole(text)) != FORMAT:
        newer = number is not None and number > FORMAT
        hint = f"This ruinpress reads format {FORMAT}: upgrade it." if newer else f"Write format: {FORMAT}."
        raise mistake(f"This file is in format {quoted(text)}.", hint)
    return FORMAT


def _label(value: Any) -> str:
    if not isinstance(value, str):
        raise ValueError("text was expected")
    return value  # with its place


def _one_or_more(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [] if value == "" else [value]


SCALAR = WithJsonSchema({"type": ["string", "number", "boolean"]})
Sum = Annotated[Formula, _typed(parse, "1"), SCALAR]
Text = Annotated[Wording, _typed(wording, ""), SCALAR]
Words = Annotated[str, SCALAR]
Label = Annotated[str, PlainValidator(_label), SCALAR]
Format = Annotated[int, _typed(_format, str(FORMAT)), WithJsonSchema({"const": FORMAT})]
Several = BeforeValidator(_one_or_more)
AnyCase = BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value)
NO_TEXT = wording("")


class Model(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        alias_generator=lambda name: name.rstrip("_"),
        use_attribute_docstrings=False,
        defer_build=True,
    )
    place_: SkipJsonSchema[Annotated[Place, PlainValidator(lambda place: place)]] = NOWHERE

    @classmethod
    def spell_out(cls, value: Any) -> Any:
        """Turn a short form, such as bare text, into the full mapping."""
        return value

    @model_validator(mode="before")
    @classmethod
    def _forgive(cls, value: Any) -> Any:
        place, value = place_of(value), cls.spell_out(value)
        if not isinstance(value, dict):
            return value
        limits.spend(100, place)
        known, fields = keys_of(cls), {"place": place}
        for name, field in value.items():
            if (word := key(name)) not in known:
                hint = QUOTE if " " in name and len(value) == 1 else did_you_mean(name, known)
                report(f"{quoted(name)} is not a key that belongs here.", hint, place_of(name, place))
                word = meant(name, known, value)
            if word and field != "" and field is not None:
                fields[word] = field
        return fields


@cache
def keys_of(model: type[Model]) -> tuple[str, ...]:
    return tuple(field.alias or name.rstrip("_") for name, field in model.model_fields.items() if name != "place_")


def meant(name: str, known: tuple[str, ...], given: dict[str, Any]) -> str:
    """The key to read a misspelt one as, so that one slip does not set off a chain of problems."""
    return closest(key(name), sorted(set(known) - set(map(key, given))), likeness=0.75)


def validate(model: type[M], data: Any, problems: list[Problem]) -> M:
    """Build `model`, adding every fault to `problems`. Raises only if too little is left to build it."""
    token = _problems.set(problems)
    try:
        for attempt in range(6):
            try:
                return model.model_validate(data)
            except ValidationError as error:
                faults = [(fault, *_find(data, fault["loc"])) for fault in error.errors()[: limits.PROBLEMS]]
            if not attempt:  # later rounds only see the holes that pruning left
                problems += [_explain(fault, value, place) for fault, _, value, place in faults]
            for _, parent, value, _ in faults:
                _prune(parent, value)
        raise RuinpressError(*problems)
    finally:
        _problems.reset(token)


def checked(model: type[M], data: Any) -> M:
    problems: list[Problem] = []
    built = validate(model, data, problems)
    if problems:
        raise RuinpressError(*problems)
    return built


def _find(data: Any, path: tuple[int | str, ...]) -> tuple[Any, Any, Place]:
    parent: Any = None
    place = place_of(data)
    for step in path:
        with suppress(LookupError):
            if isinstance(data, dict):
                limits.spend(len(data), place)
                names = [name for name in data if key(name) == key(str(step))]
                name = names[0] if names else closest(str(step), data, likeness=0.75)  # see `meant`
                parent, data, place = data, data[name], place_of(name, place)
            elif isinstance(data, list) and isinstance(step, int):
                parent, data, place = data, data[step], place_of(data[step], place)
    return parent, data, place


def _prune(parent: Any, value: Any) -> None:
    if isinstance(parent, list):
        parent[:] = [item for item in parent if item is not value]
    elif isinstance(parent, dict):
        for name in [name for name, item in parent.items() if item is value]:
            del parent[name]


def _explain(fault: Any, value: Any, place: Place) -> Problem:
    name = next((step for step in reversed(fault["loc"]) if isinstance(step, str)), "this file")
    if not fault["loc"] and value == "":
        return Problem("This file is empty.", "Check that it was saved.", place)
    if fault["type"] == "missing":
        return Problem(f"{quoted(name)} is missing here.", f"Add a line such as {name}: ...", place)
    found = "a mapping" if isinstance(value, dict) else "a list" if isinstance(value, list) else quoted(value)
    if fault["type"] in ("model_type", "dict_type"):
        return Problem(f"{quoted(name)} cannot be {found}.", "Write key: value lines here.", place)
    if fault["type"] in ("list_type", "tuple_type"):
        return Problem(f"{quoted(name)} cannot be {found}.", "Write a list here, with - before each item.", place)
    remedy = re.sub(r"^Value error, ", "", fault["msg"]).replace("Input should", "It should")
    quote = f" {QUOTE}" if isinstance(value, dict | list) else ""
    return Problem(f"{quoted(name)} cannot be {found}.", f"{remedy[0].upper()}{remedy[1:]}.{quote}", place)
