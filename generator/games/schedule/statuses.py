"""How organisers mark a table or a player as cancelled, or a player as waiting for a seat."""

import re

from generator.games.schedule.columns import CANCELLED, WAITING, Role
from generator.games.schedule.sheets import Row

_NO = re.compile(r"no?|false|0|☐", re.IGNORECASE)
_TABLE_IS_OFF = r"(?:cancell?ed|withdrawn|rejected|declined)"
_PLAYER_IS_OUT = (
    rf"(?:{CANCELLED}|rejected|declined|no[ -]?show|not (?:coming|attending)|{WAITING}|waiting(?! (?:for|on)))"
)
_WAITING_LIST = re.compile(rf"\b(?:{WAITING}|waiting) ?:", re.IGNORECASE)


def _is_ticked(row: Row, role: Role) -> bool:
    """Anything but a no counts, such as a date, a reason or a place in the queue."""
    return bool(row.get(role)) and not _NO.fullmatch(row.get(role))


def _is_tagged(text: str, words: str) -> bool:
    """With brackets, a dash or a colon to part the tag from the rest: "The Cancelled Wedding" has none."""
    tag = rf"(?:^|[(\[*]|[-–—:] ){words}(?: ?#?\d+)?(?:$|[)\]*:!]| [-–—])"
    return bool(re.search(tag, text, re.IGNORECASE))


def is_table_cancelled(row: Row) -> bool:
    title = row.get(Role.TITLE)
    if re.search(rf"(?<!not )\b{_TABLE_IS_OFF}\b|\b(?:postponed|not running)\b", row.get(Role.STATUS), re.IGNORECASE):
        return True
    is_tagged = re.match(rf"\W*{_TABLE_IS_OFF}\b", title, re.IGNORECASE) or _is_tagged(title, _TABLE_IS_OFF)
    return bool(is_tagged) or _is_ticked(row, Role.CANCELLED)


def reason_not_to_seat(row: Row) -> str:
    """For a row of a list of players. Empty if there is none."""
    if _is_ticked(row, Role.CANCELLED):
        return "marked as cancelled"
    if _is_ticked(row, Role.WAITING):
        return "on the waiting list"
    found = re.search(rf"(?<!not )(?<!from )(?<!off )\b{_PLAYER_IS_OUT}\b", row.get(Role.STATUS), re.IGNORECASE)
    return f'marked "{found[0].lower()}"' if found else ""


def is_name_marked_out(name: str) -> bool:
    """As in "Player A (waitlist)"."""
    return _is_tagged(name, _PLAYER_IS_OUT)


def split_waiting_list(names: str) -> tuple[str, str]:
    """What comes before a label such as "Waitlist:", and the rest."""
    found = _WAITING_LIST.search(names)
    return (names[: found.start()].rstrip(" (["), names[found.start() :].rstrip(")]")) if found else (names, "")
