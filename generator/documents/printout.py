"""A finished print job, ready to save."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import ClassVar, NamedTuple

from generator.errors import Problem, mistake
from generator.press.interface import Page, bind, page_pictures, pdf_is_untouched, png_is_untouched, screen_picture
from generator.writing import write_files

PICTURE_DPI = 300
ONE_SIDED = "Print one-sided at 100% (actual size)."
TWO_SIDED = "Print two-sided at 100% (actual size), flipping on the {} edge."


class Written(NamedTuple):
    path: Path
    pages: int = 0
    advice: str = ""


@dataclass(frozen=True)
class Printout:
    ending: ClassVar[str] = ".pdf"  # of a file whose name the user does not choose
    title: str
    pages: Sequence[Page]
    duplex: str = ""  # the edge that it turns on, if it is two-sided
    finishing: str = ""  # what to do with the paper
    companions: dict[str, "Printout"] = field(default_factory=dict)  # saved beside it, under these endings
    picture_names: Sequence[str] = ()  # for each page, if it may be saved as pictures
    notes: Sequence[Problem] = ()  # on CSS that had no effect, and what was matched or guessed
    extra_files: dict[str, tuple[bytes, str]] = field(default_factory=dict)  # by their endings, each with its advice

    @property
    def page_count(self) -> int:
        return len(self.pages)

    @property
    def advice(self) -> str:
        return f"{TWO_SIDED.format(self.duplex) if self.duplex else ONE_SIDED} {self.finishing}".strip()

    def without_blank_pages(self) -> "Printout":
        """To look at. On paper, they keep two-sided sheets apart."""
        return replace(self, pages=[page for page in self.pages if page.uses])

    def pdf(self) -> bytes:
        return bind(self.pages, self.title, self.duplex)

    def picture(self, page: int = 0, dpi: float = 110, jpeg: bool = False) -> bytes:
        """A PNG of one page of the real PDF, counting from 0. A `jpeg` is quicker."""
        if not 0 <= page < self.page_count:
            raise mistake(f"There is no page {page + 1}.", f"The last is {self.page_count}.")
        pdf = replace(self, pages=[self.pages[page]]).pdf()
        return screen_picture(pdf, dpi) if jpeg else next(page_pictures(pdf, dpi))

    def files(self, path: Path) -> Iterator[tuple[Written, bytes]]:
        """What `save` would write."""
        if path.suffix.lower() == ".png" and self.picture_names:
            for name, picture in zip(self.picture_names, page_pictures(self.pdf(), PICTURE_DPI), strict=True):
                yield Written(path.with_name(f"{path.stem}-{name}.png")), picture
        elif path.suffix.lower() == ".pdf":
            yield Written(path, self.page_count, self.advice), self.pdf()
        else:
            endings = ".pdf or .png" if self.picture_names else ".pdf"
            raise mistake(f"Cannot save this as {path.name}.", f"End the name in {endings}.")
        for ending, (data, advice) in self.extra_files.items():
            yield Written(path.with_suffix(ending), advice=advice), data
        for ending, companion in self.companions.items():
            yield from companion.files(path.with_name(f"{path.stem}-{ending}.pdf"))

    def save(self, path: str | Path, force: bool = False) -> list[Written]:
        """Write it, and any companions. Only our own, unchanged output is replaced without `force`."""
        written: list[Written] = []

        def contents() -> Iterator[tuple[Path, bytes | None]]:
            for file, data in self.files(Path(path)):
                if not (
                    file.path.suffix in self.extra_files and file.path.is_file() and file.path.read_bytes() == data
                ):
                    refuse_to_replace(file.path, force)
                written.append(file)
                yield file.path, data
            for stale in _earlier_pictures(Path(path)) - {file.path for file in written}:
                refuse_to_replace(stale, force)
                yield stale, None

        write_files(contents())
        return written


def _earlier_pictures(path: Path) -> set[Path]:
    if path.suffix.lower() != ".png":
        return set()
    family = re.compile(rf"{re.escape(path.stem)}-\d{{3,}}-(front|back)\.png")
    return {file for file in path.parent.iterdir() if family.fullmatch(file.name)}


def is_untouched(path: Path) -> bool:
    """Is this file as we printed it?"""
    check = png_is_untouched if path.suffix.lower() == ".png" else pdf_is_untouched
    return check(path.read_bytes())


def refuse_to_replace(path: Path, force: bool) -> None:
    if not force and path.is_file() and path.stat().st_size and not is_untouched(path):
        raise mistake(
            f"{path} already exists, and is not as ruinpress printed it.", "Choose another name, or add --force."
        )
