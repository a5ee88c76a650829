"""What can be known of a game without rolling it. Loading and `check` both ask this."""

from itertools import islice

from generator import limits
from generator.errors import Problem
from generator.games.checks.findings import Findings
from generator.games.checks.flow import follow_values
from generator.games.checks.names import Names
from generator.games.checks.references import broken_references
from generator.games.checks.slips import find_slips
from generator.games.game import Game

_MOST = 5_000  # before the copies of one message are counted as one


@limits.metered
def examine(game: Game, known: list[Problem]) -> Findings:
    """What is found, apart from what is `known` already. A line that has a problem gets no second."""
    names, findings = Names(game), Findings(game)
    broken = list(islice(broken_references(names), _MOST))
    find_slips(names, findings)
    if not names.partial:  # or values would seem never to be set
        follow_values(names, findings)
    blamed = {problem.place for problem in (*known, *broken)}
    findings.problems = broken + [problem for problem in findings.problems if problem.place not in blamed]
    return findings
