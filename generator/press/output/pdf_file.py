"""Bind pages into a PDF, with each font and each piece of shared artwork stored once."""

from collections.abc import Iterable, Sequence
from copy import copy
from functools import cache, partial
from io import BytesIO
from typing import Any
from weakref import WeakKeyDictionary

import pikepdf
from pikepdf import Array, Dictionary, Name

from generator.press.drawing.nodes import PdfPage
from generator.press.drawing.pictures import Bitmap
from generator.press.fonts.files import FontFile
from generator.press.output.checksums import pdf_with_checksum
from generator.press.output.fields import FormFields
from generator.press.output.fonts import embedded_font
from generator.press.output.pictures import picture_stream
from generator.press.output.writer import Page, Resource, SharedArt, Writer, note_glyphs

_EVERYWHERE = [-2000, -2000, 2000, 2000]
_FORM, _FLATE = Name.Form, Name.FlateDecode
_VERSION = "1.7"  # which a request for two-sided printing needs
_SIDES = {"long": Name.DuplexFlipLongEdge, "short": Name.DuplexFlipShortEdge, "": Name.Simplex}
_Source = tuple[pikepdf.Pdf, dict[int, Any]]  # with its pages as forms
_SOURCES = WeakKeyDictionary[Writer, dict[bytes, _Source]]()  # open for all of a job's files


def bind(pages: Sequence[Page], title: str, duplex: str = "") -> bytes:
    """`duplex` is "long" or "short" for the edge that the sheets turn on."""
    pdf, leaves, bookmarks = pikepdf.new(), list[Any](), []
    resources = _Resources(pdf, list(dict.fromkeys(page.writer for page in pages)))
    typing_font = next((page.writer.typing_font for page in pages if page.fields), None)
    form = FormFields(pdf, typing_font) if typing_font else None
    blank = cache(partial(_blank_leaf, pdf.Root.Pages, resources.all))
    for page in pages:
        resources.provide(page.writer, page.uses)
        leaf = pdf.make_indirect(copy(blank(page.width, page.height, page.bleed)))
        leaf["/Contents"] = _stream(pdf, page.content)
        leaves.append(leaf)
        if form and page.fields:
            form.add(leaf, len(leaves), page.fields)
        bookmarks += [(depth, text, leaf) for depth, text in page.bookmarks]
    pdf.Root.Pages.Kids, pdf.Root.Pages.Count = Array(leaves), len(leaves)
    _outline(pdf, bookmarks or [(0, title, leaves[0])])
    pdf.docinfo["/Title"], pdf.docinfo["/Creator"] = _clean(title), "ruinpress"
    pdf.Root.Lang = pages[0].writer.language
    pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"), DisplayDocTitle=True, Duplex=_SIDES[duplex])
    pdf.save(
        output := BytesIO(),
        min_version=_VERSION,
        static_id=True,  # the checksum takes its place
        object_stream_mode=pikepdf.ObjectStreamMode.generate,
        stream_decode_level=pikepdf.StreamDecodeLevel.none,
        fix_metadata_version=False,
    )
    return pdf_with_checksum(output.getvalue())


def _blank_leaf(parent: Any, resources: Any, width: float, height: float, bleed: float) -> Any:
    box = [0, 0, round(width, 3), round(height, 3)]
    leaf = Dictionary(Type=Name.Page, Parent=parent, MediaBox=box, Resources=resources)
    if bleed:
        leaf.BleedBox = box
        leaf.TrimBox = [round(edge, 3) for edge in (bleed, bleed, width - bleed, height - bleed)]
    return leaf


def _stream(pdf: pikepdf.Pdf, compressed: bytes) -> Any:
    """Entries are set one by one, which takes half the time of giving them all at once."""
    stream = pdf.make_stream(compressed)
    stream["/Filter"] = _FLATE
    return stream


def _clean(text: str) -> str:
    return " ".join(text.encode(errors="replace").decode().split())


def _outline(pdf: pikepdf.Pdf, bookmarks: list[tuple[int, str, Any]]) -> None:
    with pdf.open_outline() as outline:
        levels = [outline.root]
        for depth, title, page in bookmarks:
            del levels[depth + 1 :]
            levels[-1].append(item := pikepdf.OutlineItem(_clean(title), Array([page, Name.Fit])))
            levels.append(item.children)


class _Resources:
    """Those that the file's pages use, and no others."""

    def __init__(self, pdf: pikepdf.Pdf, writers: list[Writer]) -> None:
        self.pdf, self.writers = pdf, writers
        self._fonts, self._art = pdf.make_indirect(Dictionary()), pdf.make_indirect(Dictionary())
        self.all = pdf.make_indirect(Dictionary(Font=self._fonts, XObject=self._art))
        self._none, self._everywhere = pdf.make_indirect(Dictionary()), pdf.make_indirect(Array(_EVERYWHERE))
        self._objects: dict[str, Any] = {}
        self._provided: set[str] = set()

    def provide(self, writer: Writer, uses: Iterable[str]) -> None:
        if new := set(uses) - self._provided:
            self._provided |= new
            self._list(writer, new, self._fonts, self._art)

    def _list(self, writer: Writer, uses: Iterable[str], fonts: Any, art: Any) -> None:
        for name in sorted(uses):
            resource = writer.resources[name]
            if name not in self._objects:
                self._objects[name] = self._made(writer, resource)
            (fonts if type(resource) is FontFile else art)[f"/{name}"] = self._objects[name]

    def _made(self, writer: Writer, resource: Resource) -> Any:
        match resource:
            case FontFile():
                glyphs = dict(writer.glyphs[resource.short_name])
                for other in (each for each in self.writers if each is not writer):
                    note_glyphs(glyphs, other.glyphs.get(resource.short_name, {}).items())
                return embedded_font(self.pdf, resource, glyphs)
            case Bitmap():
                return picture_stream(self.pdf, resource)
            case PdfPage():
                return self._page(_SOURCES.setdefault(writer, {}), resource)
            case SharedArt(content, uses):
                form, own = _stream(self.pdf, content), self._none
                if uses:
                    self._list(writer, uses, fonts := Dictionary(), art := Dictionary())
                    own = Dictionary(Font=fonts, XObject=art)
                form["/Subtype"], form["/BBox"], form["/Resources"] = _FORM, self._everywhere, own
                return form

    def _page(self, sources: dict[bytes, _Source], page: PdfPage) -> Any:
        if page.pdf not in sources:
            sources[page.pdf] = pikepdf.open(BytesIO(page.pdf)), {}
        source, forms = sources[page.pdf]
        if page.number not in forms:
            forms[page.number] = source.pages[page.number].as_form_xobject()
        form = self.pdf.copy_foreign(forms[page.number])
        if not page.clipped:
            form.BBox = _EVERYWHERE
        return form
