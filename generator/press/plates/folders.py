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
    card_folder: Path | None = None  # a user's card template lies here, and takes only fonts from `folders`

    def find(self, name: str) -> Path | None:
        """`shipped/NAME` skips the folders, so that an override can extend what it replaces."""
        if name.startswith("shipped/"):
            paths = [inside(TEMPLATES, name.removeprefix("shipped/"))]
        elif self.card_folder:
            paths = [inside(self.card_folder, name), inside(TEMPLATES, name)]
        else:
            paths = [inside(folder, place + name) for folder in self.folders for place in ("templates/", "")]
            paths.append(inside(TEMPLATES, name))
        return next(filter(is_file, paths), None)

    def digest(self, name: str) -> str:
        path = self.find(name)
        return sha256(read_bytes(path)).hexdigest() if path else ""

    def style_sheets(self) -> list[Path]:
        if self.card_folder:
            return [TEMPLATES / "roles.css"]
        own = [inside(folder, place + "style.css") for folder in reversed(self.folders) for place in ("", "templates/")]
        return [TEMPLATES / "roles.css", TEMPLATES / "print.css", *filter(is_file, own)]

    def has_own_html(self) -> bool:
        return any(any(folder.glob(f"{place}*.html")) for folder in self.folders for place in ("", "templates/"))

    def font_files(self) -> list[Path]:
        paths = []
        places = [(self.card_folder, place) for place in ("", "fonts/")] if self.card_folder else []
        for folder, place in [*places, *((folder, "fonts/") for folder in (*self.folders, TEMPLATES))]:
            names = sorted(path.name for path in folder.glob(f"{place}*") if path.suffix.lower() == ".ttf")
            limits.within(len(names), limits.GAME_FILES, f"fonts in {folder}")
            paths += [inside(folder, place + name) for name in names]
        size = sum(path.stat().st_size for path in filter(is_file, paths))
        limits.within(size, limits.HANDOUT_BYTES, "bytes of fonts")
        return paths
