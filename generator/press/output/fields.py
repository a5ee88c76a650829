"""A file's form fields."""

from typing import Any

import pikepdf
from pikepdf import Array, Dictionary, Name

from generator.press.drawing.nodes import FieldKind
from generator.press.fonts.files import FontFile
from generator.press.output.fonts import typing_font
from generator.press.output.placed_fields import PlacedField

_CROSS, _NO_CROSS = b"0 G 1.3 w 1 J 2.2 2.2 m 7.8 7.8 l 2.2 7.8 m 7.8 2.2 l S", b"q Q"
_TYPE = "/Typed 0 Tf 0 g"  # at size 0, a viewer shrinks the type to fit
_PRINTED = 4  # an annotation's flag
_SEVERAL_LINES = 1 << 12  # a field's flag
_LEFT, _CENTRED = 0, 1
_WIDEST_FOR_A_NUMBER = 4  # times its height


class FormFields:
    """Viewers type in an embedded font of ours; left to themselves they would add Helvetica."""

    def __init__(self, pdf: pikepdf.Pdf, font: FontFile) -> None:
        self.pdf = pdf
        resources = Dictionary(Font=Dictionary(Typed=typing_font(pdf, font)))
        pdf.Root.AcroForm = pdf.make_indirect(Dictionary(Fields=Array(), DR=resources, DA=_TYPE))
        on, off = (pdf.make_stream(marks, Subtype=Name.Form, BBox=[0, 0, 10, 10]) for marks in (_CROSS, _NO_CROSS))
        self.looks = pdf.make_indirect(Dictionary(N=Dictionary(Yes=on, Off=off)))

    def add(self, page: Any, number: int, fields: tuple[PlacedField, ...]) -> None:
        """Names hold the page's number, so that typing on one sheet never shows on another."""
        page.Annots = Array(self._field(page, f"page{number}_{n}", field) for n, field in enumerate(fields, 1))
        page.Tabs = Name.R
        self.pdf.Root.AcroForm.Fields.extend(page.Annots)

    def _field(self, page: Any, name: str, placed: PlacedField) -> Any:
        left, bottom, right, top = corners = [round(edge, 2) for edge in placed.corners]
        field = Dictionary(Type=Name.Annot, Subtype=Name.Widget, P=page, T=name, F=_PRINTED, Rect=corners)
        field.TU = placed.label or name
        if placed.kind is FieldKind.LINES:
            field.FT, field.DA, field.Ff = Name.Tx, _TYPE, _SEVERAL_LINES
        elif placed.kind is FieldKind.TEXT:
            field.FT, field.DA = Name.Tx, _TYPE
            field.Q = _CENTRED if right - left < (top - bottom) * _WIDEST_FOR_A_NUMBER else _LEFT
        else:
            state = Name.Yes if placed.kind is FieldKind.TICKED_BOX else Name.Off
            field.FT, field.V, field.AS, field.AP = Name.Btn, state, state, self.looks
        return self.pdf.make_indirect(field)
