"""Finished pictures as cards. Their names say which are backs, and how many of each to print."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from generator.card import Card
from generator.card_files.artwork import looks_like_picture
from generator.card_files.headings import bare
from generator.card_files.listing import Listing, first_few
from generator.card_files.selection import natural_order
from generator.errors import Place, Problem, mistake, quoted
from generator.reading.located import Fields, Scalar, placed

_PAPERWORK = re.compile(r"(?:.*ofl|readme|licen[cs]e|copying|credits|attribution|changelog|thumbs|desktop)")
# As in LICENSE-CC-BY, Read me first and Terms of use. Pilot's Licence and Licence to Kill may be cards.
_LONGER_PAPERWORK = re.compile(
    r"readme.*|(?:licen[cs]es?|copyright|eula|terms(?:ofuse|andconditions))(?:\d|cc|mit|ogl|apache|agreement|info|$).*"
)
_SIDE = r"(?P<side>front|face|back)"
_SIDE_AT = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?P<name>.*?) ?[\[(]{_SIDE}(?:, ?(?P<count>\d+))?[\])]",  # Goblin[face,3], as The Game Crafter takes them
        rf"(?P<name>.*?)(?:^|[ ._-]+){_SIDE}",
        rf"{_SIDE}[._-]+(?P<name>.+)",
    )
]
_COUNT_AT = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"(?P<count>\d{1,4})[x×][ _-]+(?P<name>.+)",
        r"(?P<name>.+?)[ _-]+[x×](?P<count>\d{1,4})",
        r"(?P<name>.+?) ?\[(?P<count>\d{1,4})\]",
    )
]
_FOR_ALL = re.compile(r"_?(?:card|cards|deck|default|common)?(?:back|backs|backside|reverse)")
_SIDE_FOLDERS = {"front": False, "fronts": False, "face": False, "faces": False, "back": True, "backs": True}
_ROLES = {"Name": "name", "Picture": "picture", "Back": "back", "Count": "count", "Folder": "ignore"}


class _Picture(NamedTuple):
    path: Path  # from the deck's folder
    group: tuple[str, ...]  # its folders, but for those that only name a side
    name: str  # blank for the back of all in its group
    copies: str
    is_back: bool

    @property
    def key(self) -> tuple[str, ...]:
        return *self.group, bare(self.name)


def is_picture_folder(files: Sequence[Path], lists: Sequence[Path]) -> bool:
    """Has it pictures, and none of the `lists` of cards but such as a README?"""
    return any(looks_like_picture(file.name) for file in files) and all(map(is_paperwork, lists))


def is_paperwork(path: Path) -> bool:
    return any(pattern.fullmatch(bare(path.stem)) for pattern in (_PAPERWORK, _LONGER_PAPERWORK))


def is_a_back(path: Path) -> bool:
    """Is it named as the back of a whole deck?"""
    return bool(_FOR_ALL.fullmatch(bare(path.stem)))


def picture_listing(folder: Path, files: Sequence[Path], passed_over: Sequence[Path] = ()) -> Listing:
    pictures = [_read_name(file.relative_to(folder)) for file in files if looks_like_picture(file.name)]
    fronts, backs, notes = _sides(pictures, folder)
    if not fronts:
        raise mistake("These pictures are all backs.", "Add the cards' fronts.", Place(str(folder)))
    records = []
    for front in sorted(fronts, key=lambda each: [natural_order(part)[2] for part in (*each.group, each.name)]):
        # Its own back, or else that of its folder, or of the nearest one above.
        keys = [front.key, *((*front.group[:depth], "") for depth in range(len(front.group), -1, -1))]
        back = next((backs[key].path.as_posix() for key in keys if key in backs), "")
        cells = front.name, front.path.as_posix(), back, front.copies, "/".join(front.group)
        place = Place(str(folder / front.path))
        record = {heading: placed(Scalar(cell), place) for heading, cell in zip(_ROLES, cells, strict=True) if cell}
        records.append(placed(Fields(record), place))
    others = [file.name for file in (*files, *passed_over) if not (looks_like_picture(file.name) or is_paperwork(file))]
    if others:
        notes.append(
            Problem(f"Left out {quoted(', '.join(others))}: only the pictures are cards.", "", Place(str(folder)))
        )
    roles = {heading: role for heading, role in _ROLES.items() if any(heading in record for record in records)}
    return Listing(folder, records, "", notes, roles, of_pictures=True)


def as_finished(card: Card) -> Card:
    """A card that was made from one of the listing's records."""
    is_the_decks = card.back and card.back.picture and not _read_name(Path(card.back.picture.name)).name
    back = card.back._replace(is_the_decks=True) if card.back and is_the_decks else card.back
    return replace(card, back=back, finished=not card.template)


def _read_name(path: Path) -> _Picture:
    sides = [_SIDE_FOLDERS[bare(part)] for part in path.parent.parts if bare(part) in _SIDE_FOLDERS]
    group = tuple(part for part in path.parent.parts if bare(part) not in _SIDE_FOLDERS)
    if is_a_back(path):
        return _Picture(path, group, "", "", is_back=True)
    name, count, is_back = path.stem, "", any(sides)
    for patterns in (_COUNT_AT, _SIDE_AT, _COUNT_AT):  # the count may stand on either side of the side
        if match := next(filter(None, (pattern.fullmatch(name) for pattern in patterns)), None):
            parts = match.groupdict()
            name, count = parts["name"], parts.get("count") or count
            is_back = is_back or parts.get("side", "").lower() == "back"
    return _Picture(path, group, name if is_back else name or path.stem, count, is_back)


def _sides(
    pictures: list[_Picture], folder: Path
) -> tuple[list[_Picture], dict[tuple[str, ...], _Picture], list[Problem]]:
    """The fronts, and the backs by their keys. "Fall Back.png" is a front unless there is a "Fall.png"."""
    fronts = [picture for picture in pictures if not picture.is_back]
    keys, backs, notes = {front.key for front in fronts}, dict[tuple[str, ...], _Picture](), []
    for picture in (picture for picture in pictures if picture.is_back):
        place = Place(str(folder / picture.path))
        if picture.name and picture.key not in keys:
            fronts.append(picture._replace(name=picture.path.stem))
            hint = f"To make it the back of every card, name it back{picture.path.suffix}."
            notes.append(Problem("This is named like a back but has no front, so it is a card.", hint, place))
        elif (first := backs.setdefault(picture.key, picture)) is not picture:
            raise mistake(f"This and {first.path.name} are backs for the same cards.", "Remove one of them.", place)
    return fronts, backs, first_few(notes)
