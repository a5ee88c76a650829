"""Which annotations and form fields print, what they look like, and where (ISO 32000, 12.5)."""

from typing import Any, NamedTuple

import pikepdf
from pikepdf import Dictionary, Name, Stream

from generator import limits
from generator.press.fonts.library import FontLibrary
from generator.press.imported.blackouts import is_blackout
from generator.press.imported.fields import field_marks
from generator.press.imported.geometry import IDENTITY, Box, Matrix, around, matrix_of, times
from generator.press.imported.layers import Layers
from generator.press.imported.lettering import FieldText, UnsettableTextError
from generator.press.imported.objects import entry, inherited, listed, name, number, numbers_at
from generator.press.imported.shapes import shape_marks
from generator.press.output.overlays import Overlays

_HIDDEN, _PRINT, _NO_ROTATE = 2, 4, 16
_ANTICLOCKWISE = [(1, 0, 0, 1), (0, 1, -1, 0), (-1, 0, 0, -1), (0, -1, 1, 0)]


class Appearance(NamedTuple):
    form: Any
    resources: Any  # for a form that has none
    matrix: Matrix
    blackout: Box | None  # where it is, if it was put there to hide something


class Annotations:
    def __init__(self, pdf: pikepdf.Pdf, layers: Layers, fonts: FontLibrary) -> None:
        self.layers, self._overlays = layers, Overlays(pdf)
        self._form = entry(pdf.Root, "/AcroForm")
        self._lettering = FieldText(fonts, entry(self._form, "/DR", "/Font"))

    def of_pages(self, pages: list[tuple[Any, int]]) -> list[list[Appearance]]:
        """Each page comes with its quarter turns. All are done at once, since they share fonts."""
        annotations = [listed(page.get("/Annots")) for page, _ in pages]
        limits.within(sum(map(len, annotations)), limits.HANDOUT_ANNOTATIONS, "annotations and form fields")
        found = [
            [shown for each in on_page if self._prints(each) and (shown := self._appearance(each, quarters))]
            for on_page, (_, quarters) in zip(annotations, pages, strict=True)
        ]
        self._overlays.embed_fonts()
        return found

    def _prints(self, annotation: Any) -> bool:
        flags = int(number(entry(annotation, "/F")))
        if flags & _HIDDEN or not flags & _PRINT or name(annotation.get("/Subtype")) == "/Popup":
            return False
        return self.layers.prints(annotation.get("/OC"))

    def _appearance(self, annotation: Any, quarters: int) -> Appearance | None:
        box = around(numbers_at(annotation, "/Rect")[:4])
        if box is None:
            return None
        form = _stored_form(annotation)
        matrix = IDENTITY if form is None else _fitted(form, box)
        if form is None or self._may_be_stale(annotation):
            try:
                form, matrix = self._drawn(annotation, box), IDENTITY
            except UnsettableTextError:  # the stored look is the best there is
                if form is None:
                    raise
        if form is None or not self.layers.prints(form.get("/OC")):
            return None
        if int(number(annotation.get("/F"))) & _NO_ROTATE:  # it stays upright, hanging from its top left corner
            a, b, c, d = _ANTICLOCKWISE[quarters]
            matrix = times(times(matrix, (1, 0, 0, 1, -box.left, -box.top)), (a, b, c, d, box.left, box.top))
        return Appearance(form, entry(self._form, "/DR"), matrix, box if is_blackout(annotation) else None)

    def _may_be_stale(self, annotation: Any) -> bool:
        """Programs that fill in forms often set the value, and leave it to the viewer to redraw the field."""
        return entry(self._form, "/NeedAppearances") is True and name(inherited(annotation, "/FT")) in ("/Tx", "/Ch")

    def _drawn(self, annotation: Any, box: Box) -> Any:
        """A form in the page's own coordinates."""
        kind = name(annotation.get("/Subtype"))
        if kind == "/Widget":
            marks = field_marks(annotation, box, self._form, self._lettering)
        else:
            marks = shape_marks(annotation, box, self._lettering)
        if not marks:
            return None
        form = self._overlays.form(marks, number(annotation.get("/CA"), 1), multiplies=kind == "/Highlight")
        limits.within(self._overlays.size, limits.HANDOUT_BYTES, "bytes of annotations")
        return form


def _stored_form(annotation: Any) -> Any:
    normal = entry(annotation, "/AP", "/N")
    if isinstance(normal, Dictionary):  # one for each state of a tick box
        state = annotation.get("/AS", inherited(annotation, "/V"))
        normal = normal.get(state if isinstance(state, Name) else Name.Off)
    return normal if isinstance(normal, Stream) else None


def _fitted(form: Any, box: Box) -> Matrix:
    own = around(numbers_at(form, "/BBox")) or Box(0, 0, box.width, box.height)
    own = own.moved(matrix_of(numbers_at(form, "/Matrix")))
    across, up = box.width / (own.width or 1), box.height / (own.height or 1)
    return across, 0, 0, up, box.left - own.left * across, box.bottom - own.bottom * up
