"""The computer's own TrueType fonts, for characters that a job's fonts lack."""

import os
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from generator.press.fonts.files import FontFile

# Plain fonts with many symbols come first, so that a star does not come from a font of ornaments.
_PREFERRED = ("dejavusans.", "notosans-regular.", "seguisym.", "notosanssymbols", "apple symbols.", "arial unicode.")
_IN_COLOUR = {"COLR", "CBDT", "sbix", "SVG "}
_NO_REAL_GLYPHS = "lastresort"  # macOS's font of placeholders


def _folders() -> list[Path]:
    home, windows = Path.home(), (os.environ.get(name) for name in ("WINDIR", "LOCALAPPDATA"))
    system = map(Path, ("/usr/share/fonts", "/usr/local/share/fonts", "/System/Library/Fonts", "/Library/Fonts"))
    own = (home / name for name in (".local/share/fonts", ".fonts", "Library/Fonts"))
    others = (
        Path(root, name) for root, name in zip(windows, ("Fonts", "Microsoft/Windows/Fonts"), strict=True) if root
    )
    return [*system, *own, *others]


@cache
def _paths() -> list[Path]:
    def rank(path: Path) -> tuple[int, int, str]:
        name = path.name.lower()
        preferred = next((n for n, start in enumerate(_PREFERRED) if name.startswith(start)), len(_PREFERRED))
        return preferred, len(name), str(path)  # a family's regular has its shortest name

    paths = (Path(root, name) for folder in _folders() for root, _, names in os.walk(folder) for name in names)
    usable = (path for path in paths if path.suffix.lower() in (".ttf", ".ttc"))
    return sorted((path for path in usable if not path.name.lower().startswith(_NO_REAL_GLYPHS)), key=rank)


def _fonts() -> Iterator[tuple[Path, Any]]:
    for path in _paths():
        try:
            face = hb.Face(hb.Blob.from_file_path(str(path)))
        except (hb.HarfBuzzError, OSError):
            continue
        if "glyf" in face.table_tags and _IN_COLOUR.isdisjoint(face.table_tags):
            yield path, hb.Font(face)


@lru_cache(maxsize=8)
def _read(path: Path) -> FontFile:
    return FontFile(path, path.read_bytes())


@lru_cache(maxsize=4096)
def installed_font(character: str) -> FontFile | None:
    return next((_read(path) for path, font in _fonts() if font.get_nominal_glyph(ord(character))), None)
