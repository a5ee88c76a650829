"""One job's plates: from the cache where it has them, and otherwise from the layout process."""

import json
from base64 import b64decode
from functools import cache
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from generator import cache as layout_cache
from generator.errors import NOWHERE, Place, Problem
from generator.press.fonts.library import FontLibrary
from generator.press.imported.content.recoloring import recolored
from generator.press.plates.client import LAYOUT_PROCESS
from generator.press.plates.folders import TemplateFolders
from generator.press.plates.inking import Inker
from generator.press.plates.layout import STAND_INS, Inks, PageLayout
from generator.press.plates.plate import Plate
from generator.press.typesetting.setting import HtmlLines
from generator.reading.files import read_bytes


class PlateSource:
    def __init__(self, folders: TemplateFolders, fonts: FontLibrary, gray: bool) -> None:
        self.folders, self.fonts, self.gray = folders, fonts, gray
        self.laid_out_afresh = False
        self.notes: list[Problem] = []
        self._layouts: dict[str, tuple[PageLayout, Place]] = {}
        self._plates: dict[tuple[str, Inks], Plate] = {}
        self._file_digest = cache(folders.digest)
        self._card_folder = str(folders.card_folder.absolute()) if folders.card_folder else ""
        # A note names a style sheet by its path, so that counts too.
        sheets = [(str(path.absolute()), sha256(read_bytes(path)).hexdigest()) for path in folders.style_sheets()]
        self._digest = _digest(_code_digest(), sheets, [file.digest for file in fonts.files], self._card_folder)

    def layout(self, template: str, context: dict[str, Any], place: Place = NOWHERE) -> str:
        """The name of the template's layout with this context."""
        name = _digest(self._digest, template, context)
        if name not in self._layouts:
            if (own := self.folders.find(template)) != self.folders.find(f"shipped/{template}") or not place.file:
                place = Place(str(own))
            layout: PageLayout | None = json.loads(layout_cache.recall(name) or "null")
            if layout is None or any(self._file_digest(file) != was for file, was in layout["files"].items()):
                colors = {role: str(color) for role, color in STAND_INS._asdict().items()}
                layout = self._ask(place, template=template, context=context | colors)
                self.laid_out_afresh = True
                if layout and layout["lasting"]:
                    layout_cache.keep(name, json.dumps(layout).encode())
            assert layout
            self._layouts[name] = layout, place
            notes = (
                Problem(each["message"], each["hint"], Place(each["file"], each["line"])) for each in layout["notes"]
            )
            self.notes += [note for note in notes if note not in self.notes]
        return name

    def plate(self, layout: str, inks: Inks) -> Plate:
        if (layout, inks) not in self._plates:
            data, place = self._layouts[layout]
            self._plates[layout, inks] = Inker(data, inks, self.fonts, self.gray).plate(place)
        return self._plates[layout, inks]

    def set_html(self, html: str, draw: bool) -> HtmlLines:
        answer = self._ask(NOWHERE, html=html, draw=draw)
        return HtmlLines(answer["widths"], recolored(b64decode(answer["pdf"]), (), self.gray) if draw else b"")

    def _ask(self, place: Place, **details: Any) -> Any:
        folders = [str(folder.absolute()) for folder in self.folders.folders]
        request = {
            "folders": folders,
            "card_folder": self._card_folder,
            "digest": self._digest,
            "place": place,
            **details,
        }
        return LAYOUT_PROCESS.ask(request, place)


def _digest(*parts: object) -> str:
    return sha256(json.dumps(parts).encode()).hexdigest()


@cache
def _code_digest() -> str:
    """Changes with the code that makes layouts, ours or WeasyPrint's."""
    here, weasyprint = Path(__file__).parent, find_spec("weasyprint")
    files = [*sorted(here.glob("process/*.py")), here / "layout.py", here.parent / "fonts/library.py"]
    files += [Path(weasyprint.origin)] if weasyprint and weasyprint.origin else []
    return sha256(b"".join(path.read_bytes() for path in files)).hexdigest()
