"""Formula text to a tree."""

import pickle
import re
from fractions import Fraction
from functools import cache
from hashlib import sha256
from io import BytesIO

import lark
from lark import Lark, Token, Transformer, UnexpectedInput, v_args

from generator import cache as disk_cache
from generator import limits
from generator.dice.die import ADVANTAGE, DIE, Advantage, read_advantage, read_die
from generator.dice.nodes import ZERO, Constant, Dice, Name, Node, Op, Operation, children, is_op, walk
from generator.dice.numbers import DecimalNumber
from generator.errors import mistake, quoted
from generator.names import key

_CASE = r"(lower|upper)\s*case(?!\s+(and|or|if|else|is|has|in|at|over|under)\b)"
_GRAMMAR = rf"""
?start: either | either _IF either _ELSE start -> choice
?either: both | either OR both -> binary
?both: denial | both AND denial -> binary
?denial: comparison | (NOT | CHANCE) denial -> unary
?comparison: sum | sum COMPARE sum -> binary | sum (IS | HAS) (WORDS | STRING) -> naming
?sum: product | sum SIGN product -> binary | sum ROUNDED -> rounded | sum ADVANTAGE -> advantage
    | sum PLACES -> places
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
FUNCTION.2: /(count|total|highest|lowest|average|value|text)\s+of\b/i
    | /name\s+of\s+(highest|lowest)(\s+of)?\b/i
    | /(signed|capital|{_CASE})(?=\s+-?[\w("]|\()/i
ROUNDED.2: /(,\s*)?round(ed)?\s+(up|down)\b|rounded\b/i
PLACES.2: /to\s+[0-9]\s+places?\b/i
ADVANTAGE.2: /{ADVANTAGE}/i
COMPARE.2: /[<>!=]=|[<>=≤≥≠]|(at\s+least|at\s+most|over|under|in)\b/i
DIE.2: /{DIE}/i
SIGN: /[-+−–]/
TIMES: /[*×\/]|x(?=[\s\d(])/i
NUMBER: /[1-9][0-9]{{0,2}}(,[0-9]{{3}})+(?![0-9])|[0-9]*\.[0-9]+|[0-9]+/
STRING.2: /"[^"]*"|'[^']*'/
NAME: /[^\W\d]\w*(\.[^\W\d]\w*)*/
WORDS: /[^\s()"](?:(?!\s+(?:and|or|if|else)\b)[^()])*/i
%ignore /\s+/
"""
_SPELLINGS = {
    "==": Op.EQUAL, "≠": Op.UNEQUAL, "≤": Op.AT_MOST, "≥": Op.AT_LEAST, "at most": Op.AT_MOST, "at least": Op.AT_LEAST,
    "over": Op.OVER, "under": Op.UNDER, "-": Op.SUBTRACT, "–": Op.SUBTRACT, "*": Op.MULTIPLY, "x": Op.MULTIPLY,
    "round up": Op.ROUNDED_UP, "round down": Op.ROUNDED_DOWN, "lower case": Op.LOWERCASE, "upper case": Op.UPPERCASE,
    "name of highest": Op.NAME_OF_HIGHEST, "name of lowest": Op.NAME_OF_LOWEST,
} | {op.value: op for op in Op}  # fmt: skip
_ANSWERS = {"yes": True, "true": True, "no": False, "false": False}


def _words(token: str) -> str:
    """In lower case as the grammar's patterns see it: they take the Turkish ı and İ for i."""
    return " ".join(token.replace("İ", "i").replace("ı", "i").casefold().split())


def _op(token: str) -> Op:
    return _SPELLINGS[_words(token.removeprefix(","))]


@v_args(inline=True)
class _Builder(Transformer[Token, Node]):
    def number(self, token: str) -> Node:
        number = Fraction(token.replace(",", ""))
        if number > limits.NUMBER:
            raise mistake(f"The number {quoted(token)} is too large.", f"The limit is {limits.NUMBER:,}.")
        return Constant(DecimalNumber(number) if "." in token else int(number))

    def string(self, token: str) -> Node:
        return Constant(token[1:-1])

    def name(self, token: str) -> Node:
        if key(token) in _ANSWERS:
            return Constant(_ANSWERS[key(token)])
        first, *fields = map(key, token.split("."))
        return Name(fields[0], tuple(fields[1:]), mine=True) if first == "my" and fields else Name(first, tuple(fields))

    def choice(self, then: Node, test: Node, otherwise: Node) -> Node:
        return Operation(Op.IF, (test, then, otherwise))

    def binary(self, left: Node, word: str, right: Node) -> Node:
        has_decimal = any(isinstance(side, Constant) and side.kind is DecimalNumber for side in (left, right))
        return Operation(Op.DIVIDE_EXACTLY if word == "/" and has_decimal else _op(word), (left, right))

    def unary(self, word: str, operand: Node) -> Node:
        op = _op(word)
        return Operation(op, (ZERO, operand) if op in (Op.ADD, Op.SUBTRACT) else (operand,))

    def extreme(self, word: str, left: Node, _: str, right: Node) -> Node:
        return Operation(_op(word), (left, right))

    def naming(self, left: Node, word: str, words: Token) -> Node:
        name = Constant(words[1:-1] if words.type == "STRING" else words.strip())
        if _words(word) == "has":
            return Operation(Op.IN, (name, left))
        return Operation(Op.EQUAL if _words(word) == "is" else Op.UNEQUAL, (left, name))

    def rounded(self, amount: Node, word: str) -> Node:
        return Operation(_op(word), (_dividing_exactly(amount),))

    def places(self, amount: Node, words: str) -> Node:
        return Operation(Op.PLACES, (_dividing_exactly(amount), Constant(int(words.split()[1]))))

    def advantage(self, amount: Node, word: str) -> Node:
        """In d20 + 1d4 with advantage, only the d20 is thrown twice. Without one, the last dice are."""
        advantage = read_advantage(_words(word))
        if not (dice := [node for node in walk(amount) if isinstance(node, Dice)]):
            return Operation(Op.HIGHER if advantage is Advantage.HIGHER else Op.LOWER, (amount, amount))
        twice = ([node for node in dice if node.die.sides == 20] or dice)[-1]
        if twice.die.advantage is not Advantage.NONE:
            raise mistake("These dice have advantage or disadvantage twice.", "Say it once.")
        return _replaced(amount, twice, Dice(twice.count, twice.die._replace(advantage=advantage)))

    def dice(self, first: Node | str, token: str = "") -> Node:
        count, text = (Constant(1), first) if isinstance(first, str) else (first, token)
        number = count.value if isinstance(count, Constant) and isinstance(count.value, int) else None
        return Dice(count, read_die(_words(text), number, alone=not token))


def _dividing_exactly(node: Node) -> Node:
    """Division rounds down by itself, which would leave nothing to round up."""
    if not isinstance(node, Operation):
        return node
    return Operation(
        Op.DIVIDE_EXACTLY if is_op(node, Op.DIVIDE) else node.op, (*map(_dividing_exactly, node.operands),)
    )


def _replaced(node: Node, old: Node, new: Node) -> Node:
    if node is old:
        return new
    parts = tuple(_replaced(part, old, new) for part in children(node))
    if isinstance(node, Operation):
        return Operation(node.op, parts)
    return Dice(parts[0], node.die) if isinstance(node, Dice) else node


@cache
def _parser() -> Lark:
    """Its tables take longer to build than a sheet takes to print, so they are kept in the cache."""
    name = sha256(f"{lark.__version__}{_GRAMMAR}".encode()).hexdigest()
    if (tables := disk_cache.unpickled(disk_cache.recall(name), _is_larks)) is None:
        Lark(_GRAMMAR, parser="lalr").save(saved := BytesIO())
        disk_cache.keep(name, saved.getvalue())
        tables = pickle.loads(saved.getvalue())
    tables["data"]["options"]["transformer"] = _Builder()
    return Lark.load(tables)


def _is_larks(module: str, name: str) -> bool:
    return (module, name) == ("lark.lexer", "Token")


def tree_of(text: str) -> Node:
    try:
        tree: object = _parser().parse(text)
    except UnexpectedInput as error:
        token = getattr(error, "token", None)
        ended = token is not None and token.type == "$END"
        fault = "it stops too soon" if ended else f"{quoted(text[error.pos_in_stream :])} does not belong there"
        raise mistake(f"Cannot read the formula {quoted(text)}: {fault}.", _remedy(text)) from None
    assert isinstance(tree, Node)
    return tree


def _remedy(text: str) -> str:
    if re.search(r"<\w[^<>]*>", text):
        return "This is a formula already, so leave out the angle brackets. For text, use write."
    return "Formulas look like 2d6 + 1 or 4d6 drop lowest."
