"""The bundled icons: SVG paths on a 512-unit square, read only when used.

They are filed by their first two letters, since a ZIP with an entry for each is slow to open.
"""

import json
from functools import cache, lru_cache
from io import BytesIO
from zipfile import ZipFile

from generator.errors import did_you_mean, mistake, quoted
from generator.names import slug
from generator.resources import TEMPLATES


@cache
def _archive() -> ZipFile:
    """In memory, since forked helpers would share an open file's position."""
    return ZipFile(BytesIO((TEMPLATES / "icons" / "game-icons.zip").read_bytes()))


@cache
def icon_names() -> frozenset[str]:
    return frozenset(_archive().read("names.txt").decode().split())


def is_icon(name: str) -> bool:
    return slug(name) in icon_names()


def icon_paths(name: str) -> list[str]:
    if not is_icon(name):
        raise mistake(f"There is no icon called {quoted(name)}.", did_you_mean(name, sorted(icon_names())))
    return _filed_under(slug(name)[:2])[slug(name)]


@lru_cache(maxsize=64)
def _filed_under(letters: str) -> dict[str, list[str]]:
    return dict(json.loads(_archive().read(f"{letters}.json")))
