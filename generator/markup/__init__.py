"""What counts as markup in users' text: only what a person plainly meant as such. docs/text.md has the rules."""

import re

from generator.markup.emphasis import Run, escape, runs
from generator.markup.pasted import tidied

__all__ = ["Run", "escape", "runs", "tidied", "without_pasted_markup", "words"]
_PASTED = re.compile(r"</\w+>|<!--|\[\[|\]\(|&#?\w+;|^\*\*.*\*\*$")


def words(text: str) -> str:
    """Text without its markup, for a place that has one style."""
    lines = "".join(run.text for run in runs(tidied(text, blocks=False))).split("\n")
    return "\n".join(line.strip() for line in lines if line.strip())


def without_pasted_markup(name: str) -> str:
    """A name prints as typed, unless it came with another program's tags or links."""
    return (" ".join(words(name).split()) or name) if _PASTED.search(name) else name
