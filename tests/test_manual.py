"""The manual's examples run, and its links lead somewhere."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
from pdf_forms import from_reportlab

import generator

ROOT = Path(__file__).parent.parent


def blocks(page, kind):
    return re.findall(rf"(?ms)^```{kind}\n(.*?)^```", (ROOT / page).read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    "page", ["README.md", "docs/packets.md", "docs/changes.md", "docs/characters.md", "docs/cards.md"]
)
def test_the_commands_run_from_an_empty_folder(run, page):
    shutil.copy(ROOT / "tests/cards/excel-export.csv", "spells.csv")
    Path("party.csv").write_text("Name,Class\nBo,Mage\n")
    Path("blank.pdf").write_bytes(from_reportlab())
    commands = [
        shlex.split(line, comments=True)[2:] for block in blocks(page, "console") for line in block.splitlines()
    ]
    assert commands
    for words in commands:
        if words != ["serve"]:
            # Smaller events and decks keep this quick.
            smaller = {"--tables": ["--tables", "2", "--parts", "sheets"], "--service": ["--names", "Slay"]}
            assert run(*words, *(word for option in words for word in smaller.get(option, ()))).out


def test_the_python_example_runs_and_every_public_name_is_documented(run):
    (example,) = blocks("docs/python.md", "python")
    exec(example)
    assert {path.name for path in Path().iterdir()} == {"party.pdf", "veteran.yaml", "spells.pdf", "packet"}
    documented = set(re.findall(r"\w+", (ROOT / "docs/python.md").read_text(encoding="utf-8")))
    assert set(generator.__all__) - documented <= {"Place", "Problem"}
    assert all(getattr(generator, name) for name in generator.__all__)


def test_the_saved_character_example_prints(run):
    Path("example.yaml").write_text(blocks("docs/characters.md", "yaml")[0], encoding="utf-8")
    assert "1 page" in run("sheet", "example.yaml").out


def test_links_lead_to_files():
    pages = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
    links = [
        (page, link)
        for page in pages
        for link in re.findall(r"\]\((?!http|#)([^)#]+)", re.sub("`[^`\n]*`", "", page.read_text(encoding="utf-8")))
    ]
    assert len(links) > 20
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []
