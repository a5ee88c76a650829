"""Lines with no bullets or numbers to drafts: a row to a line, and perhaps a title."""

from itertools import groupby, pairwise

from generator.errors import Problem, quoted
from generator.reading.random_tables.headings import (
    bare,
    dice_in,
    is_sentence,
    is_usual_heading,
    split_title,
)
from generator.reading.random_tables.lines import FULL_LINE, TITLE_LENGTH, TextLine, fill_draft
from generator.reading.random_tables.model import Draft, Findings


def is_plainly_title(text: str) -> bool:
    name, dice = split_title(text)
    is_row = dice and name[:1].islower() and not text.rstrip(":").endswith(")")  # such as "2d4 wolves"
    return len(text) <= TITLE_LENGTH and (text.endswith(":") or bool(dice and not is_row and not is_sentence(text)))


def read_bare_lists(lines: list[TextLine], title: str, found: Findings, is_mostly_prose: bool) -> None:
    groups = [_unwrapped(list(run)) for is_text, run in groupby(lines, lambda line: bool(line.text.strip())) if is_text]
    rows = [row for group in groups for row in group]
    is_prose = is_mostly_prose and all(len(group) == 1 for group in groups)
    if len(rows) < 2 or is_prose:
        found.left_out += [row.place for row in rows]
        return
    has_lists = any(len(group) > 1 for group in groups)
    guessed = [_may_be_title(group[0].text, group[1:], found) for group in groups]
    are_titled = len(groups) > 1 and all(len(group) > 2 for group in groups) and (
        any(guessed[1:]) or all(group[0].text.endswith("s") for group in groups)
    )  # fmt: skip
    lists: list[tuple[Draft, list[TextLine]]] = []
    for index, group in enumerate(groups):
        first, rest = group[0], group[1:] or (groups[index + 1] if index + 1 < len(groups) else [])
        is_plain = bool(rest) and is_plainly_title(first.text) and not _are_like_it(first.text, rest)
        stands_alone = len(group) == 1 and len(rest) > 1 and has_lists and not is_sentence(first.text)
        may_be = not lists and not title and _may_be_title(first.text, rows[1:], found)
        if is_plain or are_titled or may_be or (stands_alone and (not lists or lists[-1][0].name)):
            name, dice = ("", "") if bare(first.text) in ("name", "result") else split_title(first.text)
            lists.append((draft := Draft(name or split_title(title)[0], first.place, dice=dice), group[1:]))
            if name and not is_plain:
                hint = "End a title with a colon to be sure; if it is a row, put a title above it."
                draft.notes.append(Problem(f"Took {quoted(first.text)} for a title.", hint, first.place))
        elif lists:
            if len(group) > 1 and len(lists[-1][1]) > 1:
                hint = "To start another table, give it a title that ends with a colon."
                lists[-1][0].notes.append(Problem("Took this for more of the list above.", hint, first.place))
            lists[-1][1].extend(group)
        else:
            name, dice = split_title(title)
            lists.append((Draft(name, first.place, dice=dice), list(group)))
    for draft, own in lists:
        fill_draft(draft, own)
        if own:
            found.drafts.append(draft)
        else:
            found.title = found.title or draft.name


def _are_like_it(text: str, rows: list[TextLine]) -> bool:
    """In a list such as "2d4 Wolves", "1d6 Bandits", the first line is no title."""
    counts = not text.endswith(":") and not text.lower().startswith("d")
    return any(is_plainly_title(row.text) and not row.text.endswith(":") for row in rows) or (
        counts and text[0].isdigit() and any(dice_in(row.text) for row in rows)
    )


def _may_be_title(text: str, rows: list[TextLine], found: Findings) -> bool:
    if bare(text) == "name" or (text.endswith("?") and not any(row.text.endswith("?") for row in rows)):
        return True
    if len(text) > TITLE_LENGTH or is_sentence(text) or len(rows) < 2 or not bare(text) or text[0].isdigit():
        return False

    def stands_out(words: str) -> bool:
        last = bare(words).rpartition(" ")[2]
        return (
            (words.isupper() and len(words) > 3)
            or is_usual_heading(words)
            or (is_usual_heading(last) and last.endswith("s"))
        )

    return (
        bare(text).rstrip("s") in found.expected_titles
        or all(is_sentence(row.text) for row in rows)
        or (stands_out(text) and not any(stands_out(row.text) for row in rows[:50]))
    )


def _unwrapped(lines: list[TextLine]) -> list[TextLine]:
    """Joins the lines that an editor broke."""
    are_sentences = 3 * sum(is_sentence(line.text.strip()) for line in lines) >= len(lines)
    rows = [TextLine(lines[0].text.strip(), lines[0].place)]
    for before, line in pairwise(lines):
        text, is_open = line.text.strip(), not is_sentence(before.text.strip()) and not before.text.endswith(":")
        is_full = is_open and len(before.text) >= FULL_LINE
        goes_on = is_full and (are_sentences or (text[0].islower() and rows[-1].text[0].isupper()))
        hangs = line.indent > lines[0].indent and sum(other.indent == lines[0].indent for other in lines[:9]) > 1
        if goes_on or hangs:
            rows[-1] = rows[-1]._replace(text=f"{rows[-1].text} {text}")
        else:
            rows.append(TextLine(text, line.place))
    return rows
