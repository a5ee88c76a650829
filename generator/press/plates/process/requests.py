"""The two kinds of request: a plate's layout, and a paragraph that needs more shaping than we can give."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any

from fontTools.ttLib import TTFont
from weasyprint import CSS, HTML
from weasyprint.text.fonts import FontConfiguration

from generator.errors import NOWHERE, Kind, Place, Problem, RuinpressError, mistake
from generator.press.fonts.files import FontFile
from generator.press.fonts.library import FontLibrary
from generator.press.plates.folders import TemplateFolders
from generator.press.plates.layout import NoteRecord, PageLayout
from generator.press.plates.missing_glyphs import missing_glyph
from generator.press.plates.process.boxes import PT, line_widths, placed_boxes
from generator.press.plates.process.css_notes import CssNotes, undefined_variables
from generator.press.plates.process.fetching import BASE, FONTS, Fetcher
from generator.press.plates.process.painting import Painter, as_pdf
from generator.press.plates.process.slots import move_specimen_into_body, overruns, picture_slots, roles, slots
from generator.press.plates.process.templating import fill_template
from generator.reading.files import read_text
from generator.resources import TEMPLATES

_EMPTY_VALUE = "no value"  # in WeasyPrint's log


class _Listener(logging.Handler):
    """WeasyPrint logs a fault and carries on; we stop."""

    def __init__(self, place: Place) -> None:
        super().__init__(logging.WARNING)
        self.place, self.problems = place, list[Problem]()

    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage()
        if ".notdef" in message and (code := re.search(r"U\+([0-9A-F]+)", message)):
            self.problems.append(missing_glyph(chr(int(code[1], 16))))
        elif "harfbuzz" not in message.lower():  # its subsetter is optional
            line = re.search(r" at (\d+):\d+", message)
            place = self.place._replace(line=int(line[1])) if line and self.place.file.endswith(".css") else self.place
            self.problems.append(
                Problem(
                    re.sub("^Ignored", "Cannot use", message).replace(BASE, "")[:300].rstrip(" .:") + ".",
                    "Correct or remove it.",
                    place,
                )
            )


@contextmanager
def _listening(place: Place, fetcher: Fetcher) -> Iterator[None]:
    logger, listener = logging.getLogger("weasyprint"), _Listener(place)
    logger.addHandler(listener)
    fetcher.refused = []
    try:
        yield
    except (RuinpressError, MemoryError) as error:
        if isinstance(error, MemoryError):
            raise mistake("Laying this out needs too much memory.", "Simplify it.", place, Kind.TOO_MUCH_WORK) from None
        raise error.at(place) from None
    except Exception as error:  # strange CSS can trip WeasyPrint anywhere
        raise mistake(
            f"This cannot be laid out ({type(error).__name__}).", "Simplify its HTML or CSS.", place
        ) from None
    finally:
        logger.removeHandler(listener)
    if fetcher.refused or listener.problems:
        raise RuinpressError(*(fetcher.refused or listener.problems)).at(place)


def _check_font(file: FontFile) -> None:
    """Here, a damaged font is named, and is read under this process's limits."""
    try:
        font = TTFont(BytesIO(file.data))
        for table in font.reader.tables:
            font.reader[table]
        font.getBestCmap()
    except Exception:  # it can fail in any way
        raise mistake("This font is damaged.", "Get a fresh copy of it.", Place(str(file.path))) from None


class _Renderer:
    """One job's fonts and style sheets, read once."""

    def __init__(self, folders: TemplateFolders) -> None:
        self.folders, self.fonts, self.font_config = folders, FontLibrary(folders.font_files()), FontConfiguration()
        for file in self.fonts.files:
            if not file.path.is_relative_to(TEMPLATES):
                _check_font(file)
        self.fetcher = Fetcher(folders, self.fonts)
        faces = "".join(
            f'@font-face {{ font-family: "{file.family}"; font-weight: {file.weight}; '
            f"font-style: {'italic' if file.italic else 'normal'}; src: url({FONTS}{file.digest}) }}"
            for file in self.fonts.files
        )
        self.faces = self._css(faces, NOWHERE)
        self.sheets = [self._css(read_text(path), Place(str(path))) for path in folders.style_sheets()]
        self.imported = dict(self.fetcher.read)

    def _css(self, text: str, place: Place) -> Any:
        with _listening(place, self.fetcher):
            return CSS(string=text, base_url=BASE, url_fetcher=self.fetcher, font_config=self.font_config)

    def _parse(self, html: str) -> Any:
        return HTML(string=html, base_url=BASE, url_fetcher=self.fetcher)

    def _render(self, page: Any, sheets: list[Any]) -> Any:
        return page.render(font_config=self.font_config, stylesheets=[self.faces, *sheets])

    def layout(self, request: dict[str, Any]) -> PageLayout:
        text, templates = fill_template(self.folders, request["template"], request["context"])
        try:
            layout = self._layout(request["template"], text, Place(*request["place"]))
        except RuinpressError as error:
            own = {path: read_text(path) for path in self.folders.style_sheets()}
            if _EMPTY_VALUE in str(error) and (undefined := undefined_variables(own, text)):
                raise RuinpressError(*undefined) from None
            raise
        layout["files"] |= templates
        return layout

    def _layout(self, template: str, text: str, place: Place) -> PageLayout:
        self.fetcher.read = dict(self.imported)
        with _listening(place, self.fetcher):
            move_specimen_into_body((html := self._parse(text)).etree_element)
            document = self._render(html, self.sheets)
            if len(document.pages) > 1:
                if self.folders.card_folder:
                    raise mistake("This template is taller than the card.", "Use smaller boxes, or a larger card.")
                raise mistake(f"{template} runs onto a second page.", "Use fewer or smaller rows.")
            placed = list(placed_boxes(page := document.pages[0]))
            # A slot that is not displayed takes the roles with it.
            own_roles = roles(placed) or roles(
                list(placed_boxes(self._render(self._parse(text), self.sheets).pages[0]))
            )
            own_slots = slots(placed)
            off_the_page = overruns(page, placed, own_slots)
            painter = Painter(document, placed, self.fonts, picture_slots(placed) if self.folders.card_folder else {})
            edges = painter.edges() if self.folders.card_folder else []  # before `layers`, which changes the boxes
            backdrop, layers = painter.layers()
            notes = self._notes(html, place)
        return PageLayout(
            width=page.width * PT,
            height=page.height * PT,
            backdrop=backdrop,
            layers=layers,
            edges=edges,
            slots=own_slots,
            roles=own_roles,
            overruns=off_the_page,
            notes=notes,
            files=dict(self.fetcher.read),
            lasting=not painter.uses_installed_fonts,
        )

    def _notes(self, html: Any, template: Place) -> list[NoteRecord]:
        reader = CssNotes(html.wrapper_element, self.folders.has_own_html())
        linked = (self.folders.find(name) for name in self.fetcher.read if name.lower().endswith(".css"))
        paths = [path for path in (*self.folders.style_sheets(), *linked) if path and path.parent != TEMPLATES]
        notes = [note for path in paths for note in reader.of_sheet(read_text(path), Place(str(path)))]
        for element in html.etree_element.iter("style"):
            notes += reader.of_sheet(element.text or "", template, has_lines=False)
        return notes

    def paragraph(self, request: dict[str, Any]) -> dict[str, Any]:
        """Each line is a page of its own, so that it can go wherever a stamped line can."""
        with _listening(NOWHERE, self.fetcher):
            document = self._render(self._parse(request["html"]), [])
            widths = [max(line_widths(page), default=0) for page in document.pages]
            return {"widths": widths, "pdf": as_pdf(document) if request["draw"] else ""}


@lru_cache(maxsize=4)
def _renderer(folders: tuple[str, ...], card_folder: str, digest: str) -> _Renderer:
    return _Renderer(TemplateFolders(tuple(map(Path, folders)), Path(card_folder) if card_folder else None))


def scan_installed_fonts() -> None:
    """Fontconfig's first scan can outlast a template's time limit. It keeps what it finds."""
    FontConfiguration()


def answer_to(request: dict[str, Any]) -> PageLayout | dict[str, Any]:
    renderer = _renderer(tuple(request["folders"]), request["card_folder"], request["digest"])
    if any(renderer.folders.digest(name) != digest for name, digest in renderer.imported.items()):
        _renderer.cache_clear()
        return answer_to(request)
    return renderer.layout(request) if "template" in request else renderer.paragraph(request)
