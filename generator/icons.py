"""The bundled icons: SVG paths on a 512-unit square, one to a line, read only when used."""

from functools import cache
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
    return frozenset(_archive().namelist())


def is_icon(name: str) -> bool:
    return slug(name) in icon_names()


def icon_paths(name: str) -> list[str]:
    if not is_icon(name):
        raise mistake(f"There is no icon called {quoted(name)}.", did_you_mean(name, sorted(icon_names())))
    return _archive().read(slug(name)).decode().splitlines()
