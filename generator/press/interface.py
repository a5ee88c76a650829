"""All that the rest of the program may use of the press."""

from generator.press.drawing.color import BLACK, grey
from generator.press.drawing.imposition import CAPTION, EDGE, Imposition, side_by_side, tent
from generator.press.drawing.nodes import EMPTY, Node, at, group, painted, shared, shared_page, strokes
from generator.press.drawing.outlines import outline
from generator.press.drawing.paper import LARGE_PAPERS, PAPERS
from generator.press.drawing.paths import MM, Point, Polyline, Rectangle
from generator.press.drawing.pictures import bitmap
from generator.press.drawing.piece import Piece
from generator.press.drawing.piece_rows import PieceRow, rows_with_marks
from generator.press.drawing.tiling import tiled
from generator.press.imported.forms import FormField, FormFieldKind, PdfForm
from generator.press.output.checksums import pdf_is_untouched, png_is_untouched
from generator.press.output.pdf_file import bind
from generator.press.output.pdf_x.binding import bind_pdf_x
from generator.press.output.previews import page_pictures, screen_picture
from generator.press.output.writer import Page, checksum
from generator.press.plates.plate import Plate, Slot
from generator.press.press import Press
from generator.press.stamping.card_body import CardBody
from generator.press.stamping.card_pictures import CardPictures, PlacedPicture
from generator.press.stamping.card_stamping import continued, in_place, stamped_card, upright
from generator.press.stamping.form_stamper import FormStamper
from generator.press.stamping.margins import FROM_THE_EDGE, Edge, SmallPrint
from generator.press.stamping.page_body import PageBody
from generator.press.stamping.stamper import Fit, Stamper
from generator.press.typesetting.copy import (
    Beside,
    Copy,
    Element,
    Emblem,
    Grid,
    Icon,
    Illustration,
    Map,
    MapTile,
    Numbered,
    Paragraph,
    Ruled,
    Space,
    Span,
    Ticks,
    Together,
    Tokens,
    as_typed,
)
from generator.press.typesetting.flowing import Leaf, Story
from generator.press.typesetting.line import Lines
from generator.press.typesetting.markup import cell, curled, document, phrase, prose

__all__ = [
    "BLACK",
    "CAPTION",
    "EDGE",
    "EMPTY",
    "FROM_THE_EDGE",
    "LARGE_PAPERS",
    "MM",
    "PAPERS",
    "Beside",
    "CardBody",
    "CardPictures",
    "Copy",
    "Edge",
    "Element",
    "Emblem",
    "Fit",
    "FormField",
    "FormFieldKind",
    "FormStamper",
    "Grid",
    "Icon",
    "Illustration",
    "Imposition",
    "Leaf",
    "Lines",
    "Map",
    "MapTile",
    "Node",
    "Numbered",
    "Page",
    "PageBody",
    "Paragraph",
    "PdfForm",
    "Piece",
    "PieceRow",
    "PlacedPicture",
    "Plate",
    "Point",
    "Polyline",
    "Press",
    "Rectangle",
    "Ruled",
    "Slot",
    "SmallPrint",
    "Space",
    "Span",
    "Stamper",
    "Story",
    "Ticks",
    "Together",
    "Tokens",
    "as_typed",
    "at",
    "bind",
    "bind_pdf_x",
    "bitmap",
    "cell",
    "checksum",
    "continued",
    "curled",
    "document",
    "grey",
    "group",
    "in_place",
    "outline",
    "page_pictures",
    "painted",
    "pdf_is_untouched",
    "phrase",
    "png_is_untouched",
    "prose",
    "rows_with_marks",
    "screen_picture",
    "shared",
    "shared_page",
    "side_by_side",
    "stamped_card",
    "strokes",
    "tent",
    "tiled",
    "upright",
]
