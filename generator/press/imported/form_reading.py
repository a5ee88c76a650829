"""The fields of a user's PDF form (ISO 32000, 12.7), and the form with none of them filled in."""

from io import BytesIO
from pathlib import Path
from typing import Any

import pikepdf
from pikepdf import Dictionary, Name

from generator import limits
from generator.errors import Place
from generator.press.drawing.paper import PAPERS
from generator.press.drawing.paths import Rectangle
from generator.press.fonts.library import FontLibrary
from generator.press.imported.fields import COMB, MULTILINE, PASSWORD, PUSH_BUTTON, RADIO, field_style, is_ticked
from generator.press.imported.forms import Align, FormField, FormFieldKind, PdfForm, turned_area
from generator.press.imported.geometry import Box, around
from generator.press.imported.handouts import reading_pdf, upright_pages
from generator.press.imported.objects import entry, inherited, listed, name, number, numbers_at, text_of
from generator.press.imported.pages import page_quarters, visible_box
from generator.reading.files import read_bytes

_HIDDEN = 2
_ALIGNMENTS: dict[float, Align] = {1: "center", 2: "right"}


def read_form(path: Path, fonts: FontLibrary, gray: bool, place: Place) -> PdfForm:
    data = read_bytes(path, limits.HANDOUT_BYTES, place)
    with reading_pdf(path, place), pikepdf.open(BytesIO(data)) as pdf:
        fields = _take_fields(pdf)
        pages, pictured = upright_pages(pdf, PAPERS["a4"], fonts, gray)
    return PdfForm(pages, fields, pictured)


def _take_fields(pdf: pikepdf.Pdf) -> list[FormField]:
    """This empties them, so that only their frames are left to print."""
    limits.within(len(pdf.pages), limits.HANDOUT_PAGES, "pages", least=1)
    annotations = [listed(page.obj.get("/Annots")) for page in pdf.pages]
    limits.within(sum(map(len, annotations)), limits.HANDOUT_ANNOTATIONS, "annotations and form fields")
    defaults, fields, widgets = entry(pdf.Root, "/AcroForm"), [], []
    for index, (page, own) in enumerate(zip(pdf.pages, annotations, strict=True)):
        box, quarters = visible_box(page.obj, index + 1), page_quarters(page.obj)
        for widget in own:
            rectangle = around(numbers_at(widget, "/Rect")[:4])
            kind = _kind(widget)
            if kind and rectangle and rectangle.meets(box) and min(rectangle.width, rectangle.height) >= 1:
                area = turned_area(_from_the_top(rectangle.within(box), box), box.width, box.height, quarters)
                fields.append(_field(widget, kind, index, area, quarters, defaults))
                widgets.append((widget, kind))
    for widget, kind in widgets:
        _empty(widget, kind)
    return fields


def _from_the_top(rectangle: Box, page: Box) -> Rectangle:
    return Rectangle(rectangle.left - page.left, page.top - rectangle.top, rectangle.width, rectangle.height)


def _flags(widget: Any) -> int:
    return int(number(inherited(widget, "/Ff")))


def _kind(widget: Any) -> FormFieldKind | None:
    if name(entry(widget, "/Subtype")) != "/Widget" or int(number(entry(widget, "/F"))) & _HIDDEN:
        return None
    kind, flags = name(inherited(widget, "/FT")), _flags(widget)
    if kind == "/Btn":
        return (
            FormFieldKind.BUTTON
            if flags & PUSH_BUTTON
            else FormFieldKind.RADIO
            if flags & RADIO
            else FormFieldKind.TICK
        )
    if kind == "/Tx" and flags & MULTILINE:
        return FormFieldKind.LINES
    return FormFieldKind.LINE if kind in ("/Tx", "/Ch") else None


def _full_name(widget: Any) -> str:
    parts = []
    for _ in range(limits.NESTING):
        parts.append(text_of(entry(widget, "/T")))
        if (widget := entry(widget, "/Parent")) is None:
            break
    return " ".join(".".join(filter(None, reversed(parts))).split())


def _field(widget: Any, kind: FormFieldKind, page: int, area: Rectangle, quarters: int, defaults: Any) -> FormField:
    style = field_style(widget, defaults)
    field = FormField(
        _full_name(widget),
        kind,
        page,
        area,
        label=" ".join(text_of(inherited(widget, "/TU")).split()),
        size=style.size,
        align=_ALIGNMENTS.get(style.align, "left"),
        quarters=(quarters - int(number(entry(widget, "/MK", "/R")) / 90)) % 4,
    )
    value = inherited(widget, "/V")
    if field.is_tick:
        return field._replace(choice=_choice(widget), value="yes" if is_ticked(widget, value) else "")
    cells = int(number(inherited(widget, "/MaxLen"))) if _flags(widget) & COMB else 0
    return field._replace(cells=max(cells, 0), value="" if _flags(widget) & PASSWORD else _shown(widget, value))


def _choice(widget: Any) -> str:
    """Its state when it is on. Where states are numbers, the field lists their words."""
    looks, options = entry(widget, "/AP", "/N"), listed(inherited(widget, "/Opt"))
    keys = sorted(looks.keys()) if isinstance(looks, Dictionary) else []
    state = next((key[1:] for key in keys if key != "/Off"), "")
    return text_of(options[int(state)]) if state.isdecimal() and int(state) < len(options) else state


def _shown(widget: Any, value: Any) -> str:
    options = {
        text_of(pair[0]): text_of(pair[-1]) for each in listed(inherited(widget, "/Opt")) if (pair := listed(each))
    }
    return ", ".join(options.get(text, text) for text in map(text_of, listed(value))).replace("\r", "\n").strip()


def _empty(widget: Any, kind: FormFieldKind) -> None:
    if kind in (FormFieldKind.TICK, FormFieldKind.RADIO):
        widget.AS = widget.V = Name.Off
    elif kind is not FormFieldKind.BUTTON:
        widget.V, widget.Opt, widget.AP = "", [], Dictionary()
