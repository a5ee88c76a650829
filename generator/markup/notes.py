"""What Obsidian and its like add to Markdown. It is markup in a note only: in a spreadsheet, #fire is as typed."""

import re
from collections.abc import Mapping

from generator.errors import Place, Problem, quoted
from generator.markup.code import CODE, OutsideCode, lines_in
from generator.markup.emphasis import escape
from generator.markup.footnotes import split_footnotes, with_footnotes
from generator.markup.formulas import UnknownFormulaError, is_formula, plain_formula
from generator.markup.hidden import EMPTIED, split_front_matter, without_comments

# Fenced blocks that a notes program runs or draws, so that a reader never sees their words.
_PROGRAMS = ("dataview", "dataviewjs", "query", "tasks", "base", "button", "meta-bind", "meta-bind-button", "leaflet",
             "mermaid")  # fmt: skip
_QUERY = re.compile(r"\$= *\w+[.(]|= *(?:this\.|\[\[|\w+\()")
_OWN_FIELD = re.compile(r"= *this\.([\w-]+) *")
# Not #3, the room #B12 or the colour #ff0000.
_TAG = r"\#(?![A-Za-z]\d++\b|(?=[a-fA-F]*+\d)[0-9a-fA-F]{6}\b)[^\W\d_][\w/-]*+"
_TAGS = OutsideCode(
    rf"""^[ ]*+(?:\**+[Tt]ags?[*:]++[ ]*+)?(?:{_TAG}[ ,]*+)++$\n?
    |(?<=[.!?])(?:[ ]++{_TAG})++[ ]*+$
    |^(?P<heading>\#{{1,6}}[ ]++[^\#\n]*[^\#\s])(?:[ ]++{_TAG})++[ ]*+$
    |(?<![^\s(])(?<!\]\()(?P<in_sentence>{_TAG})"""
)
_FORMULA = OutsideCode(
    r"\$\$(?P<display>[^$]++)\$\$|(?<![\w$])(?<!\d[-–/])\$(?P<inline>[^\s$][^$\n]*+)(?<!\s)\$(?![\w$])"
)
_KEY = r"[^\W\d][\w -]{0,29}"
_VALUE = r"(?:[^\[\]()\n]|\[\[[^\[\]\n]*+\]\]|\([^()\n]*+\))*+"
_INLINE_FIELD = OutsideCode(
    rf"""^(?P<start>[ >]*+(?:[-*][ ])?)(?:\*\*)?(?P<line_key>{_KEY})(?:\*\*)?::(?=[ ]|$)
    |(?<!\[)\[(?P<key>{_KEY})::[ ]*+(?P<value>{_VALUE})\]
    |\({_KEY}::[ ]++(?P<bare_value>{_VALUE})\)"""
)


class Note:
    """A Markdown file. `body` keeps each line's number, so that it can be cut into cards before it is `shown`."""

    def __init__(self, text: str, file: str) -> None:
        self.file = file
        self.problems: list[Problem] = []  # what could not be printed as its reader sees it
        text = re.sub(r"(?m)^(#+|[-*>])\xa0", r"\1 ", text)  # as pasted from a web page
        self.front_matter, text = split_front_matter(text)
        text = without_comments(text, keep_lines=True)
        text = without_comments(CODE.sub(self._fenced, text), keep_lines=True)  # a fence may have become a secret
        self._footnotes, self.body = split_footnotes(text)

    def shown(self, text: str, fields: Mapping[str, str]) -> tuple[str, list[str]]:
        """Part of the body with its footnotes, formulas and queries as plain Markdown, and the tags taken from it.

        `fields` are the note's own, by their names in lower case. Its inline fields are left for `with_fields_shown`.
        """
        text = with_footnotes(f"{text}\n".replace(EMPTIED, "").removesuffix("\n"), self._footnotes)
        text = CODE.sub(lambda found: self._inline_code(found, fields), text)
        return _without_tags(_FORMULA.sub(self._formula, text))

    def _fenced(self, found: re.Match[str]) -> str:
        language = (found["language"] or "").strip().lower()
        if language in _PROGRAMS:
            self._tell(f"Left out a {language} block, which only a notes program can show.", "Paste in its result.")
            return "\n" * found[0].count("\n")
        if not language.startswith("ad-"):
            return found[0]
        # The Admonition plugin's way to write a callout.
        lines, title = lines_in(found), ""
        if lines and lines[0].startswith("title:"):
            title, lines[0] = lines[0].removeprefix("title:"), ""
        return "".join(f"{found['margin']}> {line}\n" for line in (f"[!{language[3:]}]{title}", *lines))

    def _inline_code(self, found: re.Match[str], fields: Mapping[str, str]) -> str:
        code = found["code"] or ""
        if code.startswith("dice:"):  # the Dice Roller plugin's button
            return escape(code.removeprefix("dice:").partition("|")[0].strip())
        if (own := _OWN_FIELD.fullmatch(code)) and own[1].lower() in fields:
            return fields[own[1].lower()]
        if not _QUERY.match(code):
            return found[0]
        self._tell(f"Left out the query {quoted(code)}, which only a notes program can answer.", "Type its result.")
        return ""

    def _formula(self, found: re.Match[str]) -> str:
        if not is_formula(tex := (found["display"] or found["inline"]).strip()):
            return found[0]
        try:
            return escape(plain_formula(tex))
        except UnknownFormulaError:
            self._tell(f"Printed the formula {quoted(tex)} as typed.", "Write it in plain signs and words.")
            return escape(found[0])

    def _tell(self, message: str, hint: str) -> None:
        self.problems.append(Problem(message, hint, Place(self.file)))


def with_fields_shown(text: str) -> str:
    """Inline fields as Dataview shows them: one in round brackets gives only its value."""

    def shown(found: re.Match[str]) -> str:
        if key := found["line_key"]:
            return f"{found['start']}**{key[0].upper()}{key[1:].rstrip()}:**"
        return f"**{found['key'].rstrip()}:** {found['value']}" if found["key"] else found["bare_value"]

    return _INLINE_FIELD.sub(shown, text) if "::" in text else text


def _without_tags(text: str) -> tuple[str, list[str]]:
    """Tags that only file the note are taken out. One within a sentence is a word of it."""
    tags: list[str] = []

    def without(found: re.Match[str]) -> str:
        if found["in_sentence"]:
            return found["in_sentence"][1:]
        tags.extend(tag[1:] for tag in re.findall(_TAG, found[0]))
        return found["heading"] or ""

    return _TAGS.sub(without, text), tags
