"""Draw a form field from its value (ISO 32000, 12.7)."""

from typing import Any

from pikepdf import Dictionary

from generator.press.imported.geometry import Box
from generator.press.imported.lettering import FieldText, TextStyle, text_of, turned
from generator.press.imported.objects import entry, inherited, listed, name, number, numbers_at
from generator.press.imported.shapes import border_width, colour, ellipse, painted, pen, polyline, rectangle

MULTILINE, PASSWORD, RADIO, PUSH_BUTTON, _DROP_DOWN, COMB = (1 << bit for bit in (12, 13, 15, 16, 17, 24))
_SELECTED = "0.6 0.75 0.85 rg "


def field_marks(field: Any, box: Box, form: Any, lettering: FieldText) -> str:
    """`form` is the file's dictionary of defaults for its fields."""
    kind, flags = name(inherited(field, "/FT")), int(number(inherited(field, "/Ff")))
    axes, box = turned(box, number(entry(field, "/MK", "/R")))
    marks = axes + _frame(field, box, is_round=kind == "/Btn" and bool(flags & RADIO))
    settings = text_of(inherited(field, "/DA")) or text_of(entry(form, "/DA"))
    style = TextStyle(settings, number(inherited(field, "/Q"), number(entry(form, "/Q"))))
    inner, value = box.inset(min(border_width(field) + 1, box.height / 4)), inherited(field, "/V")
    if kind == "/Btn" and flags & PUSH_BUTTON:
        return marks + lettering.marks(text_of(entry(field, "/MK", "/CA")), inner, style._replace(align=1))
    if kind == "/Btn":
        return marks + _tick(box, bool(flags & RADIO)) if is_ticked(field, value) else marks
    if kind == "/Ch":
        return marks + _choice(field, inner, style, lettering, bool(flags & _DROP_DOWN))
    if kind != "/Tx":
        return marks
    text = "*" * len(text_of(value)) if flags & PASSWORD else text_of(value)
    if flags & COMB and (cells := int(number(inherited(field, "/MaxLen")))) > 0:
        return marks + lettering.marks(text, box, style._replace(cells=cells))
    return marks + lettering.marks(text, inner, style._replace(wraps=bool(flags & MULTILINE)))


def _frame(field: Any, box: Box, is_round: bool) -> str:
    shape = ellipse if is_round else rectangle
    edge = box.inset(border_width(field) / 2)
    outline = shape(edge)
    if name(entry(field, "/BS", "/S")) == "/U":
        outline = polyline([box.left, edge.bottom, box.right, edge.bottom])
    background = painted(shape(box), colour(numbers_at(field, "/MK", "/BG")), "")
    return background + painted(outline, "", pen(field, numbers_at(field, "/MK", "/BC")))


def is_ticked(field: Any, value: Any) -> bool:
    state = name(field.get("/AS")) or name(value) or f"/{text_of(value)}"
    looks = entry(field, "/AP", "/N")
    if isinstance(looks, Dictionary) and any(key != "/Off" and key != state for key in looks):
        return False  # the value is that of another button in its group
    return state not in ("/", "/Off")


def _tick(box: Box, is_round: bool) -> str:
    size, x, y = min(box.width, box.height), box.width / 2, box.height / 2
    if is_round:
        return painted(ellipse(Box(x, y, x, y).inset(-size / 4)), "0 g ", "")
    path = polyline([x - size * 0.3, y, x - size * 0.1, y - size * 0.25, x + size * 0.3, y + size * 0.28])
    return painted(path, "", f"0 G {size / 8:.2f} w 1 J 1 j ")


def _choice(field: Any, box: Box, style: TextStyle, lettering: FieldText, drops_down: bool) -> str:
    """An option is its text, or a pair: the value that is stored, and the text that is shown."""
    chosen = [text_of(each) for each in listed(inherited(field, "/V"))]
    pairs = [listed(option) for option in listed(inherited(field, "/Opt"))]
    options = {text_of(pair[0]): text_of(pair[-1]) for pair in pairs if pair}
    if drops_down or not options:
        return lettering.marks(", ".join(options.get(each, each) for each in chosen), box, style)
    height = min(lettering.line_height(style), box.height)
    if height <= 0:
        return ""
    rows = list(options.items())[max(int(number(inherited(field, "/TI"))), 0) :][: int(box.height / height)]
    marks = ""
    for index, (stored, shown) in enumerate(rows):
        row = Box(box.left, box.top - (index + 1) * height, box.right, box.top - index * height)
        if stored in chosen:
            marks += painted(rectangle(row), _SELECTED, "")
        marks += lettering.marks(shown, row, style)
    return marks
