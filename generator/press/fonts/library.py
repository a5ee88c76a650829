"""A job's fonts: which file a style means, and which stands in for a character that it lacks."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from pathlib import Path

from generator.press.fonts.files import FontFile
from generator.press.fonts.shaping import Features, Font
from generator.reading.files import read_bytes

BOLD = 600
# The scripts that run left to right without joining or stacking. All others go to WeasyPrint.
_SIMPLE = (
    *(
        "\n\n",
        " \u02ff",
        "\u0370\u0482",
        "\u048a\u052f",
        "\u1e00\u1fff",
        "\u2010\u2027",
        "\u2030\u205e",
        "\u2070\u20cf",
    ),
    *("\u2100\u2bff", "\u3000\u3029", "\u3041\u3096", "\u30a0\u30ff", "\u3400\u9fff", "\uac00\ud7a3", "\uff01\uff9d"),
)


@lru_cache(maxsize=64)
def _file(path: Path, data: bytes) -> FontFile:
    return FontFile(path, data)


_font = lru_cache(maxsize=32)(Font)  # so that a word is shaped once, however many jobs a process prints


def is_simple(text: str) -> bool:
    return text.isascii() or all(map(_is_simple, set(text)))


@lru_cache(maxsize=4096)
def _is_simple(letter: str) -> bool:
    return any(ends[0] <= letter <= ends[1] for ends in _SIMPLE)


class FontLibrary:
    """`heavy` names a family that is made for headings, and so is not thickened to make them bold."""

    def __init__(self, paths: Iterable[Path], heavy: str = "") -> None:
        self.files = [_file(path, read_bytes(path)) for path in paths]
        self.heavy = self.family_named(heavy) if heavy else None
        self._stacks: dict[tuple[tuple[str, ...], int, bool], list[FontFile]] = {}
        self._fonts: dict[tuple[FontFile, Features, bool, bool, float], Font] = {}
        self._stand_ins: list[FontFile] = []

    @property
    def families(self) -> list[str]:
        return list(dict.fromkeys(file.family for file in self.files))

    def family_named(self, name: str) -> str | None:
        """By its own name or its file's."""
        for file in self.files:
            if name.casefold() in (file.family.casefold(), file.path.name.casefold(), file.path.stem.casefold()):
                return file.family
        return None

    def stack(self, families: tuple[str, ...], weight: int, italic: bool) -> list[FontFile]:
        """The best file of each family in a CSS list, as far as the first family that is not ours."""
        if (wanted := (families, weight, italic)) not in self._stacks:
            stack = self._stacks[wanted] = []
            for family in families:
                if not (files := [file for file in self.files if file.family.casefold() == family.casefold()]):
                    break
                stack.append(
                    min(files, key=lambda file: (file.italic != italic, abs(file.weight - weight), file.weight))
                )
        return self._stacks[wanted]

    def for_text(self, text: str, families: tuple[str, ...], weight: int, italic: bool) -> FontFile | None:
        """The first that has all of it."""
        stack = self.stack(families, weight, italic) if is_simple(text) else ()
        return next((file for file in stack if file.characters.issuperset(text)), None)

    def split(self, word: str, stack: list[FontFile]) -> list[tuple[FontFile, str]] | None:
        """The word in runs of one font each, its letters in one if they can be. None if no font has some character."""
        letters = set(filter(str.isalpha, word))
        own = [file for file in stack if file.characters >= letters][:1] + stack
        files = [next((file for file in own if each in file.characters), None) or self._stand_in(each) for each in word]
        runs, start = [], 0
        for file, same in groupby(files):
            if file is None:
                return None
            end = start + len(list(same))
            runs.append((file, word[start:end]))
            start = end
        return runs

    def _stand_in(self, character: str) -> FontFile | None:
        from generator.press.fonts.installed import installed_font

        upright = sorted(self.files, key=lambda file: (file.italic, abs(file.weight - 400)))
        if known := next((file for file in (*upright, *self._stand_ins) if character in file.characters), None):
            return known
        if found := installed_font(character):
            self._stand_ins.append(found)
        return found

    def font(self, file: FontFile, features: Features, bold: bool, italic: bool, scale: float = 1) -> Font:
        wanted = file, features, bold and file.weight < BOLD, italic and not file.italic, scale
        if wanted not in self._fonts:
            self._fonts[wanted] = _font(*wanted)
        return self._fonts[wanted]
