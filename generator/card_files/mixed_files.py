"""Which of a heap of files list cards. A download of pictures or fonts comes with a licence, which does not."""

from collections.abc import Sequence
from pathlib import Path

from generator.card_files.artwork import looks_like_picture
from generator.card_files.headings import usual_role
from generator.card_files.picture_folder import is_a_back, is_paperwork
from generator.card_files.shapes import LIST_ENDINGS
from generator.errors import RuinpressError
from generator.reading.rows import TITLE_ROWS
from generator.reading.spreadsheet import read_sheets


def card_lists(paths: Sequence[Path]) -> list[Path]:
    """Those of the files that hold lists of cards, or notes."""
    left_out = strays(paths)
    return [path for path in paths if path.suffix.lower() in LIST_ENDINGS and path not in left_out]


def strays(paths: Sequence[Path]) -> list[Path]:
    has_fronts = any(looks_like_picture(path.name) and not is_a_back(path) for path in paths)
    return [path for path in paths if _is_stray(path, has_fronts)]


def _is_stray(path: Path, among_pictures: bool) -> bool:
    """Is it words for people to read? Among pictures, a text file is unless it has a list's headings."""
    ending = path.suffix.lower()
    if ending in ("", ".txt", ".md", ".markdown") and is_paperwork(path):
        return not path.is_dir()
    return among_pictures and ending == ".txt" and path.is_file() and not _has_headings(path)


def _has_headings(path: Path) -> bool:
    try:
        rows = [row for rows in read_sheets(path).values() for row in rows[:TITLE_ROWS]]
    except RuinpressError:
        return False
    return any(len(row) > 1 and usual_role(cell)[0] in ("name", "picture") for row in rows for cell in row)
