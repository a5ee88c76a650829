"""Only press/output writes PDF operators, and only it and press/imported/content know their names."""

import ast
import re
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parent.parent / "generator"
WRITER, FILTER = "press/output/", "press/imported/content/"
_VALUE = r"(?:\d|\{\}|\])"  # a number, a value put into an f-string, or an array
WRITTEN = re.compile(
    rf"(?:{_VALUE} (?:cm|re|rg|RG|scn|Td|Tm|Tf|Tr|Tc)|\d [gG]|\{{\}} [wlc]"
    rf"|/[\w{{}}]+ (?:Do|gs|sh|cs)|[)\]] ?T[jJ])(?:\s|$)"
    r"|^(?:q|BT) [\d{/]|\s(?:Q|ET)\n"
)
NAMED = re.compile(r"Tf|Tj|TJ|Do|BT|ET|rg|RG|scn|SCN|gs|W\*|f\*")


def texts(tree):
    """Each string but the docstrings, with {} for an f-string's values."""
    docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        if isinstance(node, ast.JoinedStr):
            yield "".join(part.value if isinstance(part, ast.Constant) else "{}" for part in node.values)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str | bytes) and node not in docstrings:
            yield node.value if isinstance(node.value, str) else node.value.decode("latin-1")


def offences(name, code):
    found = [text for text in texts(ast.parse(code)) if WRITTEN.search(text) or _is_named(name, text)]
    found += re.findall(r"unparse_content_stream|ContentStreamInstruction|\bOperator\(", code)
    return found if name.startswith(FILTER) else found + re.findall(r"\bparse_content_stream", code)


def _is_named(name, text):
    return not name.startswith(FILTER) and NAMED.fullmatch(text)


def test_no_operators_outside_the_writer():
    names = (
        path.relative_to(PACKAGE).as_posix()
        for folder in ("press", "documents")
        for path in (PACKAGE / folder).rglob("*.py")
    )
    found = {name: offences(name, (PACKAGE / name).read_text("utf-8")) for name in names if not name.startswith(WRITER)}
    assert {name: texts for name, texts in found.items() if texts} == {}


@pytest.mark.parametrize("code", ['f"{x} {y} 5 5 re"', '"0 g "', 'b"/I Do"', 'f"q {marks}"', 'f"{x} w "', 'step("Tj")'])
def test_operators_are_noticed(code):
    assert offences("press/imported/shapes.py", f"marks = {code}")
