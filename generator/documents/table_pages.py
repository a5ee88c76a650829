"""A user's own tables as pages: short ones side by side, long ones in columns, wide ones across the page."""

from itertools import groupby
from typing import NamedTuple

from generator.documents.bodies import grid
from generator.documents.headed_pages import HeadedPages
from generator.errors import RuinpressError
from generator.games.user_tables import TableList, UserTable
from generator.icons import is_icon
from generator.markup import escape
from generator.press.interface import Copy, Grid, Icon, Piece, Story, as_typed, cell

_DIE_ICONS = {"4": "d4", "6": "perspective-dice-six", "8": "dice-eight-faces-eight", "10": "d10", "12": "d12",
              "20": "dice-twenty-faces-twenty", "66": "rolling-dices", "100": "d10", "%": "d10"}  # fmt: skip
_NAME_LENGTH = 40  # a first column this short is the row's name, and is bold if more follows
_LONG = 0.6  # of the page: a deeper table is shared between the columns
_SPLIT_ROWS = 10  # and so is one with this many rows that has no neighbour
_ON_ONE_PAGE = 100  # rows: a longer table repeats its name above each column
_FOR_HEADINGS = 50  # points for a title, repeated headings and columns that end unevenly


class _Set(NamedTuple):
    title: Copy
    grid: Copy
    rows: int
    columns: int  # the most that it reads well in


def table_pages(paper: HeadedPages, tables: TableList, title: str, kicker: str) -> list[Piece]:
    head, rest = paper.heading(title, kicker)
    is_titled = len(tables.tables) > 1 or tables.tables[0].name != title
    sets = [_set(paper, table, is_titled) for table in tables.tables]
    stories = [*rest]
    for is_alone, run in groupby(sets, lambda each: each.columns == 1 or _is_long(paper, each)):
        together = list(run)
        if is_alone or len(together) == 1:
            stories += [story for each in together for story in _across(paper, each)]
        else:
            stories += _side_by_side(paper, together)
    return paper.pieces(head, paper.body.pour(stories))


def _set(paper: HeadedPages, table: UserTable, is_titled: bool) -> _Set:
    headings, texts = table.headings, [table.cells(row) for row in table.rows.values()]
    icons = next((n for n, heading in enumerate(headings) if n and heading.lower() == "icon"), None)
    if icons is not None and not all(is_icon(row[icons]) for row in texts if row[icons]):
        icons = None
    shown = [index for index in range(len(headings)) if index != icons]
    has_names = len(shown) > 1 and all(len(row[0]) <= _NAME_LENGTH for row in texts)
    rows: list[tuple[Copy, ...]] = []
    for row, own in zip(table.rows.values(), texts, strict=True):
        cells = [cell(f"<b>{own[n]}</b>" if has_names and own[n] and not n else own[n], "td") for n in shown]
        icon = (Icon(own[icons]),) if icons is not None and own[icons] else ()
        rows.append((icon, _number(row.label), *cells))
    if table.source.roll_again:
        again = cell(f"*{escape(paper.job.say('roll_again'))}*", "td")
        rows.append(((), _number(table.source.roll_again), again, *[()] * (len(shown) - 1)))
    heads = ["", table.dice, *(headings[index].replace("_", " ") for index in shown)]
    heads[2] = heads[2] or (table.name if len(rows) > _ON_ONE_PAGE else paper.job.say("roll_result"))
    icon_name = _DIE_ICONS.get(table.dice.rpartition("d")[2], "rolling-dices")
    title = as_typed(table.name, "h2", icon=icon_name) if is_titled else ()
    try:
        copy = grid(heads, rows)
        assert isinstance(copy[0], Grid)
        return _Set(title, copy, len(rows), paper.body.columns_for(copy[0]))
    except RuinpressError as error:
        raise error.at(table.source.place) from None


def _number(label: str) -> Copy:
    return as_typed(label.replace(" ", "\xa0"), "td")


def _is_long(paper: HeadedPages, each: _Set) -> bool:
    return paper.body.depth(each.title + each.grid, each.columns) > _LONG * paper.body.height


def _across(paper: HeadedPages, each: _Set) -> list[Story]:
    """With its title across the page. A table that one page can hold is not split between two."""
    columns = 1 if each.rows < _SPLIT_ROWS else each.columns if each.rows > 2 * _SPLIT_ROWS else min(each.columns, 2)
    needed = paper.body.depth(each.title + each.grid, columns) / columns + (_FOR_HEADINGS if columns > 1 else 0)
    room = needed if needed <= paper.body.height else 2 * _FOR_HEADINGS
    if columns == 1:
        return [Story(each.title + each.grid, room=room)]
    return [Story(each.title, room=room), Story(each.grid, columns)]


def _side_by_side(paper: HeadedPages, sets: list[_Set]) -> list[Story]:
    columns = min(len(sets), *(each.columns for each in sets))
    # The empty story keeps these columns apart from those of a long table above.
    return [Story(()), Story((), columns, unsplit=[each.title + each.grid for each in sets])]
