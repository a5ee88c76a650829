"""The little TeX that notes have between dollar signs, as one line of plain text."""

import re

from generator.markup.emphasis import RAISED

_SIGNS = {
    "times": "×", "cdot": "·", "div": "÷", "pm": "±", "le": "≤", "leq": "≤", "ge": "≥", "geq": "≥", "ne": "≠",
    "neq": "≠", "lt": "<", "gt": ">", "approx": "≈", "sim": "~", "to": "→", "rightarrow": "→", "leftarrow": "←",
    "infty": "∞", "pi": "π", "alpha": "α", "beta": "β", "Delta": "Δ", "sum": "Σ", "degree": "°", "dots": "…",
    "ldots": "…", "min": "min", "max": "max", "log": "log", "left": "", "right": "", "quad": " ",
    "lfloor": "floor(", "rfloor": ")", "lceil": "ceil(", "rceil": ")",  # few fonts have these brackets
}  # fmt: skip
_STYLES = ("text", "textbf", "textit", "mathrm", "mathbf", "mathit", "operatorname")
_FRACTIONS = ("frac", "dfrac", "tfrac")
_TOKEN = re.compile(r"\\[a-zA-Z]+|\\.|.", re.DOTALL)
_ONLY_IN_TEX = re.compile(r"\\[a-zA-Z]|\w[\^_][\w{]")
_ARITHMETIC = re.compile(r"[\w(](?:[\w ()+*/=<>.-]|,(?! )|, (?=\w++\)))*+(?<=[\w)])")
_LONGEST = 300  # characters; this also bounds the nesting


class UnknownFormulaError(Exception):
    """It needs more than a line of plain text can show."""


def is_formula(text: str) -> bool:
    """Whether this, between two dollar signs, is mathematics and not the words between two prices."""
    if _ONLY_IN_TEX.search(text):
        return True
    has_words = re.search(r"[^\W\d]{2}", text)
    return bool(_ARITHMETIC.fullmatch(text)) and (not has_words or bool(re.search(r"[+*=<>]", text)))


def plain_formula(tex: str) -> str:
    if len(tex) > _LONGEST:
        raise UnknownFormulaError
    tokens, parts = _TOKEN.findall(tex)[::-1], []
    while tokens:
        parts.append(_take(tokens))
    return re.sub(r"(?<=\() | (?=\))", "", " ".join("".join(parts).split()))


def _take(tokens: list[str]) -> str:
    """The next sign, braced group or command, from the end of `tokens`."""
    if not tokens:
        raise UnknownFormulaError
    token = tokens.pop()
    if token == "{":
        parts = []
        while tokens[-1:] != ["}"]:
            parts.append(_take(tokens))
        tokens.pop()
        return "".join(parts)
    if token == "^" and tokens[-1:] == ["\\circ"]:
        tokens.pop()
        return "°"
    if token in ("^", "_"):
        script = _argument(tokens)
        return script.translate(RAISED) if token == "^" and script.isdecimal() else token + _as_one(script)
    return _command(token[1:], tokens) if token[0] == "\\" else token


def _command(name: str, tokens: list[str]) -> str:
    if name in _FRACTIONS:
        # The space keeps the whole number of 1\frac{1}{2} apart.
        return f" {_as_one(_argument(tokens))}/{_as_one(_argument(tokens))}"
    if name == "sqrt" and tokens[-1:] != ["["]:
        return f"√{_as_one(_argument(tokens))}"
    if name in _STYLES:
        return _argument(tokens)
    if name in _SIGNS:
        return _SIGNS[name]
    if name.isalpha() or name in ("", "\\"):
        raise UnknownFormulaError
    return " " if name in ",;:!" else name


def _argument(tokens: list[str]) -> str:
    while tokens and tokens[-1].isspace():
        tokens.pop()
    return _take(tokens)


def _as_one(term: str) -> str:
    return term.strip() if term.strip().isalnum() else f"({term})"
