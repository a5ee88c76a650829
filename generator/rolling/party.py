"""Fill a table's seats with characters that make a good party, and bind them to each other."""

from collections.abc import Container, Sequence

from generator.dice.formula import Formula
from generator.dice.nodes import Name
from generator.dice.values import Row, identity, listed
from generator.games.game import Game
from generator.rolling.character import Character, roll_character
from generator.rolling.state import State

OWN_NAME, OTHER_NAME = "<name>", "<other.name>"
_CANDIDATES, _CHOOSY = 30, 5  # after the first few, good enough will do


def recruit(
    game: Game,
    seed: str,
    number: str,
    pins: dict[str, list[str]],
    party: Sequence[Character],
    names: set[str],
    first_names: set[str],
) -> Character:
    """The first of several legally rolled characters that suits the party, or else the one that suits it best."""
    rules = game.spec.party
    mixes, marks = [[_traits(other, formulas) for other in party] for formulas in (rules.mix, rules.differ)]
    best: tuple[tuple[float, ...], Character] | None = None
    for candidate in range(_CANDIDATES):
        character = roll_character(game, seed, f"{number}.{candidate}", pins, names, first_names)
        mix, mark = _traits(character, rules.mix), _traits(character, rules.differ)
        excess = [
            max(sum(other[n] == value for other in mixes) - _fair_share(game, formula, pins, len(party)), 0)
            if value
            else 0
            for n, (formula, value) in enumerate(zip(rules.mix, mix, strict=True))
        ]
        likeness = [_likeness(mark, other) for other in marks]
        is_avoided = any(map(character.scope().holds, rules.avoid))
        faults = (*excess[:1], is_avoided, sum(share > 1 / 3 for share in likeness), *excess[1:], sum(likeness))
        if best is None or faults < best[0]:
            best = faults, character
        if not any(best[0]) or (candidate >= _CHOOSY and not any(best[0][:-1])):
            break
    assert best
    return best[1]


def _traits(character: Character, formulas: Sequence[Formula]) -> list[frozenset[str]]:
    scope = character.scope()
    return [frozenset(map(identity, listed(scope.value(formula)))) for formula in formulas]


def _fair_share(game: Game, formula: Formula, pins: dict[str, list[str]], seated: int) -> int:
    """How many of the party may already share a value with a newcomer."""
    name = formula.tree.name if isinstance(formula.tree, Name) else ""
    if name in pins:
        return seated
    kinds = len(game.choices(name)) if name in game.traits else 0
    return seated // kinds if kinds else 0


def _likeness(one: list[frozenset[str]], other: list[frozenset[str]]) -> float:
    """How much two characters share of what should set them apart. Over a third makes them near twins."""
    shares = [
        len(mine & theirs) / max(len(mine), len(theirs))
        for mine, theirs in zip(one, other, strict=True)
        if mine or theirs
    ]
    return sum(shares) / len(shares) if shares else 0


def roll_bond(character: Character, other: Character, path: str, used: Container[str]) -> str:
    """Worded unlike those `used`, while the game has more. It stands for the two names, which may yet change."""
    game, text = character.game, ""
    state = State(game, path, {"other": Row(other.values, name=OTHER_NAME)}, character.values | {"name": OWN_NAME})
    for _ in range(_CANDIDATES):
        if (text := game.spec.party.bond.fill(state.evaluator(state.stream("bond"))).strip()) not in used:
            break
    return text
