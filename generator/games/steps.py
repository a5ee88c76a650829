"""The words of a recipe."""

from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import PlainValidator, WithJsonSchema, model_validator

from generator.dice.grammar import Formula, parse
from generator.errors import Place, RuinpressError
from generator.games.model import Model, Several, Sum, Text, problems_so_far, report
from generator.games.table_building import TableBuilder, is_pasted
from generator.games.tables import Table
from generator.reading.located import place_of

WORDS = ("set", "add", "write", "pick", "draw", "choose", "gain", "make", "run", "buy", "assign", "do", "one_of")
TAKING = ("pick", "draw", "choose", "gain")
_NEEDS = {"from_": (*TAKING, "make", "assign"), "points": ("buy",)}
_ALLOWS = _NEEDS | {"count": ("gain", "make"), "where": TAKING, "with_": TAKING, "best": ("assign",)}


def _source(value: Any) -> Table | Formula | str:
    if not isinstance(value, str) or is_pasted(value):
        return TableBuilder("from", place_of(value), problems_so_far()).build(value)
    return _bracketed(value, place_of(value)) or str(value)


def _bracketed(text: str, place: Place) -> Formula | None:
    try:
        return parse(text[1:-1], place) if text[:1] == "<" and text[-1:] == ">" else None
    except RuinpressError as error:
        problems_so_far().extend(error.problems)
        return parse("0", place)


Source = Annotated[Any, PlainValidator(_source), WithJsonSchema({"type": ["string", "array", "object"]})]


class Step(Model):
    """One step of a recipe."""

    set: dict[str, Sum] = {}
    add: dict[str, Sum] = {}
    write: dict[str, Text] = {}
    pick: str = ""
    draw: str = ""
    choose: str = ""
    gain: str = ""
    make: str = ""
    run: str = ""
    buy: str = ""
    assign: str = ""
    do: "Recipe" = ()
    one_of: "Recipe" = ()
    from_: Source = None
    count: Sum | None = None
    where: Sum | None = None
    with_: dict[str, Sum] = {}
    points: Sum | None = None
    best: Sum | None = None
    if_: Sum | None = None
    else_: "Recipe" = ()
    repeat: Sum | None = None

    @cached_property
    def word(self) -> str:
        return next((word for word in WORDS if getattr(self, word)), "do")

    @cached_property
    def targets(self) -> tuple[str, ...]:
        """The names that it gives values to, as typed."""
        operand = getattr(self, self.word)
        return () if self.word in ("run", "do", "one_of") else (operand,) if isinstance(operand, str) else (*operand,)

    @property
    def recipe(self) -> str:
        """The recipe that it runs or makes, if any."""
        return self.run or (str(self.from_) if self.make and self.from_ else "")

    @cached_property
    def takes_all(self) -> bool:
        return self.count is not None and self.count.text.lower() == "all"

    @cached_property
    def looked_up(self) -> dict[str, Formula]:
        """The formula in each name such as <advance>."""
        changes = (self.set | self.add).items()
        return {name: formula for name, value in changes if (formula := _bracketed(name, value.place))}

    @model_validator(mode="after")
    def _one_word(self) -> Self:
        words = [word for word in WORDS if getattr(self, word)]
        _ = self.looked_up  # while faults can still be reported
        if not words and any(problem.place == self.place_ for problem in problems_so_far()):
            return self  # its unknown word is reported already
        if len(words) != 1:
            found = " and ".join(words) or "none"
            report(f"A step needs one word, and this has {found}.", f"Use one of: {', '.join(WORDS)}.", self.place_)
            return self
        for name, owners in _ALLOWS.items():
            if getattr(self, name) and self.word not in owners:
                report(f'"{name.rstrip("_")}" does not go with "{self.word}".', "Remove it.", self.place_)
            elif not getattr(self, name) and self.word in _NEEDS.get(name, ()):
                report(f'"{self.word}" needs "{name.rstrip("_")}".', "Add it to this step.", self.place_)
        if self.else_ and not self.if_:
            report('"else" needs an "if".', "Put both in the same step.", self.place_)
        return self


Recipe = Annotated[tuple[Step, ...], Several]
