"""Edit a packet's files as its owner would, and read its folder back."""

import re
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

import yaml
from proofs import texts

import generator


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()
    }


def differing(before, after):
    """The files that were changed, added or removed, apart from those put away."""
    names = (name for name in before.keys() | after.keys() if not name.startswith("previous/"))
    return {name for name in names if before.get(name) != after.get(name)}


def read(path):
    return yaml.safe_load(Path(path).read_bytes())


@contextmanager
def editing(path):
    data = read(path)
    yield data
    Path(path).write_text(yaml.safe_dump(data, sort_keys=False), "utf-8")


def first(path):
    return generator.load_characters(path)[0]


def sheets(pdf):
    """The text of both sides of each sheet."""
    pages = texts(pdf) if pdf else []
    return Counter(zip(pages[::2], pages[1::2], strict=True))


def cut_words(pdf):
    """The words on the cut-outs, without the captions in the margins."""
    pages = texts(pdf) if pdf else []
    return Counter(word for page in pages for word in re.sub(r"Table \d+ · Seed.*?CC BY 3.0", "", page).split())


def words(pdf):
    return " ".join(texts(pdf))
