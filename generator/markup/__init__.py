"""What counts as markup in users' text: only what a person plainly meant as such. docs/text.md has the rules."""

from generator.markup.emphasis import Run, escape, runs
from generator.markup.pasted import PICTURE, tidied

__all__ = ["PICTURE", "Run", "escape", "runs", "tidied", "words"]


def words(text: str) -> str:
    """Text without its markup, for a place that has one style."""
    lines = "".join(run.text for run in runs(tidied(text, blocks=False))).split("\n")
    return "\n".join(line.strip() for line in lines if line.strip())
