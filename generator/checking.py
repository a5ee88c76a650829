"""`check`: everything that is wrong with a game or a file, and what its dice give."""

import gc
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from time import monotonic

from generator import api, limits, run_clock
from generator.card_files import read_cards
from generator.cores import on_all_cores
from generator.dice.numbers import DecimalNumber
from generator.dice.values import Value, bare, show
from generator.dice.wording import Wording
from generator.documents.headed_pages import HeadedPages
from generator.documents.job import Job
from generator.documents.packet.folder import Packet
from generator.documents.pages import haul_pages
from generator.documents.printout import Printout
from generator.errors import Kind, Place, Problem, RuinpressError, mistake, quoted, slip_for
from generator.games.checks.findings import condensed
from generator.games.checks.names import contents
from generator.games.checks.slips import doubtful_labels
from generator.games.checks.without_faults import without_faults
from generator.games.game import Game
from generator.games.game_files import is_saved_file, read_game
from generator.games.loading import find_game
from generator.games.schedule.reader import is_schedule, is_spreadsheet
from generator.games.user_tables import tables_if_meant
from generator.names import counted, key
from generator.press.interface import PAPERS, as_typed
from generator.reading.lists import read_sections
from generator.reading.located import place_of
from generator.resources import DEFAULT_GAME
from generator.rolling.adventure import level_in, setting
from generator.rolling.character import Character, each_character
from generator.rolling.event.bonds import read_bonds
from generator.rolling.saved import GameFinder, each_saved_character
from generator.rolling.saved_adventure import load_adventures, load_hauls

SAMPLE, _SAMPLE_SECONDS = 200, 3
_ROUNDS, _MOST_NAMED = 25, 6
_Trial = tuple[str, Callable[[], object]]


@dataclass
class Report:
    subject: str
    problems: list[Problem] = field(default_factory=list)
    ranges: dict[str, str] = field(default_factory=dict)  # what a sample of characters rolled
    notes: list[Problem] = field(default_factory=list)  # what may be a slip, or was guessed or left out


def check(target: str | Path = DEFAULT_GAME, names: str | Path | None = None, *, confined: bool = False) -> Report:
    """Check a game (an id or a folder), an event or schedule, saved characters or cards. Never raises for a mistake.

    `names` is a spreadsheet of a schedule's players.
    With `confined`, a file can name only shipped games and games inside its own folder.
    """
    path, report = Path(target), Report(str(target))
    try:
        if names and not is_spreadsheet(path):
            raise mistake("A file of names goes with a schedule's spreadsheet.", "Name that too.")
        if names:
            _check_schedule(path, names, report, confined)
        elif path.is_file() and not (path.suffix.lower() in (".yaml", ".yml") and _belongs_to_game(path)):
            _check_file(path, report, confined)
        else:
            _check_game(read_game(path.parent if path.is_file() else find_game(target), report.problems), report)
    except RuinpressError as error:
        report.problems += error.problems
    report.problems = condensed(report.problems)
    return report


def _belongs_to_game(path: Path) -> bool:
    return path.name.lower() == "game.yaml" or ((path.parent / "game.yaml").is_file() and not is_saved_file(path))


def _check_file(path: Path, report: Report, confined: bool) -> None:
    is_data = path.suffix.lower() in (".yaml", ".yml", ".json")
    first = next(iter(next(read_sections(path)).entries), None) if is_data else None
    keys = set(map(key, first)) if isinstance(first, dict) else set()
    if "values" in keys and keys & {"game", "format"}:
        for character in each_saved_character(path, confined=confined):
            api.sheets(character.game, [character])
    elif {"game", "adventure"} <= keys and "tables" not in keys:
        api.adventure_sheets(load_adventures(path, confined=confined))
    elif {"game", "hauls"} <= keys and "tables" not in keys:
        for hauls in load_hauls(path, GameFinder(path, None, confined)):
            haul_pages(HeadedPages(Job(hauls.game, "letter")), hauls)
    elif {"format", "bonds"} <= keys and "tables" not in keys:
        read_bonds(path)
    elif is_schedule(path):
        _check_schedule(path, None, report, confined)
    elif "format" not in keys and (tables := tables_if_meant(path)):
        report.subject, report.notes = f"{path} ({counted(len(tables.tables), 'table')})", tables.notes
        api.tables(None, tables)
    elif keys & {"tables", "format"}:
        seed = None if "seed" in keys or "packet" in keys else "check"
        report.notes = api.packet(path, seed=seed, confined=confined).notes
    else:
        report.subject = f"{path} (read as cards)"  # it may have been meant as something else
        api.cards(None, read_cards([path]))


def _check_schedule(path: Path, names: str | Path | None, report: Report, confined: bool) -> None:
    packet = api.packet(path, seed="check", names=names, confined=confined)
    report.subject, report.notes = f"{path} ({counted(len(packet.tables), 'table')})", packet.notes


@run_clock.timed()
def _check_game(game: Game, report: Report) -> None:
    """Try out every kind of page. Each fault found is then left out, in case it hides another."""
    report.subject, report.notes, passed = game.title, list(game.notes), set[str]()
    report.problems += doubtful_labels(game)
    for _ in range(_ROUNDS):
        known = len(report.problems)
        rest = without_faults(game, {problem.place for problem in report.problems}) if known else game
        trials = [(name, trial) for name, trial in _trials(rest, report.problems) if name not in passed]
        for name, found in on_all_cores(partial(_tried, rest), trials, 1):
            report.notes += [note for note in found.notes if note not in report.notes]
            report.ranges |= found.ranges
            report.problems += [problem for problem in found.problems if not _is_known(problem, report.problems)]
            if not found.problems:
                passed.add(name)
            if any(problem.kind in (Kind.TOO_MUCH_WORK, Kind.NO_PANGO) for problem in found.problems):
                return  # every later trial would wait as long, to say the same
            if len(report.problems) > known:
                break
        else:
            return


def _tried(game: Game, trial: _Trial) -> tuple[str, Report]:
    name, run = trial
    gc.collect(0)  # the last trial's press, whose caches refer back to it
    try:
        made = run()
    except RuinpressError as error:
        return name, Report(name, list(error.at(Place(str(game.folders[0] / "game.yaml"))).problems))
    if isinstance(made, Report):
        return name, made
    return name, Report(name, notes=list(made.notes) if isinstance(made, Printout | Packet) else [])


def _is_known(problem: Problem, known: list[Problem]) -> bool:
    if problem.place.line:
        return any(other.place == problem.place for other in known)
    return any(other.message == problem.message for other in known)


def _trials(game: Game, known: list[Problem]) -> Iterator[_Trial]:
    spec, ends = game.spec, sorted({game.levels[0], game.levels[-1]})

    def sample() -> Report:
        return Report(game.title, ranges=_ranges(game, _sample(game, SAMPLE, None)))

    def sheets(level: int) -> None:
        characters = _sample(game, 20, level)
        has_quarters = spec.sheet and (spec.sheet.rows or spec.compact or not spec.sheet.form)
        for per_page in (1, 4) if has_quarters else (1,) if spec.sheet else ():
            api.sheets(game, characters, per_page=per_page)

    yield "glyphs", partial(_try_glyphs, game)
    if any(option.place_ == problem.place for option in spec.ask.values() for problem in known):
        return  # everything starts from the options
    if spec.character:
        yield "sample", sample
        for level in sorted({*ends, level_in(setting(game, None))}):
            yield f"sheets {level}", partial(sheets, level)
    for paper in PAPERS if spec.rules else ():
        yield f"rules {paper}", partial(api.rules, game, paper=paper)
    for name in spec.decks:
        yield f"deck {name}", partial(api.cards, game, name)
    yield "groups", partial(_compare_groups, game)
    if spec.reference:
        yield "reference", partial(api.reference, game)
    for level in ends:
        if spec.loot:
            yield f"loot {level}", partial(api.loot, game, 20, seed="check", level=level)
        if spec.adventure:
            yield f"adventure {level}", partial(api.adventure, game, 5, seed="check", level=level, short=True)
        if spec.long_adventure:
            yield f"long adventure {level}", partial(api.adventure, game, 5, seed=f"check {level}", level=level)
    if spec.character and spec.sheet:
        yield "packet", partial(api.packet, game, seed="check")


def _compare_groups(game: Game) -> Report:
    """A group of cards that has no look, beside a look for one of much the same name."""
    report, looks = Report(game.title), {key(name): name for name in game.spec.look.groups}
    cards = [card for name in game.spec.decks for card in api.deck(game, name).cards]
    for group in sorted({card.group for card in cards if key(card.group) not in looks}):
        if (near := slip_for(key(group), looks)) and not game.is_inherited(
            place := game.spec.look.groups[looks[near]].place_
        ):
            message = f"Some cards are in the group {quoted(group)}, and this is for {quoted(looks[near])}."
            report.notes.append(Problem(message, "Spell them alike.", place))
    return report


def _sample(game: Game, count: int, level: int | None) -> list[Character]:
    """Fewer than `count` if the game is slow to roll."""
    deadline, characters = monotonic() + _SAMPLE_SECONDS, []
    for character in each_character(game, count, seed="check", level=level):
        characters.append(character)
        if monotonic() > deadline:
            break
    return characters


def _try_glyphs(game: Game) -> None:
    """A sample misses rare rows, so try each unusual character wherever it is typed."""
    entries = [entry for table in game.tables.values() for entry in table.entries]
    texts = [(_letters(entry.row), entry.place) for entry in entries]
    texts += [(item.text, item.place) for _, item in contents(game.spec) if isinstance(item, Wording)]
    texts += [(label, place_of(label)) for label in game.spec.labels.values()]
    paper, problems = HeadedPages(Job(game, "letter")), list[Problem]()
    for text, place in texts:
        if not text.isascii() and (letters := paper.job.press.unusual_letters(text)):
            try:
                paper.stamper.loose(as_typed(letters), paper.body.width)
            except RuinpressError as error:
                problems += error.at(place).problems
    if problems:
        raise RuinpressError(*problems[: limits.PROBLEMS])


def _letters(value: Value) -> str:
    if isinstance(value, dict | list):
        return "".join(map(_letters, value.values() if isinstance(value, dict) else value))
    return str(value)


def _ranges(game: Game, characters: list[Character]) -> dict[str, str]:
    ranges = {}
    for name, trait in game.traits.items():
        if name == "level" and not game.mentions_level(1):
            continue
        if values := [character.values[name] for character in characters if name in character.values]:
            ranges[trait.name] = _range(values, " items" if trait.is_list else "")
            if len(values) < len(characters):
                ranges[trait.name] += f" (in {len(values) / len(characters):.0%} of characters)"
    return ranges


def _range(values: list[Value], unit: str) -> str:
    sizes = [len(value) if isinstance(value, list) else bare(value) for value in values]
    numbers = [size for size in sizes if isinstance(size, int | DecimalNumber) and not isinstance(size, bool)]
    if len(numbers) == len(values):
        low, high, mean = min(numbers), max(numbers), float(sum(numbers) / len(numbers))
        return f"{low} to {high}{unit}, mean {mean:.1f}" if low < high else f"always {low}{unit}"
    counts = Counter(map(show, values))
    if len(counts) > _MOST_NAMED:
        return f"{len(counts)} different"
    return ", ".join(f"{value} {count / len(values):.0%}" for value, count in counts.most_common())
