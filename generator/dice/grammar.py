"""Formula text to a tree."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any, NamedTuple

from lark import Lark, Token, Transformer, UnexpectedInput, v_args

from generator import limits
from generator.errors import NOWHERE, Place, RuinpressError, mistake, quoted
from generator.names import key

_DIE = (
    r"d(\d+|%)(\s*(?:!(?!=)|explod(?:es?|ing)\b))?"
    r"(?:\s*(keep|drop|k|d(?=[hl]))(?:\s*(highest|lowest|high|low|h|l))?(?:\s*(\d+))?)?"
    r"(?:\s*count\s+(\d+)\+)?(?!\w)"
)
_GRAMMAR = rf"""
?start: either | either _IF either _ELSE start -> choice
?either: both | either OR both -> binary
?both: denial | both AND denial -> binary
?denial: comparison | (NOT | CHANCE) denial -> unary
?comparison: sum | sum COMPARE sum -> binary | sum (IS | HAS) (WORDS | STRING) -> naming
?sum: product | sum SIGN product -> binary
?product: factor | product TIMES factor -> binary
?factor: atom | (SIGN | FUNCTION) factor -> unary | EXTREME sum AND pick -> extreme | DIE -> dice | atom DIE -> dice
?pick: sum
?atom: NUMBER -> number | STRING -> string | NAME -> name | "(" start ")"
_IF.2: /if\b/i
_ELSE.2: /else\b/i
OR.2: /or\b/i
AND.2: /and\b/i
NOT.2: /not\b/i
IS.2: /is(\s+not)?\b/i
HAS.2: /has\b/i
CHANCE.2: /chance\s+of\b/i
EXTREME.2: /(higher|lower)\s+of\b/i
FUNCTION.2: /(count|total|highest|lowest|average)\s+of\b|(signed|capital)(?=\s+-?[\w("]|\()/i
COMPARE.2: /[<>!=]=|[<>=≤≥≠]|(at\s+least|at\s+most|over|under|in)\b/i
DIE.2: /{_DIE}/i
SIGN: /[-+−–]/
TIMES: /[*×\/]/
NUMBER: /[0-9]+/
STRING.2: /"[^"]*"|'[^']*'/
NAME: /[^\W\d]\w*(\.[^\W\d]\w*)*/
WORDS: /[^\s()"](?:(?!\s+(?:and|or|if|else)\b)[^()])*/i
%ignore /\s+/
"""
_SPELLINGS = {
    "==": "=", "≠": "!=", "≤": "<=", "≥": ">=", "at_most": "<=", "at_least": ">=", "over": ">", "under": "<",
    "−": "-", "–": "-", "×": "*", "_": "-",
}  # fmt: skip
_ANSWERS = {"yes": True, "true": True, "no": False, "false": False}


class Node(NamedTuple):
    op: str
    args: tuple[Any, ...]


class Die(NamedTuple):
    """A kind of die and what is done with a handful of them."""

    sides: int
    explodes: bool = False
    keep: str = ""  # "keep" or "drop"
    highest: bool = True
    some: int = 1
    success: int = 0
    alone: bool = False  # typed as d6, not as 1d6

    def kept(self, count: int) -> tuple[int, bool]:
        """How many of `count` dice stay, and whether they are the highest."""
        if self.keep == "drop":
            return max(count - self.some, 0), not self.highest
        return (min(self.some, count) if self.keep else count), self.highest

    def __str__(self) -> str:
        end = f" {self.keep} {'highest' if self.highest else 'lowest'}" if self.keep else ""
        end += f" {self.some}" * (self.some != 1) + f" count {self.success}+" * bool(self.success)
        return f"d{self.sides}{'!' * self.explodes}{end}"


@dataclass(frozen=True)
class Formula:
    text: str
    tree: Node
    place: Place = field(default=NOWHERE, compare=False)

    def nodes(self) -> Iterator[Node]:
        waiting = [self.tree]
        while waiting:
            yield (node := waiting.pop())
            waiting += [arg for arg in node.args if isinstance(arg, Node)]

    def paths(self) -> list[tuple[str, ...]]:
        """Each name that it reads, with any fields after it."""
        return [node.args for node in self.nodes() if node.op == "name"]


def _lower(token: str) -> str:
    """Lower case as the grammar's patterns see it: they take the Turkish ı and İ for i."""
    return token.replace("İ", "i").replace("ı", "i").casefold()


def _word(token: str) -> str:
    word = key(_lower(token))
    return _SPELLINGS.get(word, word)


@v_args(inline=True)
class _Builder(Transformer[Token, Node]):
    def number(self, token: str) -> Node:
        if int(token) > limits.NUMBER:
            raise mistake(f"The number {quoted(token)} is too large.", f"The limit is {limits.NUMBER:,}.")
        return Node("value", (int(token),))

    def string(self, token: str) -> Node:
        return Node("value", (token[1:-1],))

    def name(self, token: str) -> Node:
        if key(token) in _ANSWERS:
            return Node("value", (_ANSWERS[key(token)],))
        return Node("name", tuple(map(key, token.split("."))))

    def choice(self, then: Node, test: Node, otherwise: Node) -> Node:
        return Node("if", (test, then, otherwise))

    def binary(self, left: Node, op: str, right: Node) -> Node:
        return Node(_word(op), (left, right))

    def unary(self, op: str, operand: Node) -> Node:
        if _word(op) in "+-":
            return Node(_word(op), (Node("value", (0,)), operand))
        return Node(_word(op), (operand,))

    def extreme(self, op: str, left: Node, _: str, right: Node) -> Node:
        return Node(_word(op), (left, right))

    def naming(self, left: Node, op: str, words: Token) -> Node:
        name = Node("value", (words[1:-1] if words.type == "STRING" else words.strip(),))
        if _word(op) == "has":
            return Node("in", (name, left))
        return Node("=" if _word(op) == "is" else "!=", (left, name))

    def dice(self, *parts: Any) -> Node:
        match = re.match(_DIE, _lower(parts[-1]))
        assert match
        size, explodes, keep, end, some, success = match.groups("")
        sides = limits.within(100 if size == "%" else int(size), limits.SIDES, "sides on a die", least=1)
        verb = {"k": "keep", "d": "drop", "": ""}[keep[:1]]
        highest = end[:1] == "h" if end else verb != "drop"
        target = max(int(success), 1) if success else 0
        die = Die(sides, bool(explodes), verb, highest, int(some or 1), target, alone=len(parts) == 1)
        return Node("dice", (parts[0] if len(parts) == 2 else Node("value", (1,)), die))


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", transformer=_Builder())


@lru_cache(maxsize=10_000)
def _tree(text: str) -> Node:
    limits.within(len(text), limits.FORMULA_LENGTH, "characters in a formula")
    limits.within(len(re.findall(r"(?i)[-−–+*×/(]|\bnot\b", text)), limits.OPERATIONS, "operations in a formula")
    limits.spend(200 + 30 * len(text))
    try:
        tree: Any = _parser().parse(text)
    except UnexpectedInput as error:
        token = getattr(error, "token", None)
        ended = token is not None and token.type == "$END"
        fault = "it stops too soon" if ended else f"{quoted(text[error.pos_in_stream :])} does not belong there"
        raise mistake(
            f"Cannot read the formula {quoted(text)}: {fault}.", "Formulas look like 2d6 + 1 or 4d6 drop lowest."
        ) from None
    assert isinstance(tree, Node)
    return tree


def parse(text: str, place: Place = NOWHERE) -> Formula:
    try:
        return Formula(str(text), _tree(str(text)), place)
    except RuinpressError as error:
        raise error.at(place) from None
