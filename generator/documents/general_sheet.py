"""A sheet for a spreadsheet of characters that has no game: each column gets the box that suits what it holds."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from math import ceil
from typing import Any

from generator.card import Card
from generator.card_files import with_default_look
from generator.card_files.headings import is_for_the_gm
from generator.dice.values import Value
from generator.errors import Kind, Problem, did_you_mean, mistake, quoted
from generator.games.game import Game
from generator.games.labels import default_labels
from generator.games.model import FORMAT, checked
from generator.games.spec import GameSpec
from generator.markup import escape, words
from generator.names import PICTURE_ENDINGS
from generator.reading.headings import (
    ABILITIES,
    ABOUT,
    LEVEL,
    NAME,
    PLAYER,
    PORTRAIT,
    is_usual_heading,
    letters,
    meaning,
    ticked,
)
from generator.reading.party_file import Party
from generator.resources import TEMPLATES
from generator.rolling.character import Character

_FIGURE = re.compile(
    r"[-+−]?\d{1,3}(?:[./]\d{1,3})?(?:%|['′]| ?(?:ft|m)\.?)?|\d?d\d{1,3}(?:[-+]\d)?|\d{1,2} ?\([-+−]?\d\)|[-–—]"
)
_WITH_MODIFIER = re.compile(r"(\d+) ?(\(.*\))")
_TRACKED = ("hitpoints", "maxhitpoints", "health", "stamina", "sanity", "san", "mana", "luck", "vitality")
_MOST_SCORES, _MOST_BADGES, _MOST_TRACKS, _MOST_TICKS, _MOST_CHECKBOXES, _MOST_LISTS = 8, 8, 2, 200, 4, 6
_LABEL, _PHRASE, _LINE = 14, 28, 55  # letters: of a figure's heading, of a short text, and of a line in a list
_LONG_TEXT = 4  # lines: a story can go on over the page, and short facts should not
_MOST_IN_ONE_BOX, _FEWEST_LINES, _MOST_LINES, _TITLE_LINES = 6, 2, 30, 2


class _Columns:
    """Each is taken once, by the first kind of box that suits it."""

    def __init__(self, party: Party) -> None:
        cells = {heading: [row[heading] for row in party.rows if row[heading]] for heading in party.headings}
        self.cells, self.left = cells, list(party.headings)
        self.names = {heading: f"column_{number}" for number, heading in enumerate(party.headings, 1)}
        self.modifiers: dict[str, str] = {}  # for a score such as 14 (+2), the name of what prints under its number

    def take(self, suits: Callable[[str], Any], most: int) -> list[str]:
        taken = [heading for heading in self.left if suits(heading)][:most]
        self.left = [heading for heading in self.left if heading not in taken]
        return taken

    def all_cells(self, heading: str, test: Callable[[str], Any]) -> bool:
        return bool(self.cells[heading]) and all(map(test, self.cells[heading]))

    def is_figure(self, heading: str) -> bool:
        return len(heading) <= _LABEL and self.all_cells(heading, _FIGURE.fullmatch)

    def is_track(self, heading: str) -> bool:
        return meaning(heading) in _TRACKED and self.all_cells(heading, lambda cell: cell in _COUNTS)

    def is_yes_or_no(self, heading: str) -> bool:
        return len(heading) <= _LABEL and self.all_cells(
            heading, lambda cell: ticked(cell) is not None and not cell.isdecimal()
        )

    def is_short(self, heading: str) -> bool:
        return all(len(cell) <= _PHRASE and "\n" not in cell for cell in self.cells[heading])

    def height(self, headings: list[str]) -> int:
        """About how many lines the longest of them need, with their title."""

        def lines(cell: str) -> int:
            return sum(ceil(len(line) / _LINE) for line in cell.split("\n"))

        needed = sum(min(max(map(lines, self.cells[each]), default=0), _LONG_TEXT) for each in headings)
        return min(max(needed, _FEWEST_LINES), _MOST_LINES) + _TITLE_LINES

    def value(self, heading: str) -> str:
        return f"<{self.names[heading]}>"


_COUNTS = {str(count) for count in range(_MOST_TICKS + 1)}


def for_the_players(party: Party, mapping: Mapping[str, str]) -> Party:
    """Without the GM's own columns. `mapping` has nothing for a column to leave out, or its own name to keep it."""
    headings, wanted = {letters(heading): heading for heading in party.headings}, {}
    for column, choice in mapping.items():
        if letters(column) not in headings:
            raise mistake(f"There is no column {quoted(column)}.", did_you_mean(column, party.headings))
        if letters(choice) not in ("", letters(column)):
            raise mistake("The general sheet has no fields to map.", f'To leave a column out, write "{column}=".')
        wanted[headings[letters(column)]] = bool(choice)
    secret = [heading for heading in party.headings if is_for_the_gm(heading) and heading not in wanted]
    notes = [
        Problem(
            f"Left out {quoted(each)}, as the GM's.",
            f'To print it, add --map "{each}={each}".',
            kind=Kind.GM_COLUMN_LEFT_OUT,
        )
        for each in secret
    ]
    if not (kept := tuple(each for each in party.headings if wanted.get(each, each not in secret))):
        raise mistake("No column is left to print.", "Keep at least the names.")
    return replace(party, headings=kept, notes=(*party.notes, *notes))


def general_characters(party: Party) -> tuple[Game, list[Character]]:
    columns = _Columns(party)
    (name,) = columns.take(lambda each: meaning(each) == NAME, 1) or columns.take(bool, 1)
    player = columns.take(lambda each: meaning(each) == PLAYER, 1)
    picture = columns.take(lambda each: meaning(each) == PORTRAIT and columns.all_cells(each, _is_a_picture), 1)
    level = columns.take(lambda each: meaning(each) == LEVEL and columns.is_short(each), 1)
    about = columns.take(lambda each: meaning(each) in ABOUT and columns.is_short(each), 5)
    tracks = columns.take(columns.is_track, _MOST_TRACKS)
    boxes = columns.take(columns.is_yes_or_no, _MOST_CHECKBOXES)
    sheet = {"icon": "<icon>", "color": "<color>", "subtitle": "<about>", "rows": _rows(columns, tracks, boxes)}
    names = *columns.names.values(), *columns.modifiers.values(), "icon", "color", "about"
    options = {each: {"default": "1"} for each in names}
    spec = checked(GameSpec, {"format": FORMAT, "title": party.title or "Characters", "ask": options, "sheet": sheet})
    game = Game((TEMPLATES / "starter",), spec, {}, default_labels())
    kind = next((each for each in about if meaning(each) in ABOUT[ABOUT.index("class") :]), name)
    looks = with_default_look(Card(row[kind], group=row[kind]) for row in party.rows)
    characters = []
    for number, (row, look) in enumerate(zip(party.rows, looks, strict=True), 1):
        values: dict[str, Value] = {name: str(row[heading]) for heading, name in columns.names.items()}
        values |= {columns.names[heading]: bool(ticked(row[heading])) for heading in boxes}
        values |= {columns.names[heading]: int(row[heading]) for heading in tracks if row[heading]}
        for heading, modifier in columns.modifiers.items():
            parts = _WITH_MODIFIER.fullmatch(row[heading])
            values[columns.names[heading]], values[modifier] = parts.groups() if parts else (str(row[heading]), "")
        levels = [f"{escape(heading)} {row[heading]}" for heading in level if row[heading]]
        values["about"] = " · ".join([*levels, *filter(None, (row[heading] for heading in about))])
        values |= {"name": words(row[name]), "player": words(row[player[0]]) if player else ""}
        values[PORTRAIT] = str(row[picture[0]]) if picture else ""
        values |= {"icon": look.icon, "color": look.color}
        characters.append(Character(game, "", str(number), values, place=row.place))
    return game, characters


def _rows(columns: _Columns, tracks: list[str], boxes: list[str]) -> list[list[dict[str, Any]]]:
    def figure(heading: str) -> dict[str, str]:
        note = {"note": f"**<{columns.modifiers[heading]}>**"} if heading in columns.modifiers else {}
        return {"label": _label(heading), "value": columns.value(heading)} | note

    def figures(kind: str, headings: list[str]) -> list[dict[str, Any]]:
        return [{kind: list(map(figure, headings))}] if headings else []

    scores = columns.take(lambda each: _is_a_score(each) and columns.is_figure(each), _MOST_SCORES)
    scores = scores or columns.take(columns.is_figure, len(ABILITIES))
    if any(_WITH_MODIFIER.fullmatch(cell) for each in scores for cell in columns.cells[each]):
        columns.modifiers = {each: f"{columns.names[each]}_modifier" for each in scores}  # all, so that they line up
    rows = [
        figures("scores", scores),
        figures("badges", columns.take(columns.is_figure, _MOST_BADGES)),
        [{"track": _label(each), "value": columns.names[each]} for each in tracks],
        [{"checkbox": _label(each), "ticked": columns.names[each]} for each in boxes],
    ]
    details = columns.take(lambda each: columns.cells[each] and columns.is_short(each), len(columns.left))
    half = ceil(len(details) / 2) if len(details) > _MOST_IN_ONE_BOX else len(details)
    labels = default_labels()
    lists = [_list(columns, labels["details"], own) for own in (details[:half], details[half:]) if own]
    for heading in columns.take(lambda each: len(each) <= _PHRASE, _MOST_LISTS - len(lists) - 1):
        lists.append({"list": _label(heading), "body": [columns.value(heading)], "height": columns.height([heading])})
    if columns.left or len(lists) % 2 or not lists:
        lists.append(_list(columns, labels["notes"], columns.left))
    rows += [lists[start : start + 2] for start in range(0, len(lists), 2)]
    return [row for row in rows if row]


def _list(columns: _Columns, title: str, headings: list[str]) -> dict[str, Any]:
    return {"list": title, "body": list(_lines(columns, headings)), "height": columns.height(headings)}


def _lines(columns: _Columns, headings: list[str]) -> Iterable[dict[str, str]]:
    for each in headings:
        yield {"text": f"**{escape(_label(each))}:** {columns.value(each)}", "if": f'{columns.names[each]} is not ""'}


def _is_a_picture(cell: str) -> bool:
    return cell.lower().endswith(PICTURE_ENDINGS) and "://" not in cell


def _is_a_score(heading: str) -> bool:
    """Every game shortens its scores to three capitals."""
    return meaning(heading) in ABILITIES or bool(re.fullmatch("[A-Z]{3}", heading) and not is_usual_heading(heading))


def _label(heading: str) -> str:
    """Angle brackets would make a formula."""
    return " ".join(words(heading).split()).replace("<", "‹").replace(">", "›") or "·"
