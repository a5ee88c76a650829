"""What each column of a schedule or a list of players holds, going by its heading."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from generator.errors import mistake, quoted
from generator.games.time_words import is_only_time
from generator.reading.located import Items
from generator.reading.rows import TITLE_ROWS


class Role(StrEnum):
    ID = "id"
    TITLE = "title"
    SYSTEM = "system"
    GM = "GM"
    DAY = "day"
    DATE = "date"
    SLOT = "slot"
    START = "start"
    END = "end"
    LENGTH = "length"
    ROOM = "room"
    TABLE = "table"
    SEATS = "seats"
    PLAYERS = "players"  # how many, or their names
    PLAYER = "player"  # one name; there may be several such columns
    FIRST_NAME = "first name"
    LAST_NAME = "last name"
    LEVEL = "level"
    PITCH = "description"
    CONTENT_NOTES = "content notes"
    STATUS = "status"
    CANCELLED = "cancelled"
    WAITING = "waiting"  # only in a list of players
    CHOICE = "a table to play at"  # the same; there may be one for each slot


WHEN = {Role.DAY, Role.DATE, Role.SLOT, Role.START}
WHERE = {Role.ROOM, Role.TABLE}
CANCELLED = "(?:cancell?ed|withdrawn|withdrew|dropped(?: out)?|refunded)"
WAITING = "(?:wait(?:ing)?[ -]?list(?:ed)?|wl|reserves?|stand[ -]?by|alternates?)"
NAMING_A_TABLE = {Role.ID, Role.TITLE, Role.SYSTEM, Role.GM, Role.CHOICE, *WHERE}
_OF = "(?:(?:event|game|session|table|scenario|adventure|module|rpg) )?"
_GM = "(?:gm|dm|game ?master|dungeon ?master|referee|ref|judge|keeper|storyteller|mc|facilitator|host|narrator|warden)"
_SEATS = "(?:players?|seats?|places|spots|spaces|slots|tickets|attendees|participants)"
_QUESTION = re.compile(  # the words around the subject of a form's question
    r"^(?:what|which|who)(?: is| s)?(?: your| the)? | (?:are|will|would|do) you\b.*", re.IGNORECASE
)
_LONGEST_HEADING = 200
_NUMBERED_CHOICE = re.compile(r"(?:game|event) \d+")  # not "Choice 2", which is instead of the first
_OWN_NAME = ("name", "your name")
# The first pattern that fits wins, and for each role the column whose pattern is earliest.
_HEADINGS = [
    (Role.TITLE, rf"{_OF}title|(?:title|name) of (?:the |your )?\w+"),
    (Role.TITLE, r"(?:event|game|session|scenario|adventure|module) name|scenario|adventure|module|one ?shot"),
    (Role.SYSTEM, r"(?:(?:game|rules?|rpg) )?system(?: name| edition)?|rule ?set|rules|tt ?rpg|rpg"),
    (Role.TITLE, r"event|what|activity"),
    (Role.SYSTEM, r"game"),
    (Role.TITLE, r"name"),
    (Role.GM, rf"{_GM}(?: ?s)?(?: names?)?|(?:run|hosted) by|name of (?:the )?{_GM}"),
    (Role.DAY, r"(?:week)?day|day of (?:the )?week"),
    (Role.DATE, rf"{_OF}date"),
    (Role.START, rf"{_OF}(?:starts?|begins?|starting)(?: at| time| date(?: and)? time| date)?|from"),
    (Role.START, rf"{_OF}times?|when|(?:day|date)(?: and)? ?time"),
    (Role.SLOT, rf"{_OF}(?:time ?)?(?:slot|block)|session|round|period"),
    (Role.END, r"(?:ends?|ending|finish(?:es)?|stop)(?: at| time| date(?: and)? time)?|to|until"),
    (Role.LENGTH, rf"{_OF}(?:duration|length)(?: in)?(?: hours| hrs| minutes| mins)?|hours|hrs|run ?time"),
    (Role.ROOM, r"room(?: name| number| no)?"),
    (Role.ROOM, r"location|where|venue|hall|area|place|space"),
    (Role.TABLE, r"(?:table|tbl)(?: number| no| num| name)?"),
    (Role.SEATS, rf"max(?:imum)?(?: number| no)?(?: of)? ?{_SEATS}?|{_SEATS} (?:max(?:imum)?|limit|cap)|capacity"),
    (Role.SEATS, rf"(?:number|no|num|total|how many)(?: of)? {_SEATS}|{_SEATS} count|(?:table |party |group )?size"),
    (Role.SEATS, r"seats|places|spots|spaces|slots|tickets"),
    (Role.SEATS, rf"{_SEATS} available|available {_SEATS}"),
    (Role.PLAYERS, r"players? ?s? names|players|player s|player list|names|sign ?ups|signed up|attendees|participants"),
    (
        Role.PLAYER,
        r"(?:player|attendee|participant)(?: s)?(?: ?\d+)?(?: name)?|(?:seat|p) ?\d+|(?:full|badge) name",
    ),
    (Role.FIRST_NAME, r"(?:first|given) ?name"),
    (Role.LAST_NAME, r"(?:last|family|sur) ?name"),
    (Role.LEVEL, r"(?:character |pc |party |starting )?(?:levels?|lvl)(?: range)?|tier"),
    (Role.PITCH, rf"{_OF}(?:short )?(?:description|desc|pitch|blurb|summary|synopsis)"),
    (Role.PITCH, r"long description|about|details"),
    (
        Role.CONTENT_NOTES,
        r"(?:content|trigger|safety) (?:notes?|warnings?|advisory)|content|warnings?|cws?|tws?|triggers",
    ),
    (Role.ID, rf"{_OF}(?:id|code)|(?:event |game )?(?:number|no)"),
    (Role.STATUS, rf"{_OF}status|(?:booking|registration|sign ?up|ticket|player|attendee) status"),
    (Role.CANCELLED, rf"(?:is )?{CANCELLED}"),
]


@dataclass
class Columns:
    headings: Items
    roles: dict[Role, list[int]] = field(default_factory=dict)  # only PLAYER and CHOICE have several

    def has(self, *roles: Role) -> bool:
        """Any of them."""
        return any(role in self.roles for role in roles)

    def heading(self, role: Role) -> str:
        return str(self.headings[self.roles[role][0]])

    def unused(self, rows: Sequence[Items]) -> list[str]:
        """The columns that hold something and have no role."""
        used = {index for indexes in self.roles.values() for index in indexes}
        filled = {index for row in rows for index, cell in enumerate(row) if cell} - used
        headings = dict(enumerate(self.headings))
        return [quoted(headings[index]) if headings.get(index) else str(index + 1) for index in sorted(filled)]

    def __str__(self) -> str:
        in_order = sorted(self.roles.items(), key=lambda item: item[1])
        return ", ".join(f"{' and '.join(quoted(self.headings[n]) for n in own)} as {role}" for role, own in in_order)


def _words(text: str) -> str:
    text = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", re.sub(r"</?[bi]>", "", text))
    return " ".join(re.findall(r"[^\W_]+", text.replace("#", " number ").replace("&", " and ").casefold()))


def _meaning(heading: str) -> tuple[int, Role] | None:
    """Its rank and role. "Seats (max)" is tried whole, then without its brackets; "GM/DM" by each half."""
    heading = heading[:_LONGEST_HEADING]
    bare = re.sub(r"\(.*?\)|\[.*?\]", "", heading)
    for text in (heading, bare, _QUESTION.sub("", bare), *heading.split("/")[:3]):
        words = _words(text)
        for rank, (role, pattern) in enumerate(_HEADINGS):
            if re.fullmatch(pattern, words):
                return rank, role
    return None


def read_headings(headings: Items) -> Columns:
    columns = Columns(headings)
    meanings = [(meaning, index) for index, heading in enumerate(headings) if (meaning := _meaning(heading))]
    for (_, role), index in sorted(meanings):
        if role is Role.PLAYER or role not in columns.roles:
            columns.roles.setdefault(role, []).append(index)
    by_words = {_words(heading): [index] for index, heading in enumerate(headings)}
    has_title = columns.has(Role.TITLE) and columns.roles[Role.TITLE] != by_words.get("name")
    if not has_title and "game" in by_words and columns.roles[Role.SYSTEM] != by_words["game"]:
        columns.roles[Role.TITLE] = by_words["game"]  # beside "System"
    elif not has_title and "session" in by_words and columns.has(Role.START):
        columns.roles = {role: own for role, own in columns.roles.items() if own != by_words["session"]}
        columns.roles[Role.TITLE] = by_words["session"]
    if "your name" in by_words and columns.has(Role.SEATS):  # a form on which GMs offer their games
        columns.roles.setdefault(Role.GM, by_words["your name"])
    return columns


def time_in_heading(heading: str) -> str:
    """Of "Saturday morning", "Saturday game" or "Which game? [Sat 10am]"; otherwise empty."""
    heading = heading[:_LONGEST_HEADING]
    bare = " ".join(re.sub(r"\b(?:game|event|table)s?\b|\?|:$", " ", heading, flags=re.IGNORECASE).split())
    return next(filter(is_only_time, (bare, *re.findall(r"[(\[](.*?)[)\]]", heading))), "")


def as_list_of_players(columns: Columns) -> Columns:
    """There, "Name" is the player's."""
    roles = dict(columns.roles)
    subjects = [_words(_QUESTION.sub("", heading[:_LONGEST_HEADING])) for heading in columns.headings]
    names = [index for index, subject in enumerate(subjects) if subject in _OWN_NAME]
    if names and not columns.has(Role.PLAYER, Role.PLAYERS, Role.FIRST_NAME):
        roles = {role: own for role, own in roles.items() if own != names[:1]} | {Role.PLAYER: names[:1]}
    if len(roles.get(Role.PLAYER, ())) == 1 or Role.FIRST_NAME in roles:  # beside several names, it would hold more
        for index, heading in enumerate(columns.headings):
            if re.fullmatch(rf"(?:on |is )?(?:the )?{WAITING}", _words(heading)):
                roles.setdefault(Role.WAITING, [index])
    choices = [
        index
        for index, heading in enumerate(columns.headings)
        if time_in_heading(heading) or _NUMBERED_CHOICE.fullmatch(_words(heading))
    ]
    others = {role: own for role, own in roles.items() if own[0] not in choices}
    if choices and not others.keys() & NAMING_A_TABLE:
        roles = others | {Role.CHOICE: choices}
    return Columns(columns.headings, roles)


def find_headings(rows: Sequence[Items]) -> tuple[int, Columns]:
    """The row near the top with the most headings that we know."""
    found = [read_headings(row) for row in rows[:TITLE_ROWS]]
    position = max(range(len(found)), key=lambda position: len(found[position].roles))
    return position, found[position]


def refuse_repeats(columns: Columns) -> None:
    for role, (index, *_) in columns.roles.items():
        same = [heading for heading in columns.headings if _words(heading) == _words(columns.headings[index])]
        if role not in (Role.PLAYER, Role.CHOICE) and len(same) > 1:
            raise mistake(f"The heading {quoted(same[0])} is repeated.", "Rename one of them.", columns.headings.place)
