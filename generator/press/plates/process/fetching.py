"""What HTML and CSS may load: the job's own files, from a made-up address that gives no path away."""

from functools import partial
from io import BytesIO
from typing import Any
from urllib.parse import unquote

from PIL import Image
from weasyprint.urls import URLFetcher, URLFetcherResponse

from generator import limits
from generator.errors import NOWHERE, Place, Problem, RuinpressError, mistake, quoted
from generator.press.drawing.pictures import FORMATS, open_picture
from generator.press.fonts.library import FontLibrary
from generator.press.plates.folders import TemplateFolders
from generator.reading.files import read_bytes, read_text

BASE = "https://folders.invalid/game/"
FONTS = "https://folders.invalid/fonts/"
_NOT_BITMAPS = {".css": "text/css", ".svg": "image/svg+xml"} | {
    f".{kind}": f"font/{kind}" for kind in ("ttf", "otf", "woff", "woff2")
}

# WeasyPrint opens whatever Pillow can, under any name, and Pillow runs Ghostscript on PostScript.
Image.open = partial(Image.open, formats=FORMATS)
Image.MAX_IMAGE_PIXELS = limits.PICTURE_PIXELS // 2  # Pillow refuses at twice this


class Fetcher(URLFetcher):  # type: ignore[misc]
    def __init__(self, folders: TemplateFolders, fonts: FontLibrary) -> None:
        super().__init__(allowed_protocols=["data"])
        self.folders, self.fonts = folders, {f"{FONTS}{file.digest}": file.data for file in fonts.files}
        self._home = "the template's folder" if folders.card_folder else "the game's folder"
        self.read: dict[str, str] = {}
        self.refused: list[Problem] = []

    def fetch(self, url: str, headers: Any = None) -> Any:
        try:
            return self._fetch(url)
        except RuinpressError as error:
            self.refused += error.problems
            raise

    def _named_at(self, address: str) -> Place:
        """WeasyPrint does not say which style sheet asked for a file."""
        for path in reversed(self.folders.style_sheets()):
            for number, line in enumerate(read_text(path).split("\n"), 1):
                if ("url(" in line or "@import" in line) and address.rstrip("/").rpartition("/")[2] in line:
                    return Place(str(path), number)
        return NOWHERE

    def _fetch(self, url: str) -> Any:
        if url in self.fonts:
            return URLFetcherResponse(url, self.fonts[url])
        if url.startswith("data:"):
            return super().fetch(url)
        if not url.startswith(BASE):
            shown = url.removeprefix("https://folders.invalid")
            hint = "Copy the file into it, and use its name."
            raise mistake(f"{quoted(shown)} is outside {self._home}.", hint, self._named_at(shown))
        name = unquote(url.removeprefix(BASE).partition("#")[0].partition("?")[0])
        self.read[name] = self.folders.digest(name)
        if (path := self.folders.find(name)) is None:
            raise mistake(f"There is no file {quoted(name)} in {self._home}.", "Check its name.", self._named_at(name))
        data = read_bytes(path)
        kind = _NOT_BITMAPS.get(path.suffix.lower()) or open_picture(path, BytesIO(data)).get_format_mimetype()
        return URLFetcherResponse(url, data, {"Content-Type": kind})
