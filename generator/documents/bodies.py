"""A game's parts and sections, filled in, as copy for the press."""

from collections.abc import Sequence
from functools import lru_cache

from generator import limits
from generator.dice.values import BLANK, show
from generator.dice.wording import Wording, wording
from generator.documents.inventory import numbered_lines, slots_taken
from generator.documents.portraits import read_portrait
from generator.errors import RuinpressError
from generator.games.model import NO_TEXT
from generator.games.printed import Body, Columns, Pages, Part
from generator.games.roll_headings import rolled_table, wrong_dice
from generator.icons import icon_paths, is_icon
from generator.press.interface import (
    Beside,
    Copy,
    Element,
    Grid,
    Icon,
    Story,
    Together,
    as_typed,
    cell,
    document,
    prose,
)
from generator.rolling.scope import Scope


@limits.metered
def stories(pages: Pages, scope: Scope) -> list[Story]:
    found = []
    for title, section in pages.items():
        if scope.holds(section.if_) and (copy := body_copy(section.body, scope)):
            heading = as_typed(scope.text(title), "h2", icon=checked_icon(scope.text(section.icon)))
            found.append(Story(heading + copy, section.columns, section.new_page))
    return found


@limits.metered
def body_copy(body: Body, scope: Scope) -> Copy:
    copy: list[Element] = []
    heads: tuple[str, ...] = ()
    rows: list[tuple[Copy, ...]] = []
    for part in body:
        try:
            scopes = _scopes(part, scope)
            if part.slots and scope.holds(part.if_):
                copy += grid(heads, rows) + _slots(part, scope.number(part.slots), scope, scopes)
                heads, rows = (), []
                continue
            own_heads = ("", *_headings(part, scope))
            has_prose = part.text or part.markdown or part.body
            if scopes and (own_heads != heads or has_prose):
                copy += grid(heads, rows)
                heads, rows = own_heads, []
            if part.show:
                rows += [(_picture(part, inner), *cells(part.show, inner)) for inner in scopes]
            for inner in scopes if has_prose else ():
                group = prose(inner.markdown(part.text)) + _flowing(part.markdown, inner) + body_copy(part.body, inner)
                if part.portrait and not part.show and (picture := _likeness(part, inner)):
                    group = (Beside(picture, group),)
                copy += [Together(group)] if part.body and part.each else group
        except RuinpressError as error:
            raise error.at(part.place_) from None
    return (*copy, *grid(heads, rows))


def _headings(part: Part, scope: Scope) -> list[str]:
    """House rules may give a table other dice than its page has in the heading."""
    game, dice = scope.game, {}
    if len(game.folders) > 1 and part.show and (table := rolled_table(game, part)) and game.is_inherited(part.place_):
        dice = wrong_dice(table, part)
    return [dice.get(heading.text) or scope.markdown(heading) for heading, _ in part.show]


def _flowing(lines: Sequence[Wording], scope: Scope) -> Copy:
    """The spaces at each end of a line are kept, since they nest lists and force line breaks."""
    if not lines:
        return ()
    filled = (line.text.replace(line.text.strip(), scope.markdown(line), 1) for line in lines)
    return document("\n".join(filled), None, flowing=True)


def _slots(part: Part, count: int, scope: Scope, scopes: list[Scope]) -> Copy:
    columns = part.show or ((NO_TEXT, part.text or wording("<name>")),)
    head = ((), *(cell(scope.markdown(heading), "th") for heading, _ in columns))
    items = [
        ((_icon(inner.text(part.icon)), *cells(columns, inner)), slots_taken(part, inner))
        for inner in (scopes if part.each else ())
    ]
    return numbered_lines(count, head, items)


def _scopes(part: Part, scope: Scope) -> list[Scope]:
    if not scope.holds(part.if_):
        return []
    return scope.each(scope.rows(part.each), part.where, part.sort) if part.each else [scope]


def cells(columns: Columns, scope: Scope) -> tuple[Copy, ...]:
    return tuple(cell(scope.markdown(text), "td") for _, text in columns)


def grid(heads: Sequence[str], rows: Sequence[tuple[Copy, ...]]) -> Copy:
    """A table without the columns that are empty throughout."""
    used = [index for index, column in enumerate(zip(*rows, strict=True)) if any(column)]
    head = tuple(cell(heads[index], "th") for index in used)
    return _grid(head, tuple(tuple(row[index] for index in used) for row in rows)) if used else ()


@lru_cache(maxsize=2048)
def _grid(head: tuple[Copy, ...], rows: tuple[tuple[Copy, ...], ...]) -> Copy:
    """Equal tables are one object, so the press sets them once."""
    return (Grid(head, rows),)


def checked_icon(name: str) -> str:
    if name and not is_icon(name):
        icon_paths(name)  # explains
    return name


def _picture(part: Part, scope: Scope) -> Copy:
    likeness = _likeness(part, scope) if part.portrait else None
    return (likeness,) if likeness else _icon(scope.text(part.icon))


def _likeness(part: Part, scope: Scope) -> Icon | None:
    """The row's portrait, or else its icon."""
    icon, text = checked_icon(scope.text(part.icon)), scope.text(part.portrait).strip("_ ")
    if not text:
        return Icon(icon) if icon else None
    return Icon(icon, read_portrait(text, scope.game.folders, show(scope.values.get("name", BLANK))))


@lru_cache(maxsize=1024)
def _icon(name: str) -> Copy:
    return (Icon(checked_icon(name)),) if name else ()
