"""The two kinds of order: a plate, and a paragraph that needs more shaping than a stamp can give."""

import logging
import re
from base64 import b64encode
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
from generator.press.fonts import Face, Fonts
from generator.press.kit import Kit
from generator.press.missing_glyphs import missing_glyph
from generator.press.platemaker.fetching import BASE, FONTS, Fetcher
from generator.press.platemaker.survey import Survey, line_widths
from generator.press.platemaker.templating import fill_template
from generator.reading.files import read_text
from generator.resources import TEMPLATES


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
                Problem(message.replace(BASE, "")[:300].rstrip(" .:") + ".", "Correct or remove it.", place)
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


def _check_font(face: Face) -> None:
    """Here, a damaged font is named, and is read under the workshop's limits."""
    try:
        font = TTFont(BytesIO(face.data))
        for table in font.reader.tables:
            font.reader[table]
        font.getBestCmap()
    except Exception:  # it can fail in any way
        raise mistake("This font is damaged.", "Get a fresh copy of it.", Place(str(face.path))) from None


class _Forme:
    """One kit's fonts and style sheets, read once."""

    def __init__(self, kit: Kit) -> None:
        self.kit, self.fonts, self.font_config = kit, Fonts(kit), FontConfiguration()
        for face in self.fonts.faces:
            if not face.path.is_relative_to(TEMPLATES):
                _check_font(face)
        self.fetcher = Fetcher(kit, self.fonts)
        faces = "".join(
            f'@font-face {{ font-family: "{face.family}"; font-weight: {face.weight}; '
            f"font-style: {'italic' if face.italic else 'normal'}; src: url({FONTS}{face.digest}) }}"
            for face in self.fonts.faces
        )
        self.faces = self._css(faces, NOWHERE)
        self.sheets = [self._css(read_text(path), Place(str(path))) for path in kit.style_sheets()]
        self.imported = dict(self.fetcher.read)

    def _css(self, text: str, place: Place) -> Any:
        with _listening(place, self.fetcher):
            return CSS(string=text, base_url=BASE, url_fetcher=self.fetcher, font_config=self.font_config)

    def _render(self, html: str, sheets: list[Any]) -> Any:
        page = HTML(string=html, base_url=BASE, url_fetcher=self.fetcher)
        return page.render(font_config=self.font_config, stylesheets=[self.faces, *sheets])

    def plate(self, order: dict[str, Any]) -> dict[str, Any]:
        html, templates = fill_template(self.kit, order["template"], order["context"])
        self.fetcher.read = dict(self.imported)
        with _listening(Place(*order["place"]), self.fetcher):
            document = self._render(html, self.sheets)
            if len(document.pages) > 1:
                raise mistake(f"{order['template']} runs onto a second page.", "Use fewer or smaller rows.")
            survey = Survey(document.pages[0], self.fonts)
            art = _pdf(document) if survey.has_art else ""
        names = ("width", "height", "slots", "shapes", "texts", "roles", "overruns")
        found = {name: getattr(survey, name) for name in names}
        return found | {"art": art, "files": templates | self.fetcher.read, "lasting": not survey.uses_installed_fonts}

    def paragraph(self, order: dict[str, Any]) -> dict[str, Any]:
        """Each line is a page of its own, so that it can go wherever a stamped line can."""
        with _listening(NOWHERE, self.fetcher):
            document = self._render(order["html"], [])
            widths = [max(line_widths(page), default=0) for page in document.pages]
            return {"widths": widths, "art": _pdf(document) if order["draw"] else ""}


def _pdf(document: Any) -> str:
    return b64encode(document.write_pdf(uncompressed_pdf=True)).decode()


@lru_cache(maxsize=4)
def _forme(folders: tuple[str, ...], digest: str) -> _Forme:
    return _Forme(Kit(tuple(map(Path, folders))))


def fulfil(order: dict[str, Any]) -> dict[str, Any]:
    forme = _forme(tuple(order["folders"]), order["digest"])
    if any(forme.kit.digest(name) != digest for name, digest in forme.imported.items()):
        _forme.cache_clear()
        return fulfil(order)
    return forme.plate(order) if "template" in order else forme.paragraph(order)
