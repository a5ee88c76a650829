"""Handouts in Markdown or plain text, and the pictures that they show."""

import re
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

from generator import limits
from generator.documents.headed_pages import HeadedPages
from generator.errors import NOWHERE, Place, Problem, RuinpressError, quoted
from generator.markup import tidied
from generator.markup.gm_sections import without_gm_sections
from generator.markup.hidden import split_front_matter
from generator.markup.links import PICTURE, Picture, read_picture
from generator.markup.notes import Note, with_fields_shown
from generator.press.interface import Copy, Emblem, Paragraph, Piece, Space, Story, bitmap, document, phrase
from generator.reading.files import inside, is_file, read_text

TEXT_ENDINGS = (".md", ".markdown", ".txt")
_TALLEST = 0.6  # of the page
_POINTS_PER_PIXEL = 0.75  # as a screen shows it


def text_pages(paper: HeadedPages, path: Path, folder: Path, place: Place, label: str) -> list[Piece]:
    """Pictures must be within `folder`. The `label` heads the page, beside its own title."""

    def picture(shown: Picture) -> Copy:
        if (file := _find(shown.file, path, folder)) is None:
            return phrase(shown.description)
        dots = bitmap(file, paper.body.width, paper.body.height, gray=True)
        shape = dots.height / dots.width
        natural, widest = (shown.width or dots.width) * shape * _POINTS_PER_PIXEL, paper.body.width * shape
        height = min(natural, widest, paper.body.height * _TALLEST)
        return Space(0.6), Emblem("", file, height), Space(0.3)

    text, _ = _text(path, place, for_gm=label == "for_gm")
    copy = document(text, picture, flowing=path.suffix.lower() != ".txt")
    title, kicker = paper.job.say(label), path.stem
    if copy and isinstance(copy[0], Paragraph) and copy[0].role == "h2":  # its own title heads the page
        title, kicker, copy = "".join(span.text for span in copy[0].spans), title, copy[1:]
    with paper.job.press.naming_all_missing([(text, Place(str(path)))]):
        return paper.write(title, kicker, [Story(copy)], "scroll-unfurled")


def pictures_in(path: Path, folder: Path, for_gm: bool = True) -> tuple[list[Path], list[Problem]]:
    """The pictures that a handout shows, and a note for each picture or other part that it cannot."""
    if path.suffix.lower() not in TEXT_ENDINGS:
        return [], []
    text, notes = _text(path, NOWHERE, for_gm)
    names = [read_picture(found).file for found in PICTURE.finditer(tidied(text, pictures=True))]
    limits.within(len(names), limits.HANDOUT_PAGES, "pictures", Place(str(path)))
    files = {name: _find(name, path, folder) for name in names}
    hint = "Put its file in the handout's folder: nothing is fetched."
    notes += [
        Problem(f"Left out the picture {quoted(name)}.", hint, Place(str(path))) for name in files if not files[name]
    ]
    return [file for file in files.values() if file], notes


def _text(path: Path, place: Place, for_gm: bool) -> tuple[str, list[Problem]]:
    """As its reader would see it, and notes on what is left out."""
    text = read_text(path, place)
    limits.within(len(text), limits.TEXT_LENGTH, "characters in one text", Place(str(path)))
    if path.suffix.lower() == ".txt":
        return split_front_matter(text)[1], []
    note = Note(text, str(path))
    body, left_out = (note.body, []) if for_gm else without_gm_sections(note.body, note.file)
    text, tags = note.shown(body, {})
    if tags:
        listed = quoted(" ".join(f"#{tag}" for tag in tags))
        note.problems.append(Problem(f"Left out the tags {listed}.", "Write \\# to print one.", Place(str(path))))
    return with_fields_shown(text), [*note.problems, *left_out]


def _find(name: str, handout: Path, folder: Path) -> Path | None:
    for spelling in () if re.match(r"[a-z]+:|[/\\]", name, re.IGNORECASE) else (name, unquote(name)):
        with suppress(RuinpressError):
            if is_file(file := inside(folder, f"{handout.parent.relative_to(folder).as_posix()}/{spelling}")):
                return file
    return None
