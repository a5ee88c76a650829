"""The portrait of a character, or of a person on a page: a picture, or a drawing of what was rolled."""

from collections.abc import Sequence
from functools import partial
from hashlib import blake2b
from pathlib import Path

from generator.dice.values import BLANK, show
from generator.errors import RuinpressError, mistake, quoted
from generator.games.printed import Sheet
from generator.names import PICTURE_ENDINGS
from generator.portraits import Portrait, is_portrait, roll_portrait
from generator.reading.files import inside, is_file
from generator.rolling.character import Character


def portrait_of(character: Character, sheet: Sheet | None = None) -> Portrait | None:
    """None if the game has no portraits. A face stays the same through a new name or level."""
    own, sheet = _own(character), sheet if sheet and sheet.portrait else character.game.spec.sheet
    text = own or (character.scope().text(sheet.portrait) if sheet else "")
    if not (text or (sheet and sheet.portrait)):
        return None
    try:
        folders = [Path(character.place.file).parent] if own else character.game.folders
        identity = f"{character.seed}/{character.number}" if character.seed else character.name
        return read_portrait(text, folders, identity)
    except RuinpressError as error:
        raise error.at(character.place if own or not sheet else sheet.portrait.place) from None


def read_portrait(text: str, folders: Sequence[Path], identity: str) -> Portrait:
    """`text` names parts, or a picture in one of the `folders`. The rest of a face follows from `identity`."""
    if not text.lower().endswith(PICTURE_ENDINGS):
        return roll_portrait(text, partial(_fraction, identity))
    if path := next(filter(is_file, (inside(folder, text) for folder in folders)), None):
        return Portrait(picture=path)
    raise mistake(f"There is no picture {quoted(text)}.", f"Put it in {folders[0].resolve()}.")


def own_picture(character: Character) -> tuple[str, Path] | None:
    """The name that its file gives, and where that is."""
    portrait = portrait_of(character) if _own(character) else None
    return (_own(character), portrait.picture) if portrait and portrait.picture else None


def _own(character: Character) -> str:
    text = show(character.values.get("portrait", BLANK))
    return text if text and "portrait" not in character.game.traits and is_portrait(text) else ""


def _fraction(identity: str, purpose: str) -> float:
    return int.from_bytes(blake2b(f"{identity}/{purpose}".encode(errors="replace"), digest_size=4).digest()) / 2**32
