"""Bind pages into a PDF, with each font and each piece of shared artwork stored once."""

import re
import zlib
from collections.abc import Iterable, Sequence
from functools import lru_cache
from io import BytesIO
from typing import Any, NamedTuple

import pikepdf
from pikepdf import Array, Dictionary, Name

from generator.press.checksums import pdf_with_checksum
from generator.press.embedding import embedded_font
from generator.press.forms import Forms
from generator.press.marks import Piece
from generator.press.pictures import Bitmap
from generator.press.press import Foreign, Press

_USED = re.compile(r"/(X\d+|F\d+_\d+) ")
_EVERYWHERE = [-2000, -2000, 2000, 2000]


class Page(NamedTuple):
    """A finished page, already compressed so that thousands take little memory."""

    width: float
    height: float
    content: bytes
    uses: frozenset[str]
    bleed: float = 0
    bookmarks: tuple[tuple[int, str], ...] = ()  # depth and title

    @classmethod
    def of(cls, piece: Piece, bleed: float = 0) -> "Page":
        content = f"q 1 0 0 1 {bleed:.3f} {piece.height + bleed:.3f} cm\n{piece.marks}Q\n".encode("latin-1")
        return cls(
            piece.width + 2 * bleed, piece.height + 2 * bleed, zlib.compress(content, 5), _uses(piece.marks), bleed
        )

    def marked(self, title: str, depth: int = 0) -> "Page":
        """The page with a bookmark, above any that it has."""
        return self._replace(bookmarks=((depth, title), *self.bookmarks))


def _uses(marks: str) -> frozenset[str]:
    return frozenset(map(_name, _USED.findall(marks)))


_name = lru_cache(4096)(str)  # one copy of each name, however many pages use it


def bind(presses: Sequence[tuple[Press, Sequence[Page]]], title: str, duplex: str = "") -> bytes:
    """`duplex` is "long" or "short" for the edge that the sheets turn on."""
    pdf, kids, bookmarks = pikepdf.new(), list[Any](), []
    binders: dict[Press, _Binder] = {}
    forms, root = Forms(pdf), pdf.Root.Pages
    for press, pages in presses:
        binder = binders.get(press) or binders.setdefault(press, _Binder(pdf, press))
        for page in pages:
            binder.provide(page.uses)
            box = [0, 0, round(page.width, 3), round(page.height, 3)]
            content = pdf.make_stream(page.content, Filter=Name.FlateDecode)
            leaf = pdf.make_indirect(
                Dictionary(Type=Name.Page, Parent=root, MediaBox=box, Contents=content, Resources=binder.resources)
            )
            if page.bleed:
                leaf.BleedBox = box
                leaf.TrimBox = [
                    round(edge, 3)
                    for edge in (page.bleed, page.bleed, page.width - page.bleed, page.height - page.bleed)
                ]
            if press.fillable:
                forms.add_fields(leaf, len(kids) + 1, press)
            bookmarks += [(depth, text, leaf) for depth, text in page.bookmarks]
            kids.append(leaf)
    root.Kids, root.Count = Array(kids), len(kids)
    _outline(pdf, bookmarks or [(0, title, kids[0])])
    pdf.docinfo["/Title"], pdf.docinfo["/Creator"] = _clean(title), "ruinpress"
    sides = {"long": Name.DuplexFlipLongEdge, "short": Name.DuplexFlipShortEdge}.get(duplex, Name.Simplex)
    pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"), DisplayDocTitle=True, Duplex=sides)
    pdf.save(
        output := BytesIO(),
        deterministic_id=True,
        object_stream_mode=pikepdf.ObjectStreamMode.generate,
        stream_decode_level=pikepdf.StreamDecodeLevel.none,
        fix_metadata_version=False,
    )
    return pdf_with_checksum(output.getvalue())


def _clean(text: str) -> str:
    return " ".join(text.encode(errors="replace").decode().split())


def _outline(pdf: pikepdf.Pdf, bookmarks: list[tuple[int, str, Any]]) -> None:
    with pdf.open_outline() as outline:
        levels = [outline.root]
        for depth, title, page in bookmarks:
            del levels[depth + 1 :]
            levels[-1].append(item := pikepdf.OutlineItem(_clean(title), Array([page, Name.Fit])))
            levels.append(item.children)


class _Binder:
    def __init__(self, pdf: pikepdf.Pdf, press: Press) -> None:
        self.pdf, self.press = pdf, press
        self.resources = pdf.make_indirect(Dictionary(Font=Dictionary(), XObject=Dictionary()))
        self.provided: set[str] = set()
        self.sources: dict[bytes, pikepdf.Pdf] = {}  # open until the file is saved

    def provide(self, names: Iterable[str]) -> None:
        for name in sorted(set(names) - self.provided):
            self.provided.add(name)
            if name[0] == "F":
                self.resources.Font[f"/{name}"] = self._font(*map(int, name[1:].split("_")))
            else:
                self.resources.XObject[f"/{name}"] = self._artwork(self.press.artwork[name])

    def _artwork(self, artwork: str | Bitmap | Foreign) -> Any:
        if isinstance(artwork, Bitmap):
            return self.pdf.make_stream(
                artwork.data,
                Subtype=Name.Image,
                Width=artwork.width,
                Height=artwork.height,
                BitsPerComponent=8,
                ColorSpace=Name.DeviceGray if artwork.gray else Name.DeviceRGB,
                Filter=Name.DCTDecode if artwork.jpeg else Name.FlateDecode,
            )
        if isinstance(artwork, Foreign):
            if artwork.pdf not in self.sources:
                self.sources[artwork.pdf] = pikepdf.open(BytesIO(artwork.pdf))
            form = self.pdf.copy_foreign(self.sources[artwork.pdf].pages[artwork.page].as_form_xobject())
            if not artwork.clipped:
                form.BBox = _EVERYWHERE
            return form
        self.provide(uses := _uses(artwork))
        own = {
            kind: {f"/{n}": self.resources[kind][f"/{n}"] for n in sorted(uses) if n[0] == kind[1]}
            for kind in ("/Font", "/XObject")
        }
        return self.pdf.make_stream(
            artwork.encode("latin-1"), Subtype=Name.Form, BBox=_EVERYWHERE, Resources=Dictionary(own)
        )

    def _font(self, number: int, drawer: int) -> Any:
        case = list(self.press.cases.values())[number]
        return embedded_font(self.pdf, case.face, case.drawers[drawer])
