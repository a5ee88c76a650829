"""What is left of a sheet when it is printed for no character."""

from collections.abc import Sequence
from contextlib import suppress

from generator import limits
from generator.dice.formula import Formula
from generator.dice.parsing import parse
from generator.dice.wording import Wording, wording
from generator.documents.bodies import body_copy
from generator.documents.job import Job
from generator.errors import RuinpressError
from generator.games.game import Game
from generator.games.printed import Block, Part, Sheet
from generator.rolling.character import Character
from generator.rolling.scope import Scope

_GAP = "____"


def is_personal(text: Wording, game: Game) -> bool:
    """Does it need any of a character's own values?"""
    return any(_is_personal(name, game) for formula in text.formulas for name in formula.reads)


def _is_personal(name: str, game: Game) -> bool:
    if name in game.formulas and name not in game.traits:
        return any(_is_personal(each, game) for each in game.formulas[name].reads)
    return name in game.traits or name not in game.tables or game.is_looked_up(game.tables[name], game.traits)


def write_in_lines(sheet: Sheet, job: Job, scopes: Sequence[Scope]) -> list[list[tuple[str, str]]]:
    """Labels and names, in place of the name and the subtitle. Of the subtitle's values, the first that all have."""
    read = [name.name for formula in sheet.subtitle.formulas for name in formula.names]
    kinds = [name for name in read if name not in ("level", "name") and all(each.values.get(name) for each in scopes)]
    second = [(job.say("blank_kind", value=name.replace("_", " ").strip().capitalize()), name) for name in kinds[:1]]
    second += [(job.say("blank_level"), "level")] if "level" in read else []
    return [[(job.say("name"), "name")], second]


def blank_ticks(value: Formula, scopes: Sequence[Scope]) -> int:
    """As many as anyone has. Where that varies, the rest of the five, since a sample misses the best rolls."""
    counts = set()
    for scope in scopes:
        with suppress(RuinpressError):  # it need not be a number for those who lack the track
            counts.add(scope.number(value))
    most = min(max(counts, default=0), limits.TICKS)
    return most if len(counts - {0}) < 2 else most + -most % 5


def blank_sheet(sheet: Sheet, game: Game, scopes: Sequence[Scope]) -> Sheet:
    """The sheet with only what holds for all of these characters."""
    rows = tuple(tuple(_blank_block(block, game, scopes) for block in row) for row in sheet.rows)
    return sheet.model_copy(update={"rows": rows})


def _blank_block(block: Block, game: Game, scopes: Sequence[Scope]) -> Block:
    parts = (_blank_part(part, game, scopes) for part in block.body)
    body = (Part.model_construct(text=block.blank), *filter(None, parts))
    if block.figures:
        figures = tuple(each.model_copy(update={"label": _with_gaps(each.label, game)}) for each in block.figures)
        return block.model_copy(update={block.kind: figures})
    return block.model_copy(update={block.kind: _with_gaps(block.title, game), "body": body})


def _with_gaps(text: Wording, game: Game) -> Wording:
    if not is_personal(text, game):
        return text
    return wording("".join(part if isinstance(part, str) else _GAP for part in text.parts), text.place)


def _blank_part(part: Part, game: Game, scopes: Sequence[Scope]) -> Part | None:
    if part.slots:  # as many as anyone has
        most = max((scope.number(part.slots) for scope in scopes if scope.holds(part.if_)), default=0)
        return part.model_copy(update={"slots": parse(str(most), part.place_), "each": None})
    nobody = Character(game, "", "", {}).scope()
    return part if len({body_copy((part,), scope) for scope in (nobody, *scopes)}) == 1 else None
