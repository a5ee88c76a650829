"""A spreadsheet's format code, such as `#,##0 "gp";[Red]-0`, split into sections and tokens (ECMA-376, 18.8.31)."""

import operator
import re
from functools import lru_cache
from typing import NamedTuple

LONGEST_CODE = 255  # Excel's own limit

# The codes that a workbook names only by number, as Excel shows them in the United States.
# [$-400] is Windows' number for "the user's own region".
BUILT_IN = {
    0: "General", 1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00",
    5: "$#,##0;($#,##0)", 6: "$#,##0;($#,##0)", 7: "$#,##0.00;($#,##0.00)", 8: "$#,##0.00;($#,##0.00)",
    9: "0%", 10: "0.00%", 11: "0.00E+00", 12: "# ?/?", 13: "# ??/??",
    14: "[$-400]m/d/yyyy", 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy",
    18: "h:mm AM/PM", 19: "h:mm:ss AM/PM", 20: "h:mm", 21: "h:mm:ss", 22: "[$-400]m/d/yyyy h:mm",
    **dict.fromkeys((27, 28, 29, 30, 31, 36, *range(50, 59)), "[$-400]yyyy/m/d"),  # East Asian dates
    32: "h:mm", 33: "h:mm:ss", 34: "h:mm AM/PM", 35: "h:mm:ss AM/PM",
    37: "#,##0;(#,##0)", 38: "#,##0;(#,##0)", 39: "#,##0.00;(#,##0.00)", 40: "#,##0.00;(#,##0.00)",
    41: "#,##0;(#,##0);-", 42: "$#,##0;$(#,##0);$-", 43: "#,##0.00;(#,##0.00);-", 44: "$#,##0.00;$(#,##0.00);$-",
    45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss.0", 48: "##0.0E+0", 49: "@",
}  # fmt: skip

_TOKEN = re.compile(
    r"""
      "(?P<quoted>[^"]*)"? | \\(?P<escaped>.) | (?P<padding>[_*].)
    | \[(?P<elapsed>h+|m+|s+)\]
    | \[(?P<condition>[<>=]{1,2}\ *-?\d*\.?\d+)\]
    | \[\$(?P<currency>[^]-]*)[^]]*\]
    | (?P<style>\[[^]]*\])
    | (?P<general>General) | (?P<noon>AM/PM|A/P) | (?P<exponent>E[-+])
    | (?P<date>y+|m+|d+|h+|s+)
    | (?P<digit>[0#?]) | (?P<sign>[.,/%@;]) | (?P<literal>.)
    """,
    re.VERBOSE | re.IGNORECASE | re.DOTALL | re.ASCII,
)
_COMPARISONS = {
    "<": operator.lt, "<=": operator.le, "=": operator.eq, "<>": operator.ne, ">=": operator.ge, ">": operator.gt,
}  # fmt: skip


class Token(NamedTuple):
    kind: str  # literal, digit, date, elapsed, noon, exponent, general, or one of . , / % @
    text: str


class Condition(NamedTuple):
    comparison: str
    bound: float

    def holds(self, value: float) -> bool:
        return bool(_COMPARISONS.get(self.comparison, operator.eq)(value, self.bound))

    @property
    def only_negative(self) -> bool:
        if self.comparison == "<":
            return self.bound <= 0
        return self.comparison in ("<=", "=") and self.bound < 0


class Section(NamedTuple):
    tokens: tuple[Token, ...]
    condition: Condition | None = None

    def has(self, *kinds: str) -> bool:
        return any(token.kind in kinds for token in self.tokens)


@lru_cache(maxsize=1000)
def sections_of(code: str) -> tuple[Section, ...]:
    sections: list[Section] = []
    tokens: list[Token] = []
    condition = None
    for match in _TOKEN.finditer(code or "General"):
        kind = match.lastgroup or ""
        text = match[kind]
        if match[0] == ";":
            sections.append(Section(tuple(tokens), condition))
            tokens, condition = [], None
        elif kind == "condition":
            bound = text.lstrip("<>=")
            condition = Condition(text.removesuffix(bound), float(bound))
        elif kind in ("quoted", "escaped", "currency"):
            tokens.append(Token("literal", text))
        elif kind == "padding":  # _ leaves a gap; * fills out the column, and a card has none
            tokens.append(Token("literal", " " if text[0] == "_" else ""))
        elif kind == "sign":
            tokens.append(Token(text, text))
        elif kind != "style":
            tokens.append(Token(kind, text))
    return (*sections, Section(tuple(tokens), condition))


@lru_cache(maxsize=1000)
def is_regional_date(code: str) -> bool:
    """Whether the date's order or its names depend on a region or a language other than English."""
    region = re.search(r"\[\$-([\w-]+)", code.lower())
    if region is None:
        return False
    if region[1] in ("400", "f800", "x-sysdate"):
        return True
    english = region[1].endswith("09") or region[1].startswith("en")
    return not english and any(kind == "date" and text.lower().startswith(("mmm", "ddd"))
                               for kind, text in sections_of(code)[0].tokens)  # fmt: skip
