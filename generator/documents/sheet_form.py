"""The form of a character sheet: which blocks it has, as plain data for the template."""

from typing import Any

from generator.dice.wording import wording
from generator.errors import mistake
from generator.games.game import Game
from generator.games.printed import Block, Figure, Sheet
from generator.rolling.scope import Scope

# A layout names what is shown: for each row, each block's place in it, its figures, and whether its track is long.
Shown = tuple[int, tuple[int, ...], bool]
Layout = tuple[tuple[Shown, ...], ...]

_TICKS_IN_A_SHORT_ROW, _ON_A_QUARTER = 80, 50


def sheet_of(game: Game, compact: bool) -> Sheet:
    full = game.spec.sheet
    if full is None:
        raise mistake(f"{game.title} has no character sheet.", "Add a sheet section.")
    if not compact or game.spec.compact:
        return game.spec.compact if compact and game.spec.compact else full
    # Scores and badges get a row each, tracks share one, and all the lists become one.
    blocks = [block for row in full.rows for block in row]
    plain = [_without_notes(block) for block in blocks if block.kind in ("scores", "badges")]
    tracks = tuple(block.model_copy(update={"note": wording("")}) for block in blocks if block.track)
    lists = [block for block in blocks if block.list]
    body = tuple(part.model_copy(update={"if_": part.if_ or block.if_}) for block in lists for part in block.body)
    notes = Block.model_construct(list=game.labels["notes"], body=body)
    return full.model_copy(update={"rows": (*((block,) for block in plain), tracks, (notes,)), "xp": 0})


def _without_notes(block: Block) -> Block:
    return block.model_copy(update={"scores": tuple(f.model_copy(update={"note": wording("")}) for f in block.scores)})


def _figures(block: Block) -> tuple[Figure, ...]:
    return block.scores or block.badges or block.tips


def layout_for(sheet: Sheet, scope: Scope, compact: bool) -> Layout:
    layout = []
    for row in sheet.rows:
        blocks = [(index, block) for index, block in enumerate(row) if scope.holds(block.if_)]
        room = (_ON_A_QUARTER if compact else _TICKS_IN_A_SHORT_ROW) / max(len(blocks), 1)
        layout.append(
            tuple(
                (
                    index,
                    tuple(n for n, figure in enumerate(_figures(block)) if scope.holds(figure.if_)),
                    bool(block.track and block.value and scope.number(block.value) > room),
                )
                for index, block in blocks
            )
        )
    return tuple(layout)


def form_rows(sheet: Sheet, layout: Layout) -> list[dict[str, Any]]:
    rows = []
    for number, (row, shown) in enumerate(zip(sheet.rows, layout, strict=True)):
        blocks = [_block(row[index], f"{number}.{index}", figures) for index, figures, _ in shown]
        scores = [figure for block in blocks if block["kind"] == "scores" for figure in block["figures"]]
        extras = {
            "long": any(long for _, _, long in shown),
            "dice": any(score["die"] for score in scores),
            "noted": any(score["note"] for score in scores),
        }
        kinds = sorted({block["kind"] for block in blocks} | {name for name, holds in extras.items() if holds})
        heights = [row[index].height or 1 for index, _, _ in shown if row[index].kind in ("list", "notes")]
        if blocks:
            rows.append({"kinds": kinds, "grow": max(heights, default=0), "blocks": blocks})
    return rows


def _block(block: Block, name: str, shown: tuple[int, ...]) -> dict[str, Any]:
    texts = ("value", "note", "die", "text", "blank")
    figures = [_figures(block)[index] for index in shown]
    return {
        "id": name,
        "kind": block.kind,
        "title": block.track or block.list or block.notes,
        "note": block.note.text,
        "number": f"<{block.value.text}>" if block.value else "",
        "ticks": block.ticks,
        "width": block.width or {"scores": len(figures), "badges": len(figures) * 0.55}.get(block.kind, 3),
        "figures": [{"label": f.label} | {name: getattr(f, name).text for name in texts} for f in figures],
    }
