"""Card templates as files: the user's and the shipped ones."""

import os.path
import re
from collections.abc import Sequence
from pathlib import Path

from generator.card_files.headings import bare
from generator.card_files.values import plain
from generator.errors import NOWHERE, Place, RuinpressError, did_you_mean, mistake, quoted
from generator.names import slug
from generator.reading.files import inside, is_file, read_bytes, read_text
from generator.reading.located import Fields
from generator.resources import TEMPLATES
from generator.writing import write_files

SHIPPED = TEMPLATES / "cards"
_ENDINGS = (".html", ".htm")
_HEADINGS = ("template", "cardtemplate", "layout")
_TAG = re.compile(r"\{[{%].*?[%}]\}", re.DOTALL)
_NOT_MARKUP = re.compile(r"\{[{%#].*?[%}#]\}|<!--.*?-->|<style.*?</style>", re.DOTALL)
_NEED_NO_END_TAG = ("b", "br", "hr", "i", "img", "li", "link", "p", "td", "th", "tr")
_STRING = re.compile(r""""([^"]*)"|'([^']*)'""")


def card_templates() -> list[str]:
    """The names of the shipped ones. Each comes with a list that suits it."""
    return sorted(path.stem for path in SHIPPED.glob("*.csv"))


def looks_like_template(name: str) -> bool:
    return name.lower().endswith(_ENDINGS)


def find_template(name: str | Path) -> Path:
    """A file anywhere, or a shipped template's name."""
    path = Path(name)
    if is_file(path) and not looks_like_template(path.name) and not _shipped(str(name)):
        raise mistake(f"{path} is not a card template.", "Give a file whose name ends in .html.")
    if found := _beside(path.parent, path.name) or _shipped(str(name)):
        return found
    raise _no_template(str(name), path.parent, NOWHERE)


def template_in_cell(name: str, folder: Path, place: Place) -> Path | None:
    """A file in the card file's folder, or a shipped template's name. None for a blank cell."""
    if not name:
        return None
    inside(folder, name, place)
    if found := _in_folder(folder, name) or _shipped(name):
        return found
    raise _no_template(name, folder, place)


def template_column(records: Sequence[Fields], headings: Sequence[str], folder: Path) -> dict[str, str]:
    """The role of the column that chooses templates. A Template column of "cone" and "sphere" is only a fact."""
    for heading in (heading for heading in headings if bare(heading) in _HEADINGS):
        names = {plain(record[heading]) for record in records if record.get(heading)}
        if any(looks_like_template(name) or _in_folder(folder, name) or _shipped(name) for name in names):
            return {heading: "template"}
    return {}


def _beside(folder: Path, name: str) -> Path | None:
    names = [name] if looks_like_template(name) else [f"{name}.html", f"{slug(name)}.html"]
    return next(filter(is_file, (folder / each for each in names)), None)


def _in_folder(folder: Path, name: str) -> Path | None:
    try:
        found = _beside(folder, str(inside(folder, name).relative_to(folder)))
        return inside(folder, str(found.relative_to(folder))) if found else None
    except (RuinpressError, ValueError):  # the name, or a link, leads out of the folder
        return None


def _shipped(name: str) -> Path | None:
    path = SHIPPED / f"{slug(name)}.html"
    return path if is_file(path.with_suffix(".csv")) and "/" not in name else None


def _no_template(name: str, folder: Path, place: Place) -> RuinpressError:
    own = sorted(path.name for path in folder.glob("*.html")) if os.path.isdir(folder) else []  # noqa: PTH112
    return mistake(f"There is no card template {quoted(name)}.", did_you_mean(name, [*own, *card_templates()]), place)


def strings_in(template: Path) -> list[str]:
    """The quoted texts in its tags, and in those of the templates that it includes or extends."""
    strings, paths = dict[str, None](), [template]
    for path in paths:
        for tag in _TAG.findall(read_text(path)):
            for text in map("".join, _STRING.findall(tag)):
                strings[text] = None
                if looks_like_template(text):
                    folder = TEMPLATES if text.startswith("shipped/") else template.parent
                    other = _in_folder(folder, text.removeprefix("shipped/"))
                    paths += [other] if other and other not in paths else []
    return list(strings)


def columns_named_in(template: Path) -> set[str]:
    """As bare headings."""
    return {bare(name) for text in strings_in(template) for name in re.findall(r"<([^<>]+)>", text)}


def columns_tested_in(template: Path) -> list[str]:
    return re.findall(r"""\bhas\(\s*["']([^"']+)["']\s*\)""", read_text(template))


def names_outside_slots(template: Path) -> list[str]:
    """What stands in angle brackets in its HTML and is never closed, as an element would be."""
    html = _NOT_MARKUP.sub("", read_text(template))
    closed = {name.lower() for name in re.findall(r"</(\w+)", html)}.union(_NEED_NO_END_TAG)
    return [name for name in re.findall(r"<(\w[\w ]*)>", html) if name.split()[0].lower() not in closed]


def copy_card_template(name: str, folder: str | Path = ".") -> tuple[Path, Path]:
    """Write a shipped template and its list of cards into a folder, and give their paths."""
    if not (template := _shipped(name)):
        raise mistake(f"There is no card template {quoted(name)}.", did_you_mean(name, card_templates()))
    copies = {Path(folder, path.name): read_bytes(path) for path in (template, template.with_suffix(".csv"))}
    for path in filter(is_file, copies):
        raise mistake(f"{path} already exists, and may hold your edits.", "Choose another folder.")
    write_files(copies.items())
    html, cards = copies
    return html, cards
