"""Break a sheet's crowded rows into several.

Only the laid-out form knows how much room a game's fonts and CSS leave, so this lays it out, measures it, and tries
again. It never looks at a character, so everyone with the same blocks gets the same form.
"""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from generator.dice.wording import wording
from generator.documents.sheet_form import FormBlock, blocks_by_id, form_row
from generator.errors import RuinpressError, mistake, quoted
from generator.games.printed import Block, Sheet
from generator.press.interface import MM, Plate, Slot, Stamper, as_typed, phrase

Rows = list[list[FormBlock]]
LayOut = Callable[[list[dict[str, Any]]], Stamper]

MEASURED = ("sheet", "place", "shape", "title", "numbered-title")  # the kinds of slot in which nothing is stamped
_BADGE_OVERHANG = 0.5 * MM  # a shape may be this much wider than its place before it meets the next
_TITLE_OVERHANG = 3 * MM  # of the gap between blocks
_TRACK_NUMBER = 8 * MM  # room for two digits after a title
_FOOTER_OVERLAP = 1 * MM  # the foot of a box is seldom inked
_MOST_LINES = 40  # more than any page holds
_BREAKS_AFTER = re.compile(r"[-/–—]")


class Crowding(NamedTuple):
    block: str  # its id
    illegible: bool  # otherwise its text can still continue on the back
    text: str = ""  # what does not fit, if it is a text


def wrapped_form(sheet: Sheet, rows: Rows, lay_out: LayOut) -> Stamper:
    """The form with the fewest extra rows in which everything fits."""
    blocks = blocks_by_id(sheet)
    lines = dict.fromkeys(blocks, 1)  # how many lines each row takes, by its first block's id
    stamper = lay_out(_form_rows(rows, lines))
    if lowest := _in_the_footer(stamper.plate):
        hint = "Remove a row, or put two side by side."
        raise mistake("The sheet's rows run off the foot of the page here.", hint, blocks[lowest].place_)
    legible = None
    while crowdings := [each for each in _crowdings(stamper) if each.block in blocks]:
        illegible = [each for each in crowdings if each.illegible]
        if not illegible:
            legible = legible or stamper
        # Text that can go on the back gets what room is left once all else is legible.
        roomier = _with_more_room(rows, lines, {each.block for each in illegible or crowdings})
        if roomier == (rows, lines):
            return legible or _with_broken_words(stamper, illegible, blocks)
        rows, lines = roomier
        if (taller := _if_it_fits_the_page(_form_rows(rows, lines), lay_out)) is None:
            if legible:
                return legible
            raise _no_room(blocks[illegible[0].block])
        stamper = taller
    return stamper


def _with_broken_words(stamper: Stamper, crowdings: list[Crowding], blocks: dict[str, Block]) -> Stamper:
    """Nothing can be given more room. That will do only if each text is there in full."""
    for each in crowdings:
        slots = (slot for slot in stamper.plate.slots if slot.name == each.text and "block" in slot.options)
        block = blocks[each.block]
        if not each.text:
            raise _too_long(block.title.text or block.kind, block)
        if any(stamper.fit(slot, phrase(each.text)).rest for slot in slots):
            raise _too_long(each.text, block)
    return stamper


def _too_long(text: str, block: Block) -> RuinpressError:
    texts = [block.note, *(own for figure in block.figures for own in (figure.label, figure.note, figure.text))]
    place = next((own.place for own in texts if own.text == text), block.place_)
    return mistake(f"{quoted(text)} does not fit the sheet, even in a row of its own.", "Shorten it.", place)


def _no_room(block: Block) -> RuinpressError:
    what = f"These {len(block.figures)} {block.kind} need" if block.figures else f"{quoted(block.title.text)} needs"
    hint = "Use fewer or shorter ones, or remove a row. For quarter pages, write a compact section with less in it."
    return mistake(f"{what} more rows than the sheet has room for.", hint, block.place_)


def _if_it_fits_the_page(rows: list[dict[str, Any]], lay_out: LayOut) -> Stamper | None:
    if len(rows) > _MOST_LINES:
        return None
    try:
        stamper = lay_out(rows)
    except RuinpressError:  # the same template worked with fewer rows
        return None
    return None if _in_the_footer(stamper.plate) else stamper


def _in_the_footer(plate: Plate) -> str:
    """The id of the first block that reaches into the footer, or beyond."""
    footer = plate.slot("seed")
    limit = footer.y if footer and footer.y > plate.height / 2 else plate.height
    low = (slot for slot in plate.slots if slot.y + slot.height > limit + _FOOTER_OVERLAP)
    return next((slot.options["block"] for slot in low if "block" in slot.options), "")


def _form_rows(rows: Rows, lines: dict[str, int]) -> list[dict[str, Any]]:
    found = []
    for row in rows:
        if (count := lines[row[0]["id"]]) == 1:
            found.append(row)
        elif len(row) > 1:
            found += map(_filling_the_row, _dealt(row, count))
        else:
            found += [[row[0] | {"figures": some}] for some in _dealt(row[0]["figures"], count)]
    return [form_row(row) for row in found]


def _filling_the_row(blocks: list[FormBlock]) -> list[FormBlock]:
    """CSS leaves a gap if a row's widths come to less than 1."""
    total = sum(block["width"] for block in blocks)
    return [block | {"width": block["width"] / total} for block in blocks] if 0 < total < 1 else blocks


def _dealt(items: list[Any], count: int) -> list[list[Any]]:
    """In order, in `count` lists as even as can be, the longer first."""
    size, longer = divmod(len(items), count)
    starts = [number * size + min(number, longer) for number in range(count + 1)]
    return [items[starts[number] : starts[number + 1]] for number in range(count)]


def _with_more_room(rows: Rows, lines: dict[str, int], crowded: set[str]) -> tuple[Rows, dict[str, int]]:
    """Crowded figures first get a row to themselves. Any other crowded row takes one more line."""
    new_rows, new_lines = Rows(), dict(lines)
    for row in rows:
        first, own = row[0]["id"], [block for block in row if block["id"] in crowded]
        with_figures = next((block for block in own if block["figures"]), None)
        if with_figures and len(row) > 1:
            index = row.index(with_figures)
            new_rows += [_filling_the_row(some) for some in (row[:index], [with_figures], row[index + 1 :]) if some]
            new_lines[first] = 1
            continue
        new_rows.append(row)
        if own:
            new_lines[first] = min(lines[first] + 1, len(with_figures["figures"] if with_figures else row))
    return new_rows, new_lines


def _crowdings(stamper: Stamper) -> Iterator[Crowding]:
    """A template marks the boxes to measure, each outer one before what it holds."""
    outer, row_end = None, stamper.plate.width
    for slot in stamper.plate.slots:
        block = slot.options.get("block", "")
        # Long titles push their neighbours out of the row. The empty end of a number's slot may lie in the margin.
        limit = stamper.plate.width if slot.kind == "text" else row_end + _TITLE_OVERHANG
        if block and slot.x + slot.width > limit:
            yield Crowding(block, illegible=True)
        if slot.kind == "sheet":
            row_end = slot.x + slot.width
        elif slot.kind == "place":
            outer = slot
        elif outer and slot.kind in MEASURED:
            if _overhangs(slot, outer):
                yield Crowding(block, illegible=True)
        elif block and slot.kind in ("text", "plain"):
            text = wording(slot.name)
            words = "".join(part if isinstance(part, str) else "0" for part in text.parts)
            if text.lone:
                words = "00"
            words = _BREAKS_AFTER.sub(r"\g<0> ", words) if slot.kind == "plain" else words
            if not stamper.holds(slot, as_typed(words) if slot.kind == "plain" else phrase(words)):
                yield Crowding(block, illegible=not text.formulas or bool(text.lone), text=slot.name)


def _overhangs(inner: Slot, outer: Slot) -> bool:
    if inner.kind == "shape":
        return inner.width > outer.width + _BADGE_OVERHANG
    number = _TRACK_NUMBER if inner.kind == "numbered-title" else 0
    return inner.x + inner.width + number > outer.x + outer.width + _TITLE_OVERHANG
