"""A finished print job, ready to save."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from generator.errors import mistake
from generator.press.binding import Page, bind, is_untouched
from generator.press.foreign import page_pictures
from generator.press.press import Press
from generator.writing import write_files

ONE_SIDED = "Print one-sided at 100% (actual size)."
TWO_SIDED = "Print two-sided at 100% (actual size), flipping on the {} edge."


class Written(NamedTuple):
    path: Path
    pages: int = 0
    advice: str = ""


@dataclass(frozen=True)
class Printout:
    title: str
    runs: Sequence[tuple[Press, Sequence[Page]]]
    duplex: str = ""  # the edge that it turns on, if it is two-sided
    note: str = ""  # what to do with the paper
    companions: dict[str, "Printout"] = field(default_factory=dict)  # saved beside it, under these endings
    picture_names: Sequence[str] = ()  # for each page, if it may be saved as pictures

    @property
    def page_count(self) -> int:
        return sum(len(pages) for _, pages in self.runs)

    @property
    def advice(self) -> str:
        return f"{TWO_SIDED.format(self.duplex) if self.duplex else ONE_SIDED} {self.note}".strip()

    def pdf(self) -> bytes:
        return bind(self.runs, self.title, self.duplex)

    def picture(self, page: int = 0, dpi: float = 110) -> bytes:
        """A PNG of one page of the real PDF, counting from 0."""
        pages = [(press, [each]) for press, run in self.runs for each in run]
        if not 0 <= page < len(pages):
            raise mistake(f"There is no page {page + 1}.", f"The last is {len(pages)}.")
        return next(page_pictures(replace(self, runs=[pages[page]]).pdf(), dpi))

    def files(self, path: Path) -> Iterator[tuple[Written, bytes]]:
        """What `save` would write."""
        if path.suffix.lower() == ".png" and self.picture_names:
            for name, picture in zip(self.picture_names, page_pictures(self.pdf(), 300), strict=True):
                yield Written(path.with_name(f"{path.stem}-{name}.png")), picture
        elif path.suffix.lower() == ".pdf":
            yield Written(path, self.page_count, self.advice), self.pdf()
        else:
            raise mistake(
                f"Cannot save this as {path.name}.", f"End the name in .pdf{' or .png' * bool(self.picture_names)}."
            )
        for ending, companion in self.companions.items():
            yield from companion.files(path.with_name(f"{path.stem}-{ending}.pdf"))

    def save(self, path: str | Path, force: bool = False) -> list[Written]:
        """Write it, and any companions. Only our own, unchanged output is replaced without `force`."""
        written: list[Written] = []

        def contents() -> Iterator[tuple[Path, bytes]]:
            for file, data in self.files(Path(path)):
                refuse_to_replace(file.path, force)
                written.append(file)
                yield file.path, data

        write_files(contents())
        return written


def refuse_to_replace(path: Path, force: bool) -> None:
    if not force and path.is_file() and (data := path.read_bytes()):
        ours = b"Software\0ruinpress" in data[:200] if path.suffix.lower() == ".png" else is_untouched(BytesIO(data))
        if not ours:
            raise mistake(
                f"{path} already exists, and is not as ruinpress printed it.", "Choose another name, or add --force."
            )
