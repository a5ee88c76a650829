"""Draw a form field from its value (ISO 32000, 12.7)."""

from typing import Any

from pikepdf import Dictionary

from generator.press.drawing.color import BLACK, Color
from generator.press.drawing.nodes import EMPTY, Node, group
from generator.press.imported.geometry import Box
from generator.press.imported.lettering import FieldText, TextStyle, text_style
from generator.press.imported.marks import (
    Pen,
    border_pen,
    border_width,
    colour,
    drawn,
    ellipse,
    polyline,
    rectangle,
    transformed,
    turned,
)
from generator.press.imported.objects import entry, inherited, listed, name, number, numbers_at, text_of

MULTILINE, PASSWORD, RADIO, PUSH_BUTTON, _DROP_DOWN, COMB = (1 << bit for bit in (12, 13, 15, 16, 17, 24))
_SELECTED = Color(153, 191, 217)


def field_style(field: Any, form: Any) -> TextStyle:
    """`form` is the file's dictionary of defaults for its fields."""
    settings = inherited(field, "/DA")
    align = number(inherited(field, "/Q"), number(entry(form, "/Q")))
    return text_style(settings if text_of(settings) else entry(form, "/DA"), align)


def field_marks(field: Any, box: Box, form: Any, lettering: FieldText) -> Node:
    kind, flags = name(inherited(field, "/FT")), int(number(inherited(field, "/Ff")))
    axes, box = turned(box, number(entry(field, "/MK", "/R")))
    frame = _frame(field, box, is_round=kind == "/Btn" and bool(flags & RADIO))
    return transformed(axes, frame + _value(field, kind, flags, box, field_style(field, form), lettering))


def _value(field: Any, kind: str, flags: int, box: Box, style: TextStyle, lettering: FieldText) -> Node:
    inner, value = box.inset(min(border_width(field) + 1, box.height / 4)), inherited(field, "/V")
    if kind == "/Btn" and flags & PUSH_BUTTON:
        return lettering.marks(text_of(entry(field, "/MK", "/CA")), inner, style._replace(align=1))
    if kind == "/Btn":
        return _tick(box, bool(flags & RADIO)) if is_ticked(field, value) else EMPTY
    if kind == "/Ch":
        return _choice(field, inner, style, lettering, bool(flags & _DROP_DOWN))
    if kind != "/Tx":
        return EMPTY
    text = "*" * len(text_of(value)) if flags & PASSWORD else text_of(value)
    if flags & COMB and (cells := int(number(inherited(field, "/MaxLen")))) > 0:
        return lettering.marks(text, box, style._replace(cells=cells))
    return lettering.marks(text, inner, style._replace(wraps=bool(flags & MULTILINE)))


def _frame(field: Any, box: Box, is_round: bool) -> Node:
    shape = ellipse if is_round else rectangle
    edge, is_underlined = box.inset(border_width(field) / 2), name(entry(field, "/BS", "/S")) == "/U"
    outline = polyline([box.left, edge.bottom, box.right, edge.bottom]) if is_underlined else shape(edge)
    background, border = (colour(numbers_at(field, "/MK", key)) for key in ("/BG", "/BC"))
    return drawn([shape(box)], background) + drawn([outline], pen=border_pen(field, border))


def is_ticked(field: Any, value: Any) -> bool:
    state = name(field.get("/AS")) or name(value) or f"/{text_of(value)}"
    looks = entry(field, "/AP", "/N")
    if isinstance(looks, Dictionary) and any(key != "/Off" and key != state for key in looks):
        return False  # the value is that of another button in its group
    return state not in ("/", "/Off")


def _tick(box: Box, is_round: bool) -> Node:
    size, x, y = min(box.width, box.height), box.width / 2, box.height / 2
    if is_round:
        return drawn([ellipse(Box(x, y, x, y).inset(-size / 4))], BLACK)
    path = polyline([x - size * 0.3, y, x - size * 0.1, y - size * 0.25, x + size * 0.3, y + size * 0.28])
    return drawn([path], pen=Pen(BLACK, size / 8, is_round=True))


def _choice(field: Any, box: Box, style: TextStyle, lettering: FieldText, drops_down: bool) -> Node:
    """An option is its text, or a pair: the value that is stored, and the text that is shown."""
    chosen = [text_of(each) for each in listed(inherited(field, "/V"))]
    pairs = [listed(option) for option in listed(inherited(field, "/Opt"))]
    options = {text_of(pair[0]): text_of(pair[-1]) for pair in pairs if pair}
    if drops_down or not options:
        return lettering.marks(", ".join(options.get(each, each) for each in chosen), box, style)
    height = min(style.line_height, box.height)
    if height <= 0:
        return EMPTY
    rows = list(options.items())[max(int(number(inherited(field, "/TI"))), 0) :][: int(box.height / height)]
    marks = []
    for index, (stored, shown) in enumerate(rows):
        row = Box(box.left, box.top - (index + 1) * height, box.right, box.top - index * height)
        if stored in chosen:
            marks.append(drawn([rectangle(row)], _SELECTED))
        marks.append(lettering.marks(shown, row, style))
    return group(*marks)
