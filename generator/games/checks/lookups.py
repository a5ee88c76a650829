"""Names that a recipe looks up, as in add: {<advance>: 1} and from: class.spells."""

from collections.abc import Collection

from generator.dice.formula import Formula
from generator.errors import closest, did_you_mean, quoted
from generator.games.checks.inference import Inference
from generator.games.checks.misuses import NAME_OF
from generator.games.checks.reach import Reach
from generator.games.checks.shapes import Shape
from generator.games.checks.typos import is_typo
from generator.games.steps import Step, Target


def check_looked_up(
    inference: Inference, formula: Formula, shape: Shape, kind: str, known: Collection[str], reach: Reach
) -> None:
    """Each text that the formula can give should name a value, or a table."""
    names, findings = inference.names, inference.findings
    if shape.shown.is_number:
        findings.problem(f"{quoted(formula.text)} is a number, and no {kind}'s name.", NAME_OF, formula.place)
    fitting = sorted(name for name in shape.names if name in known)
    for name, typed in shape.names.items():
        if name in known or name in names.compared:
            continue
        is_odd_one_out = len(fitting) + 1 == len(shape.names) > 2
        near = closest(name, known, 0.75)
        if (comes_up := shape.shown.exact and not reach.guarded) or is_odd_one_out or near:
            place, user = names.blame(typed, formula)
            hint = did_you_mean(typed, sorted(known) if closest(name, known) else fitting or sorted(known))
            certain = comes_up or is_typo(name, near)
            findings.add(certain, f"There is no {kind} {quoted(typed)}, which {user} can be.", hint, place)


def check_plain_target(inference: Inference, step: Step, target: Target, known: Collection[str], reach: Reach) -> None:
    """As in add: {advance: 1}, where advance holds the name of the value that was meant."""
    shape = inference.in_row(target.key, reach) or reach.outer(target.key)
    if not shape or shape.shown.is_open or (step.word == "swap" and target.key in reach.values):
        return
    if named := [typed for name, typed in shape.names.items() if name in known]:
        message = f"{quoted(target.typed)} holds the name of a value, such as {quoted(named[0])}."
        inference.findings.problem(message, f"To change that value, write <{target.typed}>.", step.place_)
