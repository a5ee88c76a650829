"""CSS that is valid, but that stamped text cannot take."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import tinycss2
from cssselect2 import SelectorError, compile_selector_list

from generator.errors import Place, Problem, did_you_mean, quoted
from generator.press.plates.layout import NoteRecord
from generator.resources import TEMPLATES

_SIDES = "(-(top|right|bottom|left))?"
_TYPE = (
    "font(-(family|size|style|weight|kerning|feature-settings|variant(-.*)?))?|color|line-height|hyphens"
    "|(letter|word)-spacing|text-(align|indent|transform|decoration(-line)?)"
)
_FILL = "background(-color)?"
_EDGES = f"padding{_SIDES}|border{_SIDES}(-(width|style|color))?|{_FILL}"
_FOR_A_PARAGRAPH = f"{_TYPE}|{_EDGES}|margin{_SIDES}"
_FOR_ROLES = {
    "th": f"{_TYPE}|{_EDGES}",
    "td": f"{_TYPE}|{_EDGES}",
    "mark": "color",
    "stripe": _FILL,
    "emblem": f"color|{_FILL}",
}
_VALUES_NOT_TAKEN = {
    "background": r"url\(|gradient\(",
    "margin|padding|text-indent": "%",
    "border": r"\b(double|groove|ridge|inset|outset)\b",
    "text-decoration": r"(?<!\S)(?!underline|line-through|none|solid)\S",
    "text-transform": "full-width",
}
_NOT_FOR_SLOTS = (
    "white-space|columns|column-(count|width)|vertical-align|text-overflow|word-break|direction|line-clamp|max-lines"
    "|text-align-last|text-decoration-(color|style|thickness)|text-underline-offset|hyphenate-.*|tab-size|font-stretch"
)
_SLOT_OPTIONS = {  # what to use in place of CSS that would arrange a slot's content
    "(align|justify|place)-(items|content)": 'Use text-align, and valign="middle" in slot().',
    "object-fit": 'Use fit="contain" or fit="cover" in slot().',
    "object-position": 'Use focus="top", or another side, in slot().',
}
_NOT_AROUND_SLOTS = "transform|opacity"
_NOT_FOR_SHAPES = "border-(right|bottom|left).*|border-.*radius|box-shadow|outline.*"
_ROLE = re.compile(r"\.role-([\w-]+)(.*)", re.DOTALL)
_TAGS = "p|li|[ou]l|h[13-6]|t[dhr]|table|strong|em|b|i|blockquote|pre"  # none of which a shipped template has
_TAG = re.compile(rf"(^|[\s>])({_TAGS})$")
_TAG_IN_A_SLOT = re.compile(rf"\.(body|copy|slot)[\s>]+({_TAGS}|h2)\b")
_SEE_THE_DOCS = "The page on templates lists what it takes."
_MOST = 30


class CssNotes:
    def __init__(self, root: Any, has_own_html: bool) -> None:
        """`root` is the page's element, as cssselect2 wraps it."""
        elements = list(root.iter_subtree())
        self.roles = [role for each in elements if (role := each.etree_element.get("data-role"))]
        self.slots = [each for each in elements if "slot" in each.classes]
        self.shapes, self.has_own_html = (
            [each for each in elements if each.etree_element.get("data-shape")],
            has_own_html,
        )
        stamped = self.slots + self.shapes
        self.around = {outer for each in stamped for outer in (each, *each.ancestors)}

    def of_sheet(self, css: str, place: Place, has_lines: bool = True) -> list[NoteRecord]:
        found = dict.fromkeys(self._of_rules(tinycss2.parse_stylesheet(css)))
        return [
            NoteRecord(message=message, hint=hint, file=place.file, line=line if has_lines else 0)
            for line, message, hint in list(found)[:_MOST]
        ]

    def _of_rules(self, rules: list[Any]) -> Iterator[tuple[int, str, str]]:
        for rule in rules:
            if rule.type == "at-rule" and rule.lower_at_keyword in ("media", "layer") and rule.content:
                yield from self._of_rules(tinycss2.parse_rule_list(rule.content))
            elif rule.type == "qualified-rule":
                declarations = [
                    each for each in tinycss2.parse_blocks_contents(rule.content) if each.type == "declaration"
                ]
                for selector in _selectors(rule.prelude):
                    yield from self._of_selector(selector, rule.source_line, declarations)

    def _of_selector(self, selector: str, line: int, declarations: list[Any]) -> Iterator[tuple[int, str, str]]:
        role = _ROLE.search(selector)
        if role and role[1] not in self.roles:
            yield line, f"There is no role {quoted(role[1])}.", did_you_mean(role[1], self.roles)
        elif (role and role[2]) or _TAG_IN_A_SLOT.search(selector) or (not self.has_own_html and _TAG.search(selector)):
            hint = "End the selector with a role, such as .role-p."
            yield line, f"{quoted(selector)} has no effect: stamped text is styled by whole roles.", hint
        elif role:
            for each in declarations:
                if what := _not_for_role(role[1], each):
                    yield each.source_line, f"{quoted(what)} is not supported on .role-{role[1]}.", _SEE_THE_DOCS
        else:
            for each in declarations:
                yield from self._of_declaration(selector, each)

    def _of_declaration(self, selector: str, declaration: Any) -> Iterator[tuple[int, str, str]]:
        name, line, odd = declaration.lower_name, declaration.source_line, _with_value_not_taken(declaration)
        for_slots = name if re.fullmatch(_NOT_FOR_SLOTS, name) else odd if name.startswith("text-") else ""
        for_shapes = name if re.fullmatch(_NOT_FOR_SHAPES, name) else odd if name.startswith("border") else ""
        instead = next((hint for names, hint in _SLOT_OPTIONS.items() if re.fullmatch(names, name)), "")
        if instead and _matches(selector, self.slots):
            yield line, f"{quoted(name)} has no effect on what a slot prints.", instead
        elif for_slots and _matches(selector, self.slots):
            yield line, f"{quoted(for_slots)} is not supported for the text in a slot.", _SEE_THE_DOCS
        elif for_shapes and _matches(selector, self.shapes):
            hint = "A shape has one border all round: its top one, solid or dashed."
            yield line, f"{quoted(for_shapes)} is not supported on a frame or a badge.", hint
        elif re.fullmatch(_NOT_AROUND_SLOTS, name) and _matches(selector, self.around):
            yield line, f"{quoted(name)} has no effect on slots or shapes.", "Use it only on what holds neither."


def undefined_variables(sheets: dict[Path, str], html: str) -> list[Problem]:
    """WeasyPrint reports one without its name or its file."""
    defined = set(re.findall(r"(--[\w-]+)\s*:", " ".join([html, *sheets.values()])))
    return [
        Problem(f"There is no variable {name}.", did_you_mean(name, sorted(defined)), Place(str(path), number))
        for path, css in sheets.items()
        if path.parent != TEMPLATES
        for number, line in enumerate(css.splitlines(), 1)
        for name in re.findall(r"var\(\s*(--[\w-]+)\s*\)", line)
        if name not in defined
    ]


def _selectors(prelude: list[Any]) -> list[str]:
    selectors: list[list[Any]] = [[]]
    for token in prelude:
        if token == ",":
            selectors.append([])
        elif token.type != "comment":
            selectors[-1].append(token)
    return [" ".join(tinycss2.serialize(tokens).split()) for tokens in selectors]


def _not_for_role(role: str, declaration: Any) -> str:
    name = declaration.lower_name
    if not name.startswith("--") and not re.fullmatch(_FOR_ROLES.get(role, _FOR_A_PARAGRAPH), name):
        return str(name)
    return _with_value_not_taken(declaration)


def _with_value_not_taken(declaration: Any) -> str:
    """The declaration, or nothing if its value will do."""
    name, value = declaration.lower_name, tinycss2.serialize(declaration.value).strip()
    faults = (re.match(names, name) and re.search(bad, value.lower()) for names, bad in _VALUES_NOT_TAKEN.items())
    return f"{name}: {value}" if any(faults) else ""


def _matches(selector: str, elements: Any) -> bool:
    with suppress(SelectorError):
        (compiled,) = compile_selector_list(selector)
        return compiled.pseudo_element in (None, "first-letter", "first-line") and any(map(compiled.test, elements))
    return False
