"""What the user gives for a back: a picture, a template or a text."""

from pathlib import Path
from typing import Any

from generator.card import Back
from generator.card_files.artwork import Artwork, looks_like_picture
from generator.card_files.prose import markdown
from generator.card_files.template_files import find_template, looks_like_template, template_in_cell
from generator.card_files.values import plain, printable
from generator.errors import Place, mistake, quoted
from generator.reading.files import is_file


def names_a_file(text: str) -> bool:
    """A PDF counts, so that it is refused as a picture and not printed as a word."""
    return looks_like_picture(text) or looks_like_template(text) or text.lower().endswith(".pdf")


def back_in_cell(value: Any, artwork: Artwork, place: Place) -> Back | None:
    if not (text := plain(value)):
        return None
    if looks_like_template(text):
        return Back(template=template_in_cell(text, artwork.folder, place))
    if names_a_file(text):
        picture = artwork.picture([text], place)
        return Back(picture=picture) if picture else None
    return Back(printable(markdown(value)))


def deck_back(given: str | Path) -> Back:
    name = str(given).strip()
    if looks_like_template(name):
        return Back(template=find_template(name), is_the_decks=True)
    if isinstance(given, str) and not names_a_file(name):
        return Back(printable(name), is_the_decks=True)
    if not is_file(Path(name)):
        raise mistake(f"There is no picture {quoted(name)} for the back.", "Check its name and folder.")
    return Back(picture=Path(name), is_the_decks=True)
