"""All the checks together. Loading and `check` both ask this."""

from collections.abc import Iterator

from generator import limits
from generator.errors import Problem
from generator.games.checks.findings import Findings
from generator.games.checks.flow import follow_values
from generator.games.checks.map_words import check_map_words
from generator.games.checks.names import Names
from generator.games.checks.references import broken_references
from generator.games.checks.slips import find_slips
from generator.games.game import Game
from generator.names import key


@limits.metered
def examine(game: Game, known: list[Problem], notes: list[Problem]) -> Findings:
    """What is found, apart from what is `known` already. A line that has a problem gets no second.

    `notes` are the readers'. One about a field goes if the game uses that field.
    """
    names, findings = Names(game), Findings(game)
    broken = _first(broken_references(names))
    findings.notes += [note for note in notes if not (note.subject and key(note.subject) in names.read)]
    find_slips(names, findings)
    check_map_words(names, findings)
    if not names.partial:  # or values would seem never to be set
        follow_values(names, findings)
    blamed = {problem.place for problem in (*known, *broken)}
    findings.problems = broken + [problem for problem in findings.problems if problem.place not in blamed]
    return findings


def _first(problems: Iterator[Problem]) -> list[Problem]:
    """As many as will be shown, where all the copies of one message count as one."""
    found, subjects = [], set()
    for problem in problems:
        found.append(problem)
        subjects.add(problem.subject or problem.message)
        if len(subjects) >= limits.PROBLEMS:
            break
    return found
