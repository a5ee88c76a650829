"""Lines of text to drafts: numbered and bulleted lists, with the titles above them."""

from generator.errors import Problem, quoted
from generator.reading.random_tables.bare_lists import is_plainly_title, read_bare_lists
from generator.reading.random_tables.headings import (
    bare,
    dice_heading,
    is_statement,
    is_usual_heading,
    split_title,
)
from generator.reading.random_tables.lines import (
    FULL_LINE,
    TITLE_LENGTH,
    Item,
    TextLine,
    are_roll_numbers,
    dice_mentioned,
    fill_draft,
    list_item,
    text_record,
)
from generator.reading.random_tables.model import Draft, Findings
from generator.reading.random_tables.pasted_pages import with_columns_apart, with_numbers_joined


def read_lines(lines: list[TextLine], title: str, found: Findings, is_mostly_prose: bool = False) -> None:
    """The tables among some lines. `title` is for the first, unless it has its own."""
    lines = with_numbers_joined(lines)
    items = [list_item(line) for line in lines]
    unmarked = [line.text for line, item in zip(lines, items, strict=True) if line.text.strip() and not item]
    has_dice = any(split_title(text)[1] for text in (title, *unmarked[:2]))
    numbered = [item for item in items if item and item.range]
    if not are_roll_numbers(numbered, len(numbered) + len(unmarked), has_dice):
        has_marks = any(item and item.range and item.is_marked for item in items)
        items = [item if item and (item.is_marked or (has_marks and _follows(items, n))) else None
                 for n, item in enumerate(items)]  # fmt: skip
    if (marked := sum(map(bool, items))) > 1 or (marked == 1 and len(unmarked) <= 1 and len(numbered) <= 1):
        _marked_lists(lines, items, title, found)
    else:
        read_bare_lists(lines, title, found, is_mostly_prose)


def _follows(items: list[Item | None], index: int) -> bool:
    """Is this the number that comes next?"""
    before = next((item.range for item in reversed(items[max(index - 20, 0) : index]) if item and item.range), None)
    own = items[index]
    return bool(own and own.range and own.range.low == (before.high + 1 if before else 1))


def _marked_lists(lines: list[TextLine], items: list[Item | None], title: str, found: Findings) -> None:
    rows: list[tuple[TextLine, Item]] = []
    above: list[TextLine] = []  # the text since the last row
    heading: list[TextLine] = []
    notes: list[Problem] = []
    for index, (line, item) in enumerate(zip(lines, items, strict=True)):
        if not (text := line.text.strip()):
            continue
        last_line, last = rows[-1] if rows else (line, None)
        is_next = bool(item and item.range and last and last.range and item.range.low == last.range.high + 1)
        is_inside = bool(last) and not above and line.indent >= last_line.indent + 2 and not is_next
        if item and not is_inside:
            if last and not is_next and _starts_again(rows[0][1], last, item, above, lines[index - 1]):
                _add_list(rows, heading, title, notes, found)
                rows, notes, title = [], [], ""
            if rows:
                found.left_out += [line.place for line in above]
            heading, above = heading if rows else above, []
            rows.append((line, item))
        elif last and (
            is_inside or (not above and lines[index - 1].text.strip() and not _is_title_at(lines, items, index))
        ):
            if not is_inside and text[0].isupper() and len(lines[index - 1].text) < FULL_LINE:
                hint = "If it is a row of its own, start it as the others start."
                notes.append(Problem(f"Took {quoted(text)} for more of the row above.", hint, line.place))
            rows[-1] = last_line, last._replace(text=last.text + ("\n" if item else " ") + text)
        else:
            above.append(line)
    _add_list(rows, heading, title, notes, found)
    found.left_out += [line.place for line in above]


def _is_title_at(lines: list[TextLine], items: list[Item | None], index: int) -> bool:
    """Is this line, hard under one list, the title of the next?"""
    text, below = lines[index].text.strip(), items[index + 1] if index + 1 < len(items) else None
    starts = below and below.range and below.range.low == 1
    return bool(below and (starts or text.endswith(":") or (not below.range and is_plainly_title(text))))


def _starts_again(first: Item, last: Item, item: Item, above: list[TextLine], line_before: TextLine) -> bool:
    if item.range and last.range and first.range:
        is_lower = item.range.low <= first.range.low < last.range.high or item.range.low < last.range.low
        return bool(above and (is_lower or item.range == first.range)) or (
            item.range.low <= first.range.low < last.range.high and not line_before.text.strip()
        )
    return bool(above) or (bool(item.range) != bool(last.range) and not line_before.text.strip())


def _add_list(
    rows: list[tuple[TextLine, Item]], above: list[TextLine], title: str, notes: list[Problem], found: Findings
) -> None:
    titles = [line for line in above if len(line.text.strip()) <= TITLE_LENGTH and not is_statement(line.text.strip())]
    name, dice = split_title(title)
    for line in titles[-2:]:
        own_name, own_dice = split_title(line.text)
        if own_name and not (name and (is_usual_heading(own_name) or bare(own_name).startswith("roll "))):
            name, dice = own_name, own_dice or dice
        else:  # such as "d6 Result", under the title
            dice = own_dice or dice
    found.left_out += [line.place for line in above if line not in titles[-2:] and not dice_heading(line.text)]
    if len(titles) > 1 and not found.drafts and split_title(titles[0].text)[0] != name:
        found.title = found.title or split_title(titles[0].text)[0]
    place = titles[-1].place if titles else rows[0][0].place
    draft = Draft(name, place, dice=dice, mentioned_dice=dice_mentioned(above), notes=notes)
    if any(item.range for _, item in rows):
        if len(apart := with_columns_apart(rows)) > len(rows) and not apart[-1][1].is_marked:
            hint = "If they do not, put a full stop after each row's own number."
            notes.append(Problem("Took the numbers inside these lines to start more rows.", hint, rows[0][0].place))
        rows = apart
        draft.numbers = [item.number for _, item in rows]
        draft.records = [text_record({"column 1": item.text}, line.place) for line, item in rows]
    else:
        fill_draft(draft, [TextLine(item.text, line.place) for line, item in rows])
    found.drafts.append(draft)
