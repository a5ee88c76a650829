"""Random runs of edits to a packet: whatever an edit does not name stays as it was, in the files and on paper."""

import os
import re
import shutil
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import NamedTuple

import pytest
from packets import contents, cut_words, differing, editing, first, read, sheets
from proofs import GAMES, texts

import generator

EVENT = "p/event.yaml"
WHOLE = {"event.yaml", "bonds.yaml", "printed.json", "paper.pdf", "cardstock.pdf", "job-ticket.pdf"}


class Named(NamedTuple):
    """What an edit may change."""

    tables: set[int] = frozenset()
    files: set[str] = frozenset()
    options: tuple[str, ...] = ()


def files_of(table):
    return {*(seat["character"] for seat in table["players"]), *table["spares"], table["adventure"], table["hauls"]}


def add_table(rng, event):
    table = {"game": rng.choice(GAMES), "players": 2, "spares": 1, "hauls": 1}
    event["tables"].insert(rng.randint(0, len(event["tables"])), table)
    return Named()


def remove_table(rng, event):
    if len(event["tables"]) < 3:
        return add_table(rng, event)
    table = event["tables"].pop(rng.randrange(len(event["tables"])))
    return Named({table["number"]}, files_of(table))


def reorder(rng, event):
    rng.shuffle(event["tables"])
    rng.shuffle(rng.choice(event["tables"])["players"])
    return Named()


def add_seat(rng, event):
    table = rng.choice(event["tables"])
    table["players"].insert(rng.randint(0, len(table["players"])), f"Player {rng.randrange(1000)}")
    return Named({table["number"]})


def remove_seat(rng, event):
    table = max(event["tables"], key=lambda table: (len(table["players"]), rng.random()))
    if len(table["players"]) < 3:
        return add_seat(rng, event)
    return Named({table["number"]}, {table["players"].pop(rng.randrange(len(table["players"])))["character"]})


def reroll(rng, event):
    table = rng.choice(event["tables"])
    seat = rng.choice(table["players"])
    choices = {seat["seat"]: seat["character"], "spare-1": table["spares"][0]}
    what, file = rng.choice([*choices.items(), *((name, table[name]) for name in ("adventure", "hauls"))])
    return Named({table["number"]}, {file}, ("--reroll", f"{table['number']}.{what}"))


def rename(rng, event):
    table = rng.choice(event["tables"])
    with editing(f"p/{(file := rng.choice(table['players'])['character'])}") as saved:
        saved[0]["values"]["name"] = f"{rng.choice(['Žofie', 'Åke', 'Øyvind', 'Zoë'])} {rng.randrange(1000)}"
    return Named({table["number"]}, {file})


def retitle(rng, event):
    table = rng.choice(event["tables"])
    with editing(f"p/{table['adventure']}") as saved:
        saved["adventure"]["title"] = f"Épisode {rng.randrange(1000)}"
    return Named({table["number"]}, {table["adventure"]})


def raise_level(rng, event):
    table = rng.choice(event["tables"])
    table["level"] += 1
    return Named({table["number"]}, files_of(table) - {table["adventure"], table["hauls"]})


EDITS = add_table, remove_table, reorder, add_seat, remove_seat, reroll, reroll, rename, retitle, raise_level


def interrupt(rng, options):
    """Stop a rebuild as it renames its last file, or an earlier one."""
    packet, real, patience = generator.packet(EVENT, reroll=options[1:]), Path.replace, iter(range(rng.randrange(9)))

    def replace(part, path):
        if next(patience, None) is None or Path(path).name == "printed.json":
            patch.undo()
            raise KeyboardInterrupt
        return real(part, path)

    with pytest.MonkeyPatch.context() as patch, suppress(KeyboardInterrupt):
        patch.setattr(Path, "replace", replace)
        packet.save("p")


def owners(text):
    return {
        (int(table), seat.lower()) for table, seat in re.findall(r"(?i)Table (\d+)(?: · |, )((?:seat|spare) \d+)", text)
    }


@pytest.mark.parametrize("seed", range(int(os.environ.get("RUINPRESS_EDIT_RUNS", "1"))))
def test_whatever_is_not_named_is_unchanged_and_the_reprints_are_exact(run, seed):
    rng = Random(seed)
    tables = "".join(
        f"- {{game: {name}, players: 3, spares: 1, hauls: 1, adventure: short}}\n"
        for name in rng.sample([*GAMES, GAMES[0]], 3)
    )
    Path("e.yaml").write_text(f"format: 1\nseed: s{seed}\nparts: no-rules,no-reference\ntables:\n{tables}")
    run("packet", "e.yaml", "-o", "p")
    for change in rng.sample(EDITS, len(EDITS)):
        shutil.rmtree("p/reprints", ignore_errors=True)
        before, bonds = contents("p"), read("p/bonds.yaml")["bonds"]
        numbers = {table["number"] for table in read(EVENT)["tables"]}
        with editing(EVENT) as event:
            named = change(rng, event)
        characters = [file for file in named.files if change is raise_level]
        names = {file: first(f"p/{file}").name for file in characters}

        edited = contents("p")
        if rng.random() < 0.25:
            interrupt(rng, named.options)
            assert contents("p") == edited
        elif rng.random() < 0.25:
            run("packet", EVENT, "--parts", "signup,picklist")
            assert differing(edited, contents("p")) == {"reprints/signup-picklist-paper.pdf"}
            if not named.options:
                edited["signup"] = sheets("p/reprints/signup-picklist-paper.pdf")
        report = run("packet", EVENT, *named.options).out
        after = contents("p")

        # The files.
        new_tables = {table["number"] for table in read(EVENT)["tables"]} - numbers
        assert len(new_tables) == (len(event["tables"]) > len(numbers))
        touched = named.tables | new_tables
        for name in differing(before, after) - WHOLE - named.files:
            if not name.startswith("reprints/"):
                gains_the_gms_tables = change is remove_table and name.endswith("-paper.pdf")
                assert gains_the_gms_tables or int(re.search(r"/(\d+)", name)[1]) in touched, (change, name)
                assert name.startswith("tables/") or name not in before, (change, name)
        assert all(before.get(file) != after.get(file) for file in named.files)
        assert names == {file: first(f"p/{file}").name for file in names}
        for file, bond in read("p/bonds.yaml")["bonds"].items():
            if file in bonds and not (named.options and file in named.files):
                assert bond["text"] == bonds[file]["text"]
                assert bond["with"] == bonds[file]["with"] or bonds[file]["with"] not in after

        # The paper.
        fresh = sheets(after["paper.pdf"]) - sheets(before["paper.pdf"])
        assert sheets(after.get("reprints/changed-paper.pdf")) == fresh, change
        assert edited.get("signup", Counter()) <= sheets(after["paper.pdf"])
        assert {int(number) for front, _ in fresh for number in re.findall(r"Table (\d+)", front)} <= touched
        cutouts = after.get("reprints/changed-cardstock.pdf")
        assert cut_words(after["cardstock.pdf"]) <= cut_words(before["cardstock.pdf"]) + cut_words(cutouts)
        reprinted = owners(" ".join([*map(" ".join, fresh), *(texts(cutouts) if cutouts else ())]))
        assert owners("\n".join(line for line in report.splitlines() if "Print:" in line)) == reprinted

        # A seat is reprinted only if its character, or the one that its bond names, is new or different.
        now = read("p/bonds.yaml")["bonds"]
        for table in read(EVENT)["tables"]:
            places = {f"seat {seat['seat']}": seat["character"] for seat in table["players"]}
            for place, file in (places | {"spare 1": table["spares"][0]}).items():
                involved = {file, now[file]["with"], bonds.get(file, now[file])["with"]}
                if (table["number"], place) in reprinted:
                    assert any(before.get(each) != after.get(each) for each in involved), (change, place)
