"""Drop settings that nothing is painted with, so that a hidden layer's fonts, patterns and masks do not come along."""

from pikepdf import Dictionary

from generator.press.imported.content.steps import FILL, INLINE_IMAGE, SHOW, STROKE, Drawing, DrawingStep
from generator.press.imported.objects import entry

_FILL, _STROKE = {"fill", "fill space"}, {"stroke", "stroke space"}
_SETS = {"Tf": {"font"}, "sc": {"fill"}, "scn": {"fill"}, "SC": {"stroke"}, "SCN": {"stroke"}}
_SETS |= dict.fromkeys(("g", "rg", "k", "cs"), _FILL) | dict.fromkeys(("G", "RG", "K", "CS"), _STROKE)
_PAINTS = FILL | STROKE | SHOW | {"Do", "sh", INLINE_IMAGE}


def without_unused(steps: list[DrawingStep]) -> list[DrawingStep]:
    steps = _without_empty_groups(steps)
    unused = _unused_settings(steps)[0]
    kept = []
    for index, each in enumerate(steps):
        if index not in unused:
            kept.append(each)
        elif each.operator == "gs":  # only its mask is unused
            rest = {key: value for key, value in each.resource.items() if key != "/SMask"}
            kept.append(each._replace(resource=Dictionary(rest)))
    return kept


def _without_empty_groups(steps: list[DrawingStep]) -> list[DrawingStep]:
    """A `q … Q` that paints nothing has no effect, unless it is tangled with a block of text."""
    kept: list[DrawingStep] = []
    starts: list[int] = []
    last_needed, in_text = -1, False
    for each in steps:
        operator = each.operator
        if operator in ("BT", "ET"):
            in_text = operator == "BT"
        if operator in _PAINTS or (in_text and operator in ("q", "Q")):
            last_needed = len(kept)
        kept.append(each)
        if operator == "q":
            starts.append(len(kept) - 1)
        elif operator == "Q" and (start := starts.pop()) > last_needed:
            del kept[start:]
    return kept


def _unused_settings(steps: list[DrawingStep]) -> tuple[set[int], set[str]]:
    """The steps that choose a font, colour or mask in vain; and the settings that come from outside."""
    unused, borrowed = set[int](), set[str]()
    current: dict[str, int] = {}
    saved = []
    for index, each in enumerate(steps):
        operator = each.operator
        if operator == "q":
            saved.append(dict(current))
        elif operator == "Q":
            current = saved.pop()
        elif operator in _SETS:
            current |= dict.fromkeys(_SETS[operator], index)
            unused.add(index)
        elif operator == "gs" and entry(each.resource, "/SMask") is not None:
            current["mask"] = index
            if entry(each.resource, "/SMask", "/G") is not None:
                unused.add(index)
        elif operator in _PAINTS:
            for setting in _settings_used(each) | {"mask"}:
                if setting in current:
                    unused.discard(current[setting])
                else:
                    borrowed.add(setting)
    return unused, borrowed


def _settings_used(each: DrawingStep) -> set[str]:
    if isinstance(form := each.resource, Drawing):
        if form.borrowed is None:
            form.borrowed = _unused_settings(form.steps)[1]
        return form.borrowed
    if each.operator in SHOW:
        return {"font"} | _FILL | _STROKE
    if each.operator == "Do":
        return _FILL if entry(each.resource, "/ImageMask") else set()
    if each.operator in STROKE:
        return _FILL | _STROKE if each.operator in FILL else _STROKE
    return _FILL
