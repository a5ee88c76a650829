"""The tree of a formula."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum

from generator import limits
from generator.dice.die import Die
from generator.dice.numbers import Number


class Op(Enum):
    """Each value is how the operation is printed."""

    ADD = "+"
    SUBTRACT = "−"
    MULTIPLY = "×"
    DIVIDE = "/"
    DIVIDE_EXACTLY = "÷"
    EQUAL = "="
    UNEQUAL = "!="
    UNDER = "<"
    AT_MOST = "<="
    OVER = ">"
    AT_LEAST = ">="
    IN = "in"
    AND = "and"
    OR = "or"
    NOT = "not"
    IF = "if"
    HIGHER = "higher of"
    LOWER = "lower of"
    ROUNDED = "rounded"
    ROUNDED_UP = "rounded up"
    ROUNDED_DOWN = "rounded down"
    COUNT = "count of"
    TOTAL = "total of"
    HIGHEST = "highest of"
    LOWEST = "lowest of"
    NAME_OF_HIGHEST = "name of highest of"
    NAME_OF_LOWEST = "name of lowest of"
    CHANCE = "chance of"
    AVERAGE = "average of"
    VALUE = "value of"
    TEXT = "text of"
    PLACES = "places"
    SIGNED = "signed"
    CAPITAL = "capital"
    LOWERCASE = "lowercase"
    UPPERCASE = "uppercase"

    __hash__ = object.__hash__  # Enum's own is written in Python, and these are looked up all the time


EQUALITIES = frozenset({Op.EQUAL, Op.UNEQUAL})
ORDERINGS = frozenset({Op.UNDER, Op.AT_MOST, Op.OVER, Op.AT_LEAST})
LOGIC = frozenset({Op.AND, Op.OR, Op.NOT})
YES_OR_NO = EQUALITIES | ORDERINGS | LOGIC
ROUNDINGS = frozenset({Op.ROUNDED, Op.ROUNDED_UP, Op.ROUNDED_DOWN})
ON_LISTS = frozenset({Op.COUNT, Op.TOTAL, Op.HIGHEST, Op.LOWEST, Op.NAME_OF_HIGHEST, Op.NAME_OF_LOWEST})
ON_ODDS = frozenset({Op.CHANCE, Op.AVERAGE})
ON_TEXT = frozenset({Op.TEXT, Op.CAPITAL, Op.LOWERCASE, Op.UPPERCASE})


@dataclass(frozen=True, slots=True)
class Constant:
    value: Number | str
    kind: type = field(init=False, repr=False)  # True == 1, so without it a cache would mix them up

    def __post_init__(self) -> None:
        object.__setattr__(self, "kind", type(self.value))


@dataclass(frozen=True, slots=True)
class Name:
    """A name, with any fields after it. `mine` is for my.level, which no row's field hides."""

    name: str
    fields: tuple[str, ...] = ()
    mine: bool = False

    def __str__(self) -> str:
        return ".".join(("my", self.name, *self.fields) if self.mine else (self.name, *self.fields))


@dataclass(frozen=True, slots=True)
class Dice:
    count: "Node"
    die: Die


@dataclass(frozen=True, slots=True)
class Operation:
    op: Op
    operands: tuple["Node", ...]


Node = Constant | Name | Dice | Operation
Unrolled = Dice | Operation  # as a value: dice that are not yet thrown, and sums of them
UNROLLED = (Dice, Operation)
ZERO = Constant(0)


def plain_dice(node: Node) -> tuple[int, Sequence[int]] | None:
    """How many there are and their faces, if that is all there is to know, as with 2d6."""
    match node:
        case Dice(Constant(int(count)), die) if die.is_plain and 0 <= count <= limits.DICE:
            return count, die.faces
    return None


def children(node: Node) -> tuple[Node, ...]:
    return node.operands if isinstance(node, Operation) else (node.count,) if isinstance(node, Dice) else ()


def walk(node: Node) -> Iterator[Node]:
    waiting = [node]
    while waiting:
        yield (node := waiting.pop())
        waiting += reversed(children(node))


def is_op(node: Node, *ops: Op) -> bool:
    return isinstance(node, Operation) and node.op in ops
