"""The type of a value: everything that it may be, as far as the game's files say."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from generator.dice.values import BLANK, Value, bare, show
from generator.games.tables import Unfilled
from generator.names import key


@dataclass(frozen=True, eq=False)
class Shape:
    literals: tuple[Value, ...] = ()  # numbers, texts and rows, as the files have them
    records: tuple[Mapping[str, "Shape"], ...] = ()  # rows whose fields a recipe works out
    items: "Shape | None" = None  # if it may be a list, what is in it
    number: bool = False  # any number, dice, yes or no
    text: bool = False  # any text
    unknown: bool = False
    exact: bool = False  # each of the literals does come up
    _fields: dict[str, "Shape"] = field(default_factory=dict, init=False, repr=False)

    def __bool__(self) -> bool:
        """False if it is always blank."""
        return bool(self.literals or self.records or self.is_open or self.items is not None)

    @property
    def is_open(self) -> bool:
        return self.number or self.text or self.unknown

    @property
    def is_list(self) -> bool:
        return self.items is not None and not (self.literals or self.records or self.is_open)

    @property
    def is_number(self) -> bool:
        return self.number and not (self.literals or self.records or self.text or self.unknown or self.items)

    @cached_property
    def each(self) -> "Shape":
        """One item of it, where a value that is no list counts as a list of one."""
        return self if self.items is None else either(replace(self, items=None), self.items)

    @cached_property
    def shown(self) -> "Shape":
        """As it prints or counts: a score's number, a row's name."""
        own = [record.get("score", record.get("name", NOTHING)).shown for record in self.records]
        plain = shape_of(map(bare, self.literals), self.exact)
        return either(replace(plain, number=self.number, text=self.text or plain.text, unknown=self.unknown), *own)

    @cached_property
    def names(self) -> dict[str, str]:
        """What it may print as, by key."""
        return {key(text): text for text in map(show, self.shown.literals)}

    @cached_property
    def field_names(self) -> frozenset[str]:
        rows = [*(row for row in self.each.literals if isinstance(row, dict)), *self.each.records]
        return frozenset(name for row in rows for name in row)

    def field_named(self, name: str) -> "Shape":
        if name not in self._fields:
            self._fields[name] = self._field(name)
        return self._fields[name]

    def _field(self, name: str) -> "Shape":
        itself = name in ("name", "score")  # what is not a row is its own name
        values = (
            value.get(name, BLANK) if isinstance(value, dict) else value if itself else BLANK for value in self.literals
        )
        found = [shape_of(values, self.exact), *(record.get(name, NOTHING) for record in self.records)]
        if self.unknown:
            found.append(UNKNOWN)
        if itself:
            found.append(Shape(number=self.number, text=self.text))
        if self.items is not None and (inner := self.items.field_named(name)):
            found.append(list_of(inner.each))
        return either(*found)


NOTHING, NUMBER, TEXT, UNKNOWN = Shape(), Shape(number=True), Shape(text=True), Shape(unknown=True)


def shape_of(values: Iterable[Value], exact: bool = False) -> Shape:
    literals: dict[object, Value] = {}
    lists, text = [], False
    for value in values:
        if isinstance(value, list):
            lists.append(value)
        elif isinstance(value, Unfilled):
            text = True
        elif value != BLANK:
            literals[_identity(value)] = value
    items = shape_of(item for each in lists for item in each) if lists else None
    return Shape(tuple(literals.values()), items=items, text=text, exact=exact)


def _identity(value: Value) -> object:
    return (id(value),) if isinstance(value, dict) else value


def list_of(items: Shape) -> Shape:
    return Shape(items=items)


def record(fields: Mapping[str, Shape]) -> Shape:
    return Shape(records=(fields,))


def either(*shapes: Shape) -> Shape:
    """Any one of them."""
    some = list(dict.fromkeys(filter(None, shapes)))
    if len(some) < 2:
        return some[0] if some else NOTHING
    lists = [shape.items for shape in some if shape.items is not None]
    return Shape(
        tuple({_identity(value): value for shape in some for value in shape.literals}.values()),
        tuple({id(fields): fields for shape in some for fields in shape.records}.values()),
        either(*lists) if lists else None,
        any(shape.number for shape in some),
        any(shape.text for shape in some),
        any(shape.unknown for shape in some),
    )
