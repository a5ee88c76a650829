"""One job's press: where its plates come from, how its type is set, and what writes its pages."""

from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import Any

from generator import run_clock
from generator.errors import NOWHERE, Place, Problem
from generator.press.drawing.color import Color
from generator.press.drawing.nodes import EMPTY
from generator.press.drawing.piece import Piece
from generator.press.fonts.library import FontLibrary
from generator.press.imported.forms import PdfForm
from generator.press.imported.handouts import pdf_pages, picture_pages
from generator.press.output.writer import News, Page, Writer
from generator.press.plates.folders import TemplateFolders
from generator.press.plates.layout import Inks
from generator.press.plates.missing_glyphs import naming_all_missing
from generator.press.plates.plate import Plate
from generator.press.plates.source import PlateSource
from generator.press.stamping.stamper import Stamper
from generator.press.typesetting.setting import Setup

_PLAIN_FONT = ("Fira Sans",), 400, False


class Press:
    def __init__(self, folders: Sequence[Path], language: str, heading_font: str, gray: bool, fillable: bool) -> None:
        """`folders` hold templates, style sheets and fonts, the nearest first."""
        own = TemplateFolders(tuple(folders))
        self._fonts, self._gray = FontLibrary(own.font_files(), heading_font), gray
        self._plates = PlateSource(own, self._fonts, gray)
        self._setup = Setup(self._fonts, language, gray, fillable, self._plates.set_html)
        self._writer = Writer(gray, language, self._fonts.stack(*_PLAIN_FONT)[0])
        self._stampers: dict[Plate, Stamper] = {}

    def for_card_templates(self, folder: Path) -> "Press":
        """A press whose templates, pictures and further fonts are that folder's. Its pieces print on this one."""
        other, own = copy(self), replace(self._plates.folders, card_folder=folder)
        other._fonts = FontLibrary(own.font_files(), self._fonts.heavy or "")
        other._plates = PlateSource(own, other._fonts, self._gray)
        other._plates.notes = self._plates.notes
        other._setup = replace(self._setup, fonts=other._fonts, set_html=other._plates.set_html)
        return other

    @property
    def notes(self) -> list[Problem]:
        """On CSS that had no effect. Documents add their own."""
        return self._plates.notes

    @property
    def laid_out_afresh(self) -> bool:
        return self._plates.laid_out_afresh

    @property
    def font_families(self) -> list[str]:
        return self._fonts.families

    def font_family(self, name: str) -> str | None:
        return self._fonts.family_named(name)

    def unusual_letters(self, text: str) -> str:
        """Those that the plain font lacks."""
        return "".join(sorted(set(text) - self._fonts.stack(*_PLAIN_FONT)[0].characters))

    def layout(self, template: str, context: dict[str, Any], place: Place = NOWHERE) -> str:
        """The name of the template's layout with this context."""
        return self._plates.layout(template, context, place)

    def stamper(self, layout: str, accent: str, tint: str, memory: int) -> Stamper:
        """The colours are #rrggbb. It remembers that many settings of copy."""
        plate = self._plates.plate(layout, Inks(Color.read(accent), Color.read(tint)))
        if plate not in self._stampers:
            self._stampers[plate] = Stamper(self._setup, plate, memory)
        return self._stampers[plate]

    def naming_all_missing(self, texts: Iterable[tuple[str, Place]]) -> AbstractContextManager[None]:
        """If a character is missing, the error also names the others in `texts`, each where it first stands."""
        return naming_all_missing(self._plates, texts)

    @run_clock.paused()
    def pdf_pages(self, path: Path, width: float, height: float, place: Place) -> tuple[list[Piece], list[int]]:
        return pdf_pages(path, width, height, self._fonts, self._gray, place)

    @run_clock.paused()
    def read_form(self, path: Path, place: Place) -> PdfForm:
        from generator.press.imported.form_reading import read_form

        return read_form(path, self._fonts, self._gray, place)

    def picture_pages(self, path: Path, width: float, height: float) -> tuple[list[Piece], float]:
        return picture_pages(path, width, height, self._gray)

    def page(self, piece: Piece, bleed: float = 0) -> Page:
        return self._writer.page(piece, bleed)

    def kept(self, piece: Piece) -> Piece:
        """The same piece in far less memory, for this press alone to print."""
        return self._writer.flattened(piece)

    @property
    def inherited(self) -> Iterable[object]:
        """With `news` and `learn`, this lets pages and kept pieces be made on other cores."""
        return self._writer, EMPTY

    def news(self) -> tuple[News, list[Problem]]:
        return self._writer.news(), self.notes

    def learn(self, news: tuple[News, list[Problem]]) -> None:
        self._writer.learn(news[0])
        self.notes.extend([note for note in news[1] if note not in self.notes])

    def checksum(self, piece: Piece) -> str:
        return self._writer.checksum(piece)
