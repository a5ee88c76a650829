"""Gives each column its role: as the user mapped it, else by its heading, else by what it holds."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from generator import limits
from generator.card_files import headings
from generator.card_files.artwork import looks_like_picture
from generator.card_files.headings import ROLES, bare, usual_role
from generator.card_files.quantity import is_quantity, lists_goods
from generator.card_files.stat_block import is_stat_heading
from generator.card_files.values import is_number, plain
from generator.colors import hex_color
from generator.errors import Kind, Problem, did_you_mean, mistake, quoted
from generator.names import key
from generator.reading.located import Fields, placed

_LONG = 80  # characters: more than this reads as a sentence, not as a fact
_NAMED = 8  # of one role: other tools' files have scores of fields
_SHARED_ROLES = ("text", "fact", "ignore")


class Column(NamedTuple):
    heading: str
    role: str


def same_headings(records: Sequence[Fields]) -> tuple[list[Fields], list[str]]:
    """The records with each heading spelled as it first was, and those headings."""
    spellings: dict[str, str] = {}
    result = []
    for record in records:
        respelled = placed(Fields(), record.place)
        for heading, value in record.items():
            if (first := spellings.setdefault(key(heading), str(heading))) in respelled:
                raise mistake(f"{quoted(heading)} is repeated.", "Remove or rename one of them.", record.place)
            respelled[first] = value
        limits.within(len(spellings), limits.COLUMNS, "columns", record.place)
        result.append(respelled)
    return result, list(spellings.values())


def mapped_roles(mapping: Mapping[str, str], files: Sequence[Sequence[str]]) -> list[dict[str, str]]:
    """For each file's headings, the roles that --map gives them. A column need be in only one of the files."""
    roles: list[dict[str, str]] = [{} for _ in files]
    known = [heading for names in files for heading in names]

    def exists(column: str) -> bool:
        return any(_find(column, names) for names in files)

    for left, right in mapping.items():
        role, wanted = _role(left), right
        if _role(right) and (not role or (exists(left) and not exists(right))):
            role, wanted = _role(right), left
        elif not role:
            wrong = right if exists(left) and not exists(right) else left
            raise mistake(f"There is no role called {quoted(wrong)}.", did_you_mean(wrong, ROLES))
        columns = [wanted] if exists(wanted) else [part.strip() for part in wanted.split(",")]
        for column in columns:
            if not exists(column):
                raise mistake(f"There is no column called {quoted(column)}.", did_you_mean(column, known))
            for names, given in zip(files, roles, strict=True):
                if heading := _find(column, names):
                    if role not in _SHARED_ROLES and role in given.values() and given.get(heading) != role:
                        raise mistake(f"Only one column can be the {role}.", "Map the others to fact or text.")
                    given[heading] = role
    return roles


def _role(word: str) -> str:
    role = bare(word).replace("our", "or")
    return next((name for name in (role, role.removesuffix("s")) if name in ROLES), "")


def _find(column: str, names: Sequence[str]) -> str:
    for same in (key, bare):
        if found := next((heading for heading in names if same(heading) == same(column)), ""):
            return found
    return names[int(column) - 1] if re.fullmatch(r"\d{1,3}", column) and 0 < int(column) <= len(names) else ""


def assign_roles(
    records: Sequence[Fields], names: Sequence[str], mapped: Mapping[str, str], needs_names: bool = True
) -> tuple[Column, ...]:
    values = {heading: [record[heading] for record in records if record.get(heading)] for heading in names}
    roles = dict(mapped)
    if any(map(is_quantity, names)) and lists_goods(values):
        roles = dict.fromkeys(filter(is_quantity, names), "fact") | roles
    for heading in sorted(names, key=lambda heading: (not values[heading], usual_role(heading)[1])):
        role = "" if headings.is_left_to_the_gm(heading) else usual_role(heading)[0]
        # Exports mix old and new spellings, such as icon and icon_front.
        vacant = role not in roles.values() or (role in ("icon", "color", "picture") and role not in mapped.values())
        if role and heading not in roles and vacant and (bare(heading) == "name" or _suits(role, values[heading])):
            roles[heading] = role
    for heading in names:
        if bare(heading) == "art" and "group" not in roles.values() and _suits("group", values[heading]):
            roles.setdefault(heading, "group")  # not pictures, so it is the German for "kind"
        if headings.is_unprinted(heading):
            roles.setdefault(heading, "ignore")
    free = [heading for heading in names if heading not in roles]
    if needs_names and "name" not in roles.values():
        if not (name := next((heading for heading in free if _may_be_names(heading, values[heading])), "")):
            listed = ", ".join(names[:25])
            hint = f"Head it Name, or use --map name=COLUMN. The columns are: {listed}."
            raise mistake("No column holds the cards' names.", hint, records[0].place, Kind.NO_NAME_COLUMN, listed)
        roles[name] = "name"
    for heading in free:
        roles.setdefault(heading, "text" if _is_long(heading, values[heading]) else "fact")
    if "text" not in roles.values() and (sentences := [h for h in free if roles[h] == "fact" and _said(values[h])]):
        roles[sentences[-1]] = "text"
    return tuple(Column(heading, roles[heading]) for heading in names)


def _may_be_names(heading: str, values: list[Any]) -> bool:
    """Words, under a heading that is not known to mean something else, as Size and Range are."""
    if headings.is_fact(heading) or is_stat_heading(heading):
        return False
    return bool(values) and all(isinstance(value, str) and not is_number(value) for value in values)


def guessed_name_note(records: Sequence[Fields], columns: Sequence[Column]) -> Problem | None:
    """For names under a heading that does not say so. A list's first column is where anyone would look for them."""
    heading = next((heading for heading, role in columns if role == "name"), "")
    if not heading or usual_role(heading)[0] == "name" or (len(records) > 1 and heading == columns[0].heading):
        return None
    message = f"No column is headed Name, so the names come from {quoted(heading)}."
    return Problem(message, "If that is wrong, use --map name=COLUMN.", records[0].place, Kind.GUESSED_NAME_COLUMN)


def _suits(role: str, values: list[Any]) -> bool:
    """A heading can mislead: a Colour column of "ashen" and "wine-dark" is a fact."""
    if role == "color":
        return not values or any(hex_color(plain(value)) for value in values)
    if role == "picture":
        return not values or any(looks_like_picture(plain(value)) for value in values)
    if role == "name" and values:
        return not all(is_number(plain(value)) for value in values)
    if role in ("group", "level", "cost") and values:
        return any(len(plain(value)) <= _LONG for value in values)
    return True


def _is_long(heading: str, values: list[Any]) -> bool:
    if headings.is_fact(heading):
        return False
    if headings.is_prose(heading) or usual_role(heading)[0] == "text":
        return True
    return any(len(plain(value)) > _LONG or _has_paragraphs(value) for value in values)


def _has_paragraphs(value: Any) -> bool:
    if isinstance(value, str):
        return "\n" in value
    if isinstance(value, dict):
        return any(usual_role(name)[0] == "text" for name in value)
    return any(map(_has_paragraphs, value))


def _said(values: list[Any]) -> bool:
    return any(isinstance(value, str) and value.count(" ") > 1 and value.endswith((".", "!")) for value in values)


def describe(columns: Sequence[Column]) -> str:
    """One line, in the words that --map takes. A heading with different roles in different lists gets the first."""
    parts, listed = [], set[str]()
    for role in (*ROLES[:9], "back_icon", *ROLES[9:]):
        own = {key(heading): heading for heading, its_role in columns if its_role == role}
        names = [heading for spelling, heading in own.items() if spelling not in listed]
        listed.update(own)
        if (unnamed := len(names) - _NAMED) > 1:
            names[_NAMED:] = [f"and {unnamed} more"]
        if names:
            parts.append(f"{role.replace('_', ' ')} = {', '.join(names)}")
    return " ".join("; ".join(parts).split())


def left_out_note(heading: str) -> Problem:
    message, hint = f"Left out {quoted(heading)}, as the GM's.", f'To print it, add --map "{heading}=text".'
    return Problem(message, hint, kind=Kind.GM_CARD_COLUMN_LEFT_OUT, subject=quoted(heading))


def gm_note(names: Sequence[str]) -> Problem:
    """For printed columns that look as if the players should not see them."""
    listed = ", ".join(map(quoted, names))
    looks = f"column {listed} looks" if len(names) == 1 else f"columns {listed} look"
    option = f'--map "ignore={",".join(names)}"'
    message = f"The {looks} meant for the GM, but the cards show what is there."
    return Problem(message, f"For players' cards, add {option}.", kind=Kind.GM_COLUMNS, subject=listed)
