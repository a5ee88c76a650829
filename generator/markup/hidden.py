"""What a reader of the text never sees: comments, secret callouts and front matter."""

import re

from generator.markup.code import OutsideCode

_HIDDEN = OutsideCode(
    r"""<!--(?s:.*?)(?:-->|\Z)
    |(?<![\d%])%%(?!%)(?:[^%]++|%(?!%))*+%%
    |(?<!\S)%%(?!%)(?s:.*)
    |^>[ ]?\[!(?i:secret|gm|dm|spoiler)[\w-]*+\].*+(?:\n>.*+)*+
    |[ ]\^(?=[a-z]*\d)(?=\d*[a-z])[a-z0-9]{6}(?=[ ]*+$)
    |^\[(?://|comment)\]:[ ].*+"""
)
_MAY_HIDE = re.compile(r"<!--|%%|\[!| \^|\]: ")
_GAP = "\uffff"  # where something hidden was; no text has this character
EMPTIED = "\x1f\n"  # a line that only keeps the numbering; it counts as blank, but ends no paragraph
_LABEL = r"(?:\*\*[^*\n]{1,30}(?::\*\*|\*\*:)|[^\W\d][\w'’]*+(?:[ ][\w'’]++){0,2}+::?)"
# A label stays if a list, a table or more of its paragraph follows, since it then has a value after all.
_BARE_LABEL = re.compile(
    rf"""^(?P<bullet>[-*][ ])?{_LABEL}[ ]*+\n?(?:[ ]*+{_GAP}(?:\n(?={_GAP}))?)++[ ]*+$
    (?=\s*+\Z|\n(?:[-*][ ])?{_LABEL}|\n\#|\n[ ]*+\n(?!\s*+(?:[-*|]|\d+\.)[ ])|(?(bullet)\n[-*][ ]|(?!)))""",
    re.VERBOSE | re.MULTILINE,
)
_EMPTIED_LINE = re.compile(rf"^(?:[ ]*+{_GAP})++[ ]*+\n", re.MULTILINE)
_FRONT_MATTER = re.compile(
    r"\s*+---[ \t]*+\n(?=\s*+(?:#.*+\s*+)*+(?:[^\n:]++:|---))((?s:.*?))^(?:---|\.\.\.)[ \t]*+$", re.MULTILINE
)


def without_comments(text: str, keep_lines: bool = False, for_the_gm: bool = False) -> str:
    """A label whose whole value was a comment goes too: a bare "Curse:" would give the secret away.

    With `keep_lines`, every other line keeps its number, and those that go are left as EMPTIED.
    In text that is `for_the_gm`, secret callouts stay.
    """
    if not _MAY_HIDE.search(text):
        return text

    def gap(found: re.Match[str]) -> str:
        if for_the_gm and found[0].startswith(">"):
            return found[0]
        return _GAP + f"\n{_GAP}" * (found[0].count("\n") if keep_lines else 0)

    text = _BARE_LABEL.sub(gap, _HIDDEN.sub(gap, text))
    return _EMPTIED_LINE.sub(EMPTIED if keep_lines else "", text).replace(_GAP, "")


def split_front_matter(text: str) -> tuple[str, str]:
    """The YAML that opens a file, if any, and the rest. Blank lines keep the numbering of both."""
    if not (found := _FRONT_MATTER.match(text)):
        return "", text
    return "\n" * text.count("\n", 0, found.start(1)) + found[1], "\n" * found[0].count("\n") + text[found.end() :]
