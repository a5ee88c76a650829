"""The templates, style sheets, pictures and fonts of one job, and nothing outside their folders."""

from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from generator import limits
from generator.reading.files import inside, is_file, read_bytes
from generator.resources import TEMPLATES


@dataclass(frozen=True)
class TemplateFolders:
    folders: tuple[Path, ...] = ()  # the nearest first

    def find(self, name: str) -> Path | None:
        """`shipped/NAME` skips the folders, so that an override can extend what it replaces."""
        if name.startswith("shipped/"):
            paths = [inside(TEMPLATES, name.removeprefix("shipped/"))]
        else:
            paths = [inside(folder, place + name) for folder in self.folders for place in ("templates/", "")]
            paths.append(inside(TEMPLATES, name))
        return next(filter(is_file, paths), None)

    def digest(self, name: str) -> str:
        path = self.find(name)
        return sha256(read_bytes(path)).hexdigest() if path else ""

    def style_sheets(self) -> list[Path]:
        own = [inside(folder, place + "style.css") for folder in reversed(self.folders) for place in ("", "templates/")]
        return [TEMPLATES / "print.css", *filter(is_file, own)]

    def has_own_html(self) -> bool:
        return any(any(folder.glob(f"{place}*.html")) for folder in self.folders for place in ("", "templates/"))

    def font_files(self) -> list[Path]:
        paths = []
        for folder in (*self.folders, TEMPLATES):
            names = sorted(path.name for path in folder.glob("fonts/*") if path.suffix.lower() == ".ttf")
            limits.within(len(names), limits.GAME_FILES, f"fonts in {folder}")
            paths += [inside(folder, f"fonts/{name}") for name in names]
        size = sum(path.stat().st_size for path in filter(is_file, paths))
        limits.within(size, limits.HANDOUT_BYTES, "bytes of fonts")
        return paths
