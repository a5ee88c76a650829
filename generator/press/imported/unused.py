"""Drop settings that nothing is painted with, so that a hidden layer's fonts, patterns and masks do not come along."""

from generator.press.imported.objects import entry
from generator.press.imported.steps import FILL, INLINE_IMAGE, SHOW, STROKE, Drawing, Step

_SETS = {"Tf": "font"} | dict.fromkeys(("g", "rg", "k", "cs", "sc", "scn"), "fill")
_SETS |= dict.fromkeys(("G", "RG", "K", "CS", "SC", "SCN"), "stroke")
_PAINTS = FILL | STROKE | SHOW | {"Do", "sh", INLINE_IMAGE}


def without_unused(steps: list[Step]) -> list[Step]:
    steps = _without_empty_groups(steps)
    unused = _unused_settings(steps)[0]
    return [each for index, each in enumerate(steps) if index not in unused]


def _without_empty_groups(steps: list[Step]) -> list[Step]:
    """A `q … Q` that paints nothing has no effect, unless it is tangled with a block of text."""
    kept: list[Step] = []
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


def _unused_settings(steps: list[Step]) -> tuple[set[int], set[str]]:
    """The steps that choose a resource in vain; and which settings are taken from whatever draws these steps."""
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
            current[_SETS[operator]] = index
            if each.resource is not None and operator not in ("cs", "CS"):
                unused.add(index)
        elif operator in _PAINTS:
            for setting in _settings_used(each):
                if setting in current:
                    unused.discard(current[setting])
                else:
                    borrowed.add(setting)
    return unused, borrowed


def _settings_used(each: Step) -> set[str]:
    if isinstance(form := each.resource, Drawing):
        if form.borrowed is None:
            form.borrowed = _unused_settings(form.steps)[1]
        return form.borrowed
    if each.operator in SHOW:
        return {"font", "fill", "stroke"}
    if each.operator == "Do":
        return {"fill"} if entry(each.resource, "/ImageMask") else set()
    if each.operator in STROKE:
        return {"fill", "stroke"} if each.operator in FILL else {"stroke"}
    return {"fill"}
