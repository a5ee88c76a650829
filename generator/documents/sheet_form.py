"""The form of a character sheet: which blocks it has, as plain data for the template."""

import re
from collections.abc import Sequence
from math import ceil
from typing import Any, NamedTuple

from generator.dice.formula import Formula
from generator.dice.wording import Wording, wording
from generator.errors import mistake
from generator.games.game import Game
from generator.games.model import NO_TEXT
from generator.games.printed import Block, Figure, Part, Sheet
from generator.rolling.scope import Scope

_TICKS_IN_A_SHORT_ROW, _ON_A_QUARTER = 80, 50
_USUAL_WIDTH, _NARROW_WIDTH = 3, 1
_SCORE_WIDTH, _BADGE_WIDTH, _CHECKBOX_WIDTH = 1, 0.55, 1.5
_TITLE_STEP = 3  # letters; titles of about the same length share a form


class Shown(NamedTuple):
    """One block, as one character's sheet has it."""

    position: int  # in its row
    figures: tuple[int, ...]
    long_track: bool
    title_length: int  # 0 unless the title has formulas


Layout = tuple[tuple[Shown, ...], ...]
FormBlock = dict[str, Any]


def sheet_of(game: Game, compact: bool, blank: bool) -> Sheet:
    full = game.spec.sheet
    if full is None:
        raise mistake(f"{game.title} has no character sheet.", "Add a sheet section.")
    if not compact or game.spec.compact:
        return game.spec.compact if compact and game.spec.compact else full
    if full.form and not full.rows:
        hint = "Print it one to a page, or add a compact section."
        raise mistake(f"{game.title} has a PDF for its sheet, which does not go four to a page.", hint, full.place_)
    # Scores and badges get a row each, tracks share one, checkboxes another, and all the lists become one.
    blocks = [block for row in full.rows for block in row]
    plain = [_without_notes(block) for block in blocks if block.kind in ("scores", "badges")]
    tracks = tuple(
        block.model_copy(update={"note": NO_TEXT, "width": _width(block, 0, row)})
        for row in full.rows
        for block in row
        if block.track
    )
    boxes = tuple(block.model_copy(update={"note": NO_TEXT, "width": None}) for block in blocks if block.checkbox)
    lists = [block for block in blocks if block.list]
    takes_first_title = lists and not lists[0].if_ and not blank  # a blank one has no headings inside it
    first = lists.pop(0) if takes_first_title else Block.model_construct(list=wording(game.labels["notes"]))
    body = (*first.body, *map(_under_its_heading, lists))
    notes = Block.model_construct(list=first.list, note=first.note, body=body)
    return full.model_copy(
        update={"rows": (*((block,) for block in plain), tracks, boxes, (notes,)), "xp": 0, "form": ""}
    )


def _under_its_heading(block: Block) -> Part:
    heading = wording("### " + " · ".join(text.text for text in (block.title, block.note) if text), block.title.place)
    return Part.model_construct(if_=block.if_, text=heading, body=block.body)


def _without_notes(block: Block) -> Block:
    return block.model_copy(update={"scores": tuple(f.model_copy(update={"note": NO_TEXT}) for f in block.scores)})


def blocks_by_id(sheet: Sheet) -> dict[str, Block]:
    return {f"{r}.{b}": block for r, row in enumerate(sheet.rows) for b, block in enumerate(row)}


def layout_for(sheet: Sheet, scope: Scope, compact: bool) -> Layout:
    layout = []
    for row in sheet.rows:
        blocks = [(index, block) for index, block in enumerate(row) if scope.holds(block.if_)]
        room = (_ON_A_QUARTER if compact else _TICKS_IN_A_SHORT_ROW) / max(len(blocks), 1)
        layout.append(
            tuple(
                Shown(
                    index,
                    tuple(n for n, figure in enumerate(block.figures) if scope.holds(figure.if_)),
                    bool(block.track and block.value and scope.number(block.value) > room),
                    _title_length(block.title, scope),
                )
                for index, block in blocks
            )
        )
    return tuple(layout)


def _title_length(title: Wording, scope: Scope) -> int:
    if not title.formulas:
        return 0
    return max(ceil(len(scope.text(title)) / _TITLE_STEP), 1) * _TITLE_STEP


def form_blocks(sheet: Sheet, layout: Layout) -> list[list[FormBlock]]:
    """The rows that have anything to show."""
    rows = []
    for number, (row, all_shown) in enumerate(zip(sheet.rows, layout, strict=True)):
        blocks = [row[shown.position] for shown in all_shown]
        if blocks:
            rows.append(
                [
                    _block(block, f"{number}.{shown.position}", shown, _width(block, len(shown.figures), blocks))
                    for block, shown in zip(blocks, all_shown, strict=True)
                ]
            )
    return rows


def form_row(blocks: list[FormBlock]) -> dict[str, Any]:
    scores = [figure for block in blocks if block["kind"] == "scores" for figure in block["figures"]]
    extras = {
        "long": any(block["long"] for block in blocks),
        "dice": any(score["die"] for score in scores),
        "noted": any(score["note"] for score in scores),
    }
    kinds = sorted({block["kind"] for block in blocks} | {name for name, holds in extras.items() if holds})
    return {"kinds": kinds, "grow": max(block["grow"] for block in blocks), "blocks": blocks}


def _width(block: Block, figures: int, row: Sequence[Block]) -> float:
    """A block's share of its row. Any width over 1 is wider than a list, track or panel that has none."""
    if block.width:
        return block.width
    if block.kind in ("scores", "badges"):
        return figures * (_SCORE_WIDTH if block.scores else _BADGE_WIDTH)
    if block.checkbox:
        return _CHECKBOX_WIDTH
    if any(other.width and _NARROW_WIDTH < other.width <= _USUAL_WIDTH for other in row):
        return _NARROW_WIDTH
    return _USUAL_WIDTH


def _block(block: Block, name: str, shown: Shown, width: float) -> FormBlock:
    return {
        "id": name,
        "kind": block.kind,
        "title": block.title.text,
        "title_length": shown.title_length,
        "note": block.note.text,
        "number": _bracketed(block.value),
        "ticked": _bracketed(block.ticked),
        "ticks": block.ticks,
        "long": shown.long_track,
        "width": width,
        "grow": (block.height or 1) if block.kind in ("list", "notes") else 0,
        "figures": [_figure(block.figures[index]) for index in shown.figures],
    }


def _figure(figure: Figure) -> dict[str, str]:
    texts = {name: getattr(figure, name).text for name in ("label", "value", "note", "die", "text", "blank")}
    return texts | {"ticked": _bracketed(figure.ticked)}


def _bracketed(formula: Formula | None) -> str:
    """A formula as a slot's name, where a bare > would end it."""
    if formula is None:
        return ""
    text = re.sub(r"<(?!=)", " under ", re.sub(r">(?!=)", " over ", formula.text))
    return f"<{text.strip()}>"
