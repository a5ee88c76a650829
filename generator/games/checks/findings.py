"""What the checks find: problems, which stop a game from printing, and notes on what may or may not be meant."""

from collections.abc import Iterable
from pathlib import Path

from generator import limits
from generator.errors import Kind, Place, Problem
from generator.games.game import Game
from generator.names import counted

_COPIES = 3  # more of one message than this are folded into the first
_LINES_NAMED = 5


class Findings:
    def __init__(self, game: Game) -> None:
        self.game, self.problems, self.notes = game, list[Problem](), list[Problem]()

    def problem(self, message: str, hint: str, place: Place) -> None:
        self.problems.append(Problem(message, hint, place))

    def note(self, message: str, hint: str, place: Place) -> None:
        if not self.game.is_inherited(place):
            self.notes.append(Problem(message, hint, place))

    def add(self, certain: bool, message: str, hint: str, place: Place) -> None:
        (self.problem if certain and not self.game.is_inherited(place) else self.note)(message, hint, place)


def condensed(problems: Iterable[Problem]) -> list[Problem]:
    """In the order of the files, with one message for a slip that shows in many places."""
    groups: dict[tuple[str, str], list[Problem]] = {}
    for problem in sorted(dict.fromkeys(problems), key=lambda problem: problem.place):
        same = (problem.subject, "") if problem.kind is Kind.UNKNOWN_NAME else (problem.message, problem.hint)
        groups.setdefault(same, []).append(problem)
    kept = [each for group in groups.values() for each in (group if len(group) <= _COPIES else [_folded(group)])]
    return sorted(kept, key=lambda problem: problem.place)[: limits.PROBLEMS]


def _folded(group: list[Problem]) -> Problem:
    first = group[0]
    places = [place for place in dict.fromkeys(problem.place for problem in group) if place != first.place]
    if not places:
        return first
    named = [
        f"line {place.line}" if place.file == first.place.file else f"{Path(place.file).name} line {place.line}"
        for place in places[:_LINES_NAMED]
    ]
    if len(places) > _LINES_NAMED:
        named[-1] += f" and {counted(len(places) - _LINES_NAMED, 'more line')}"
    return first._replace(hint=f"{first.hint} The same goes for {', '.join(named)}.".lstrip())
