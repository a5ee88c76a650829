"""`roll`: a formula or one of a game's tables, thrown or counted."""

from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from generator import limits
from generator.dice.evaluate import Evaluator
from generator.dice.formula import Formula
from generator.dice.nodes import Name
from generator.dice.numbers import Number
from generator.dice.parsing import parse
from generator.dice.streams import Stream, new_seed
from generator.dice.values import Value, show
from generator.errors import RuinpressError, did_you_mean, mistake, quoted
from generator.names import key

if TYPE_CHECKING:
    from generator.games.game import Game
    from generator.games.tables import Table


class Throw(NamedTuple):
    value: Value  # a number, a truth, or a table's row
    dice: tuple[int, ...]

    def __str__(self) -> str:
        return show(self.value)


def needs_game(text: str) -> bool:
    """Is this anything more than dice and numbers? If not, no game has to be loaded."""
    try:
        return bool(parse(text).names)
    except RuinpressError:
        return text[:1].isalpha()


def _formula(text: str, game: "Game | None") -> Formula:
    known = [*(table.name for table in game.tables.values()), *game.formulas] if game else []
    if key(text) in map(key, known):
        return Formula(text, Name(key(text)))
    formula = parse(text)
    for name in sorted(formula.reads):
        if name not in map(key, known):
            raise mistake(f"There is no table or formula {quoted(name)}.", did_you_mean(name, known))
    return formula


def roll(text: str, game: "Game | None" = None, *, seed: str | None = None, count: int = 1) -> list[Throw]:
    """Throw a formula, or roll on one of the game's tables, `count` times."""
    formula, stream = _formula(text, game), Stream(seed or new_seed(), "roll")
    return [_throw(formula, game, stream) for _ in range(limits.within(count, limits.CHARACTERS, "rolls", least=1))]


@limits.metered
def _throw(formula: Formula, game: "Game | None", stream: Stream) -> Throw:
    evaluator = Evaluator(stream=stream)
    if game:
        from generator.rolling.adventure import setting
        from generator.rolling.state import State

        evaluator = State(game, "", {}, setting(game, None)).evaluator(stream)
        if (chart := game.tables.get(formula.lone_name)) and chart.by:
            raise _not_rolled(chart)
    stream.faces.clear()
    return Throw(evaluator.value(formula), tuple(stream.faces))


@limits.metered
def odds(text: str, game: "Game | None" = None) -> dict[Number | str, Fraction]:
    """The exact probability of each result: numbers, "yes" and "no", or the names of a table's rows."""
    formula = _formula(text, game)
    if game and key(text) in game.tables:
        return dict(_row_odds(game, game.tables[key(text)], {}).items())
    evaluator = Evaluator(game.formulas if game else None)
    if game and not formula.reads.isdisjoint(game.tables):
        raise mistake("Odds are for a table alone, or for a formula without tables.", "Give just the table's name.")
    return {
        show(result) if isinstance(result, bool) else result: chance
        for result, chance in evaluator.odds(formula).items()
    }


def _row_odds(game: "Game", table: "Table", known: dict["Table", dict[str, Fraction]]) -> dict[str, Fraction]:
    if table not in known:
        if table.by:
            raise _not_rolled(table)
        evaluator = Evaluator(game.formulas)
        chances = [(entry, Fraction(1, len(table.entries))) for entry in table.entries]
        if table.roll:
            chances = [(table.at(int(result)), chance) for result, chance in evaluator.odds(table.roll).items()]
        totals = known[table] = {}
        for entry, chance in chances:
            rows = (
                _row_odds(game, game.tables[entry.link], known)
                if entry.link in game.tables
                else {entry.name: Fraction(1)}
            )
            for name, share in rows.items():
                totals[name] = totals.get(name, 0) + chance * share
    return known[table]


def _not_rolled(chart: "Table") -> RuinpressError:
    return mistake(f"{quoted(chart.name)} is looked up by {chart.by}, not rolled.", "Roll on a table that has no by.")
