"""Formulas that can be worked out and cannot mean what they say."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from generator.dice.formula import Formula
from generator.dice.nodes import EQUALITIES, ORDERINGS, ZERO, Constant, Name, Node, Op, Operation, is_op, walk
from generator.dice.numbers import DecimalNumber, read_number
from generator.dice.parsing import parse_if_possible
from generator.errors import did_you_mean, quoted, slip_for
from generator.games.checks.reach import Reach, Where
from generator.games.checks.shapes import Shape
from generator.games.checks.typos import is_typo
from generator.games.game import Game
from generator.games.steps import Taking
from generator.names import key

if TYPE_CHECKING:
    from generator.games.checks.inference import Inference

_ANSWERS = {"yes", "no", "true", "false", "on", "off"}
_MOST_TEXTS = 500
NAME_OF = 'For the name of a score or a row, write "name of highest of ...".'


def check_number(inference: "Inference", formula: Formula, shape: Shape, reach: Reach) -> list[Formula]:
    """Report what cannot be a number. Gives the texts that count as formulas, such as 1d6 + might."""
    findings, names, shown = inference.findings, inference.names, shape.shown
    if shape.is_list:
        hint = 'Use "count of" or "total of" on it.'
        findings.problem(f"{quoted(formula.text)} uses a list as a number.", hint, formula.place)
    texts = [value for value in shown.literals if isinstance(value, str) and read_number(value) is None][:_MOST_TEXTS]
    inference.visit(len(texts))
    written = {text: _as_formula(inference.game, text) for text in texts}
    bad = [text for text, found in written.items() if found is None or not found.reads <= names.known]
    for text in bad:  # these would count as 0 with no error
        if (found := written[text]) and not isinstance(found.tree, Name):
            for name in sorted(found.reads - names.known):
                if meant := slip_for(name, names.known):
                    place, user = names.blame(text, formula)
                    message = f"{user} can be {quoted(text)}, and there is no value {quoted(name)}."
                    findings.problem(message, f'Did you mean "{meant}"?', place)
                    return []
    always = len(bad) == len(shown.literals) and not shown.is_open
    place, user = names.blame(bad[0], formula) if bad and not always else (formula.place, quoted(formula.text))
    message = f"{user} uses text, such as {quoted(bad[0] if bad else '')}, as a number."
    hint = "Use a number, dice, or a field that holds one."
    if bad and (always or shown.exact) and not reach.guarded:
        findings.problem(message, hint, place)
    elif bad and always:  # the step may never run; if it does, rolling stops there
        findings.note(message, hint, place)
    elif bad and bad[0][:1].isdigit() and key(bad[0]) not in names.compared and not reach.guarded:
        findings.note(message, "Keep the number alone in its field, and print its unit beside it.", place)
    return [found for text, found in written.items() if found and found.names and text not in bad]


def _as_formula(game: Game, text: str) -> Formula | None:
    return Formula(text, Name(key(text))) if key(text) in game.scores else parse_if_possible(text)


def check_operation(
    inference: "Inference", formula: Formula, node: Operation, shapes: Sequence[Shape], reach: Reach
) -> None:
    op, operands = node.op, node.operands
    if op in (Op.DIVIDE, Op.DIVIDE_EXACTLY):
        _check_division(inference, formula, node, reach)
    if op in (Op.ADD, Op.SUBTRACT) and any(is_op(operand, Op.DIVIDE) for operand in operands):
        texts = (value for shape in shapes for value in shape.shown.literals if isinstance(value, str))
        if any(isinstance(read_number(text), DecimalNumber) for text in texts):
            message = f"The division in {quoted(formula.text)} rounds down, though it is added to decimals."
            inference.findings.note(message, 'Divide by a number with a point, or add "rounded down".', formula.place)
    if op in EQUALITIES or op in ORDERINGS:
        _check_clash(inference, formula, node, reach)
    if op in EQUALITIES or op is Op.IN:
        for own, other, shape in zip(operands, operands[::-1], shapes[::-1], strict=True):
            if isinstance(own, Constant) and isinstance(own.value, str) and own.value and isinstance(other, Name):
                _check_name(inference, formula, own.value, other, shape.each, reach)


def _check_division(inference: "Inference", formula: Formula, node: Operation, reach: Reach) -> None:
    match node.operands:
        case (_, divisor) if divisor == ZERO:
            message = f"{quoted(formula.text)} divides by zero."
            inference.findings.problem(message, "Divide by another number.", formula.place)
        case (Constant(int(top)), Constant(int(bottom))) if 0 < top < bottom and node.op is Op.DIVIDE:
            message = f"{top}/{bottom} in {quoted(formula.text)} is 0, since division rounds down."
            hint = f"Write {top}/{bottom}.0, or a decimal such as 0.5."
            # The rules may be showing how it rounds.
            inference.findings.add(reach.where is not Where.GENERAL_PAGE, message, hint, formula.place)


def _check_clash(inference: "Inference", formula: Formula, node: Operation, reach: Reach) -> None:
    """As in item.level at most level, where the row's level hides the character's."""
    if not reach.rows:
        return
    left, right = (set(_names_read(inference, side, reach, set())) for side in node.operands)
    for name in sorted(each.name for each in left | right if not each.mine and not each.fields):
        if name not in reach.rows[-1].field_names or reach.outer(name) is None:
            continue
        if (is_spelt_twice := Name("item", (name,)) in left | right) or Name(name) in left & right:
            message = f"{quoted(formula.text)} compares the row's {name} with itself, not with the value {name}."
            hint = f"Write item.{name} for the row's, and my.{name} for the other."
            # Some rows may pass and others fail, as with level / 2 * 2 = level.
            is_scaled = any(is_op(part, Op.MULTIPLY, Op.DIVIDE) for part in walk(node))
            varies = is_scaled or len({each.name for each in left | right} & reach.rows[-1].field_names) > 1
            inference.findings.add(is_spelt_twice or not varies, message, hint, formula.place)


def _names_read(inference: "Inference", node: Node, reach: Reach, seen: set[str]) -> Iterator[Name]:
    for name in walk(node):
        if not isinstance(name, Name):
            continue
        yield name
        inference.visit()
        is_hidden = name.mine or name.name in reach.rows[-1].field_names or reach.outer(name.name) is not None
        if name.name in inference.game.formulas and name.name not in seen and not is_hidden:
            seen.add(name.name)
            yield from _names_read(inference, inference.game.formulas[name.name].tree, reach, seen)


def _check_name(inference: "Inference", formula: Formula, text: str, path: Name, shape: Shape, reach: Reach) -> None:
    """As in class is Cyborh: text that the value never is."""
    shown, findings = shape.shown, inference.findings
    if not shown or shown.unknown or key(text) in shape.names or findings.game.is_inherited(formula.place):
        return
    if read_number(text) is not None or key(text) in _ANSWERS:
        return
    never = f"{quoted(path)} is never {quoted(text)}"
    meant = parse_if_possible(text)
    is_formula = meant and meant.names and all(inference.knows(name, reach) for name in meant.reads)
    is_a_row = key(text) in inference.names.row_names  # of another table, which this may come to draw on
    if meant and is_formula and text not in formula.text.split('"')[1::2] and not (shown.text and text.isalpha()):
        hint = f"To compare with that value, write = {text}, or {text} in {path}."
        certain = not is_a_row and _could_match(inference, meant, shape, reach)
        findings.add(certain, f'{never}: "is" and "has" take a name as it is typed.', hint, formula.place)
    elif shown.text:
        return
    elif shown.number and not shown.literals:
        hint = 'Leave out "is", as in level over 3.'
        findings.add(not text.isalpha(), f"{never}: it is a number.", hint, formula.place)
    else:
        trait = inference.game.traits.get(path.name) if not path.fields else None
        is_picked = trait is not None and trait.is_row and not trait.is_list
        certain = not is_a_row and (is_picked or is_typo(text, slip_for(text, shape.names.values())))
        findings.add(certain, f"{never}.", did_you_mean(text, shape.names.values()), formula.place)


def _could_match(inference: "Inference", meant: Formula, shape: Shape, reach: Reach) -> bool:
    """Is the value of that name the same kind of thing? If not, the word may just be a word."""
    name = meant.lone_name
    other = (inference.in_row(name, reach) or reach.outer(name)) if name else None
    if other is None or other.each.shown.text:
        return True
    return not shape.names.keys().isdisjoint(other.each.names) or (shape.shown.number and other.each.shown.number)


def check_table_for_value(inference: "Inference", formula: Formula, node: Name, reach: Reach) -> None:
    """As in jobs.pay for job.pay."""
    table = inference.game.tables.get(node.name)
    if not table or table.by or inference.knows(node.name, reach) or reach.where is Where.GENERAL_PAGE:
        return
    if picked := value_from(inference, node.name, reach):
        does = "rolls on the table again" if reach.where is Where.RECIPE else "gives every row of the table"
        meant = ".".join((picked, *node.fields))
        inference.findings.note(f"{quoted(node)} {does}.", f'Did you mean "{meant}"?', formula.place)


def value_from(inference: "Inference", table: str, reach: Reach) -> str:
    """The value in reach that is taken from that table, if there is one."""
    steps = (step for step in inference.names.steps if isinstance(step, Taking) and isinstance(step.from_, str))
    return next((step.name for step in steps if key(str(step.from_)) == table and inference.knows(step.key, reach)), "")
