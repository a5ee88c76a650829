"""Form fields, wherever a page's marks ask for one."""

from typing import Any

import pikepdf
from pikepdf import Array, Dictionary, Matrix, Name, Rectangle

from generator.press.fonts import Face
from generator.press.press import Press

_CROSS = b"0 G 1.3 w 1 J 2.2 2.2 m 7.8 7.8 l 2.2 7.8 m 7.8 2.2 l S"
_PRINTED = 4


def font_descriptor(pdf: pikepdf.Pdf, face: Face, data: bytes, name: str, symbolic: bool) -> Any:
    font = face.outlines
    return pdf.make_indirect(
        Dictionary(
            Type=Name.FontDescriptor,
            FontName=Name(name),
            Flags=4 if symbolic else 32,
            FontBBox=[round(edge) for edge in font.bbox],
            ItalicAngle=round(font.italicAngle),
            Ascent=round(font.ascent),
            Descent=round(font.descent),
            CapHeight=round(font.capHeight),
            StemV=font.stemV,
            FontFile2=pdf.make_stream(data, Length1=len(data)),
        )
    )


def transformed(matrix: Any, box: Any) -> Rectangle:
    corners: Any = Rectangle(box)
    moved: Rectangle = Matrix(matrix).transform(corners)
    return moved


class Forms:
    def __init__(self, pdf: pikepdf.Pdf) -> None:
        self.pdf = pdf
        self.looks: Any = None

    def add_fields(self, page: Any, number: int, press: Press) -> None:
        """Names hold the page's number, so that typing on one sheet never shows on another."""
        if self.looks is None:
            self._start(press.fonts.stack(("Fira Sans",), 400, False)[0])
        fields, matrices = Array(), [Matrix()]
        for step in pikepdf.parse_content_stream(page.Contents, "q Q cm DP"):
            operator, operands = str(step.operator), list(step.operands)
            if operator == "q":
                matrices.append(matrices[-1])
            elif operator == "Q":
                matrices.pop()
            elif operator == "cm":
                matrices[-1] = Matrix(*map(float, operands)) @ matrices[-1]
            else:
                box = transformed(matrices[-1], operands[1].Box)
                fields.append(self._field(page, f"page{number}_{len(fields) + 1}", operands[0], box))
        page.Annots = fields
        self.pdf.Root.AcroForm.Fields.extend(fields)

    def _field(self, page: Any, name: str, kind: Any, box: Rectangle) -> Any:
        corners = [round(edge, 2) for edge in (box.llx, box.lly, box.urx, box.ury)]
        field = Dictionary(Type=Name.Annot, Subtype=Name.Widget, P=page, T=name, F=_PRINTED, Rect=corners)
        if kind in (Name.Tick, Name.Ticked):
            state = Name.Yes if kind == Name.Ticked else Name.Off
            field.FT, field.V, field.AS, field.AP = Name.Btn, state, state, self.looks
        else:
            field.FT, field.DA = Name.Tx, f"/Typed {min(max(round(box.height * 0.58), 8), 20)} Tf 0 g"
            field.Q = int(box.width < box.height * 4)  # a number sits in the middle of its box
        return self.pdf.make_indirect(field)

    def _start(self, face: Face) -> None:
        """Viewers type in an embedded font of ours; left to themselves they would add Helvetica."""
        pdf, name = self.pdf, f"/{face.postscript_name}"
        font = Dictionary(
            Type=Name.Font,
            Subtype=Name.TrueType,
            BaseFont=Name(name),
            Encoding=Name.WinAnsiEncoding,
            FirstChar=32,
            LastChar=255,
            Widths=[face.advance(letter) for letter in bytes(range(32, 256)).decode("cp1252", "replace")],
            FontDescriptor=font_descriptor(pdf, face, face.for_typing(), name, symbolic=False),
        )
        resources = Dictionary(Font=Dictionary(Typed=pdf.make_indirect(font)))
        pdf.Root.AcroForm = pdf.make_indirect(Dictionary(Fields=Array(), DR=resources, DA="/Typed 10 Tf 0 g"))
        on, off = (pdf.make_stream(marks, Subtype=Name.Form, BBox=[0, 0, 10, 10]) for marks in (_CROSS, b""))
        self.looks = pdf.make_indirect(Dictionary(N=Dictionary(Yes=on, Off=off)))
