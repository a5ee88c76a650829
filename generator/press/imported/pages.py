"""A user's PDF, as a new one that holds only what prints."""

from typing import Any, NamedTuple

import pikepdf
from pikepdf import Dictionary

from generator import limits
from generator.errors import mistake
from generator.press.drawing.pictures import DOTS_PER_POINT, Bitmap, encoded
from generator.press.fonts.library import FontLibrary
from generator.press.imported.annotations import Annotations, Appearance
from generator.press.imported.blackouts import anything_under
from generator.press.imported.content.annotated import with_annotations, without_annotations
from generator.press.imported.content.reading import Reader, check_size
from generator.press.imported.content.steps import Drawing
from generator.press.imported.content.tracing import Tracer
from generator.press.imported.content.unseen import Unseen
from generator.press.imported.content.writing import Rewriter
from generator.press.imported.geometry import Box, around
from generator.press.imported.layers import Layers
from generator.press.imported.objects import inherited, listed, number, numbers
from generator.press.imported.rendering import add_page, rendered, saved

if hasattr(pikepdf.settings, "set_qpdf_limits"):  # the last pikepdf for older Macs lacks it
    pikepdf.settings.set_qpdf_limits(flate_max_memory=limits.HANDOUT_BYTES, run_length_max_memory=limits.HANDOUT_BYTES)
_LETTER = Box(0, 0, 612, 792)  # what viewers take for a page with no size


class PrintedPage(NamedTuple):
    box: Box
    quarters: int  # turns clockwise, to stand as a viewer shows it
    content: int | Bitmap  # its number in the new PDF, or a picture of it


def printed_pages(
    pdf: pikepdf.Pdf, fonts: FontLibrary, gray: bool, room: tuple[float, float]
) -> tuple[bytes, list[PrintedPage]]:
    """`room` is the size that the pages will be printed at, which a picture of one must suit."""
    with pikepdf.new() as clean:
        limits.within(len(pdf.pages), limits.HANDOUT_PAGES, "pages", least=1)
        sources = [page.obj for page in pdf.pages]
        check_size(sources)
        layers, tracer = Layers(pdf.Root), Tracer()
        reader = Reader(pdf, layers)
        writer = Rewriter(pdf, reader, tracer)
        appearances = Annotations(pdf, layers, fonts).of_pages([(page, page_quarters(page)) for page in sources])
        pages = []
        for count, (source, on_top) in enumerate(zip(sources, appearances, strict=True), 1):
            box = visible_box(source, count)
            page = reader.page(source)
            forms = [(reader.form(each.form, each.resources), each.matrix) for each in on_top]
            unseen = Unseen(tracer, with_annotations(page, forms), box)
            unsound = writer.unsound
            content = writer.content(unseen.removed, gray, resources := Dictionary())
            if unseen.needs_picture or writer.unsound > unsound or _hides_more(on_top, tracer, unseen.removed, box):
                picture = rendered(pdf, content, resources, box, _dots(box, room))
                bitmap = encoded(picture.convert("L") if gray else picture, jpeg=unseen.has_pictures)
                pages.append(PrintedPage(box, page_quarters(source), bitmap))
            else:
                pages.append(PrintedPage(box, page_quarters(source), len(clean.pages)))
                entries = writer.group(source, gray)
                entries.Resources = resources
                add_page(clean, pdf, content, entries, box)
        return saved(clean), pages


def page_quarters(page: Any) -> int:
    return int(number(inherited(page, "/Rotate")) / 90) % 4


def visible_box(page: Any, count: int) -> Box:
    """UserUnit does not matter, since the page is scaled to fit."""
    media, crop = (around(numbers(listed(inherited(page, key)))[:4]) for key in ("/MediaBox", "/CropBox"))
    box = media or _LETTER
    if crop and crop.meets(box):
        box = box.within(crop)
    if box.width < 1 or box.height < 1:
        raise mistake(f"Page {count} has no size.", "Open it and save it again.")
    return box


def _hides_more(appearances: list[Appearance], tracer: Tracer, drawing: Drawing, box: Box) -> bool:
    """Whether a cover-up still has something of the page under it, now that covered text is gone."""
    if not (blackouts := [each.blackout for each in appearances if each.blackout]):
        return False
    return anything_under(blackouts, tracer, without_annotations(drawing), box)


def _dots(box: Box, room: tuple[float, float]) -> tuple[int, int]:
    scale = DOTS_PER_POINT * min(max(room) / max(box.width, box.height), min(room) / min(box.width, box.height))
    return max(round(box.width * scale), 1), max(round(box.height * scale), 1)
