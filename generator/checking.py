"""`check`: everything that is wrong with a game or a file, and what its dice give."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from generator import api
from generator.card_files import read_cards
from generator.dice.values import bare, listed, show
from generator.dice.wording import Wording
from generator.documents.job import PAPERS, Job
from generator.documents.stationery import Stationery
from generator.errors import NOWHERE, Place, Problem, RuinpressError
from generator.games.game import Game
from generator.games.loading import find_game, read_game
from generator.games.references import contents
from generator.names import key
from generator.press.line import stack
from generator.press.matter import as_typed
from generator.reading.json_file import read_json
from generator.reading.yaml_file import read_yaml
from generator.resources import DEFAULT_GAME
from generator.rolling.character import Character, roll_characters
from generator.rolling.saved import load_characters

SAMPLE = 200


@dataclass
class Report:
    subject: str
    problems: list[Problem] = field(default_factory=list)
    ranges: dict[str, str] = field(default_factory=dict)  # what a sample of characters rolled


def check(target: str | Path = DEFAULT_GAME) -> Report:
    """Check a game (an id or a folder), an event file, saved characters or a file of cards. Never raises for a mistake."""
    path, report = Path(target), Report(str(target))
    try:
        if path.is_file() and not (path.suffix.lower() in (".yaml", ".yml") and _belongs_to_game(path)):
            _check_file(path)
        else:
            _check_game(read_game(path.parent if path.is_file() else find_game(target), report.problems), report)
    except RuinpressError as error:
        report.problems += error.problems
    report.problems = sorted(dict.fromkeys(report.problems), key=lambda problem: problem.place)
    return report


def _belongs_to_game(path: Path) -> bool:
    return path.name.lower() == "game.yaml" or (
        (path.parent / "game.yaml").is_file() and not isinstance(read_yaml(path, []), list)
    )


def _check_file(path: Path) -> None:
    reader = {".yaml": read_yaml, ".yml": read_yaml, ".json": read_json}.get(path.suffix.lower())
    first = next(iter(listed(reader(path))), None) if reader else None
    keys = set(map(key, first)) if isinstance(first, dict) else set()
    if "values" in keys and keys & {"game", "format"}:
        for character in load_characters(path):
            api.sheets(character.game, [character])
    elif keys & {"tables", "format"}:
        api.packet(path, seed="check")
    else:
        api.cards(None, read_cards([path]))


def _check_game(game: Game, report: Report) -> None:
    report.subject, sound = game.title, not report.problems
    blamed = {problem.place for problem in report.problems}
    for trial in _trials(game, report):
        try:
            trial()
        except RuinpressError as error:
            problems = error.at(game.spec.place_).problems
            report.problems += [p for p in problems if p.place not in blamed and not (_same_cause(p, report.problems))]
            if any("too much" in problem.message or "Pango" in problem.message for problem in problems):
                break  # every later trial would wait as long, to say the same
        except (LookupError, AttributeError, TypeError, AssertionError):
            if sound:  # otherwise this is the work of a fault that is already reported
                raise


def _same_cause(problem: Problem, known: list[Problem]) -> bool:
    return any(
        other.message == problem.message or other.place == problem.place != NOWHERE
        for other in known
        if other.place.line != 1
    )


def _trials(game: Game, report: Report) -> Iterator[Callable[[], object]]:
    spec, ends = game.spec, sorted({game.levels[0], game.levels[-1]})

    def sample(level: int | None, count: int) -> None:
        characters = roll_characters(game, count, seed="check", level=level)
        report.ranges = report.ranges or _ranges(game, characters)
        for per_page in (1, 4) if spec.sheet else ():
            api.sheets(game, characters[:20], per_page=per_page)

    yield from _glyph_trials(game)
    if spec.character:
        yield partial(sample, None, SAMPLE)
        yield from (partial(sample, level, 20) for level in ends)
    yield from (partial(api.rules, game, paper=paper) for paper in PAPERS if spec.rules)
    yield from (partial(api.cards, game, name) for name in spec.decks)
    yield from (partial(api.reference, game) for _ in filter(None, [spec.reference]))
    yield from (partial(api.loot, game, 20, seed="check", level=level) for level in ends if spec.loot)
    yield from (partial(api.adventure, game, 5, seed="check", level=level) for level in ends if spec.adventure)
    if spec.character and spec.sheet:
        yield partial(api.packet, game, seed="check")


def _glyph_trials(game: Game) -> Iterator[Callable[[], object]]:
    """A sample misses rare rows, so try each unusual character where it is first typed."""
    texts = [(str(entry.row), entry.place) for table in game.tables.values() for entry in table.entries]
    texts += [(item.text, item.place) for _, item in contents(game.spec) if isinstance(item, Wording)]
    places = {letter: place for text, place in reversed(texts) if not text.isascii() for letter in text}

    def trial() -> None:
        paper, problems = Stationery(Job(game)), list[Problem]()
        known = paper.job.press.fonts.stack(("Fira Sans",), 400, False)[0].characters
        lines: dict[Place, str] = {}
        for letter in sorted(places.keys() - known):
            lines[places[letter]] = lines.get(places[letter], "") + letter
        for place, letters in lines.items():
            try:
                stack(paper.stamper.compositor.lines(as_typed(letters), paper.body.style, paper.body.width))
            except RuinpressError as error:
                problems += error.at(place).problems
        if problems:
            raise RuinpressError(*problems)

    yield trial


def _ranges(game: Game, characters: list[Character]) -> dict[str, str]:
    ranges = {}
    for name, trait in game.traits.items():
        values = [character.values[name] for character in characters if name in character.values]
        if not values:
            continue
        numbers = [len(value) if isinstance(value, list) else bare(value) for value in values]
        counts = Counter(map(show, values))
        if all(type(number) is int for number in numbers):
            low, high, items = min(numbers), max(numbers), " items" * trait.is_list
            text = (
                f"{low} to {high}{items}, mean {sum(numbers) / len(numbers):.1f}"
                if low < high
                else f"always {low}{items}"
            )
        elif len(counts) <= 6:
            text = ", ".join(f"{value} {count / len(values):.0%}" for value, count in counts.most_common())
        else:
            text = f"{len(counts)} different"
        ranges[trait.name] = text + f" (in {len(values) / len(characters):.0%} of characters)" * (
            len(values) < len(characters)
        )
    return ranges
