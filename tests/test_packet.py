"""Packets, read back from their folders."""

import re
from pathlib import Path

import pikepdf
import pytest
import yaml
from packets import contents
from PIL import Image
from proofs import GAMES, assert_printable, game, texts

import generator
from generator.documents.printout import Printout

EVENT = """format: 1
title: Winter Con
seed: winter
paper: a4
tables:
  - {game: cyborgs-and-wizards, title: The Glass Vault, slot: Sat 10:00, players: 6}
  - game: grcfcc
    level: 0
    gm: GM name
    players: [Player A, {player: Player B, set: {name: Old Tin}}, {character: saved.yaml}]
    handouts: [map.pdf, briefing.md, view.png]
  - {game: d20-rifts, level: 5, players: 4}
  - {game: grcfcc, level: 3}
  - {game: cyborgs-and-wizards, level: 20, players: 2, adventure: no}
  - {game: d20-rifts, players: 1, spares: 0}
"""
SMALL = "--players", 3, "--seed", "s", "--parts", "picklist,roster,sheets,tents,cards"


def plain(text):
    """Without the styling that a game may give a name."""
    return text.replace("’", "'").upper()


def bookmarks(path):
    """Each table's title, with the title and page of each part."""
    with pikepdf.open(path) as pdf, pdf.open_outline() as outline:
        return {
            table.title: [(part.title, pikepdf.Page(part.destination[0]).index) for part in table.children]
            for table in outline.root
        }


def test_a_weekend_of_mixed_games_agrees_with_itself(run):
    run("characters", "-g", "grcfcc", "--level", 0, "-n", 1, "--set", "name=Returning Hero", "-o", "saved.yaml")
    run("rules", "--paper", "letter", "-o", "map.pdf")
    Path("briefing.md").write_text("# Briefing\n\nMeet at the *third lamp post*.\n")
    Image.new("RGB", (400, 200), "teal").save("view.png")
    Path("event.yaml").write_text(EVENT)
    run("packet", "event.yaml", "-o", "con")

    paper, stock, ticket = (list(map(plain, texts(f"con/{name}.pdf"))) for name in ("paper", "cardstock", "job-ticket"))
    ticket, marks, names, first, card = " ".join(ticket), bookmarks("con/paper.pdf"), [], 1, 1
    for number, parts in enumerate(marks.values(), 1):
        own, cards = (list(map(plain, texts(f"con/tables/{number:02}-{name}.pdf"))) for name in ("paper", "cardstock"))
        assert (own, cards) == (paper[first - 1 :][: len(own)], stock[card - 1 :][: len(cards)])
        assert f"{first}–{first + len(own) - 1} {len(own) // 2} {card}–{card + len(cards) - 1} {len(cards)}" in ticket
        assert all(
            re.search(f"TABLE {number}|FOR THE G[MC]", page) and "SEED WINTER" in page for page in own + cards if page
        )
        assert all(page % 2 == 0 for part, page in parts if re.match("Seat|Spare|Adventure|Roster|Handout", part))
        first, card, starts = first + len(own), card + len(cards), dict(parts)
        for path in sorted(Path("con/characters").glob(f"{number:02}-[0-9].yaml")):
            seat, characters = path.stem[-1], generator.load_characters(path)
            start, end = map(int, re.search(rf"\b{number}\.{seat} .*? (\d+)–(\d+)", ticket).groups())
            assert (start % 2, end - start) == (1, 3)
            assert all(f"TABLE {number} · SEAT {seat}" in page for page in paper[start - 1 : end] if page)
            assert len(characters) == (4 if number == 2 else 1)
            for character in characters:
                names.append(name := plain(character.name))
                assert all(
                    name in page
                    for page in (ticket, paper[start - 1], paper[starts["Pick a character"]], paper[starts["Roster"]])
                )
                assert " ".join(page for page in cards if "PLAYER" in page).count(name) >= 2
                faces = " ".join(page for page in cards if f"TABLE {number} · SEAT {seat}" in page)
                held = [
                    row["name"]
                    for value in ("spells", "mutations", "contacts")
                    for row in character.values.get(value, [])
                ]
                assert all(plain(name) in faces for name in held)
        assert ("Adventure" in starts) == (number != 5)
    assert (first - 1, card - 1, len(marks)) == (len(paper), len(stock), 6)
    assert len(set(names)) == len(names) == 6 + 12 + 4 + 6 + 2 + 1
    assert {"OLD TIN", "RETURNING HERO"} <= set(names)
    assert all(text in paper[0] for text in ("WINTER CON", "THE GLASS VAULT", "SAT 10:00"))
    assert sum("THIRD LAMP POST" in page for page in paper) == 1
    for name in ("job-ticket", "tables/02-cardstock", "tables/06-paper"):
        assert_printable(f"con/{name}.pdf")

    before = contents("con")
    for name in ("saved.yaml", "map.pdf", "briefing.md", "view.png"):
        Path(name).unlink()
    run("packet", "con/event.yaml")
    assert contents("con") == before


@pytest.mark.parametrize(
    ("name", "value", "kinds"), [(GAMES[0], "class", 2), (GAMES[1], "type", 3), (GAMES[2], "background", 6)]
)
def test_each_party_is_mixed_and_bonded(name, value, kinds):
    packet = generator.packet(game(name), tables=8, seed="mix", parts=["picklist"])
    for table in packet.tables:
        found = [character[value]["name"] for character in table.party]
        assert {found.count(kind) for kind in found} == {6 // kinds}
        for chair, neighbour in zip(table.seats, [*table.seats[1:], table.seats[0]], strict=True):
            assert neighbour.characters[0].name in chair.bonds[0]


def test_the_gms_odds_are_exact(run):
    run(
        "packet",
        "--players",
        1,
        "--set",
        "class=cyborg",
        "--set",
        "armor_class=8",
        "--seed",
        "s",
        "--parts",
        "roster,adventure",
        "--short-adventures",
        "-o",
        "p",
    )
    roster, _, *adventure = texts("p/paper.pdf")
    hero = generator.load_characters("p/characters/01-1.yaml")[0]
    foes = {entry.name: entry.row for entry in game(GAMES[0]).leaves(game(GAMES[0]).tables["foes"])}
    table = roster.split("EXACT ODDS")[1]
    first = min((name for name in foes if name.upper() in table), key=lambda name: table.index(name.upper()))
    assert first in " ".join(adventure)

    def hits(bonus, armor):
        return round(100 * sum(a + b + int(bonus) >= armor for a in range(1, 7) for b in range(1, 7)) / 36)

    assert f"{hero.name} {hits(foes[first]['combat'], 8)}% / {hits(1, foes[first]['ac'])}%" in table


def test_a_reroll_replaces_one_character_and_nobody_else(run):
    run("packet", "--tables", 2, *SMALL, "-o", "p")
    before, old = contents("p"), generator.load_characters("p/characters/02-2.yaml")[0].name
    run("packet", "p/event.yaml", "--reroll", "2.2")
    after, new = contents("p"), generator.load_characters("p/characters/02-2.yaml")[0].name
    assert [name for name in before if name.startswith("characters/") and before[name] != after[name]] == [
        "characters/02-2.yaml"
    ]
    assert texts(after["tables/01-paper.pdf"]) == texts(before["tables/01-paper.pdf"])
    assert after["previous/1/characters/02-2.yaml"] == before["characters/02-2.yaml"]
    for name in ("paper", "cardstock", "job-ticket"):
        text = " ".join(texts(f"p/{name}.pdf"))
        assert (old in text, new in text) == (False, True)
    assert any(new in page and "Table 2 · Seat 1" in page for page in texts("p/paper.pdf"))  # the neighbour's bond
    run("packet", "p/event.yaml")
    assert contents("p") == after
    run("packet", "p/event.yaml", "--reroll", "2.2")
    assert generator.load_characters("p/characters/02-2.yaml")[0].name not in (old, new)


def test_a_rebuild_honours_hand_edits_and_changes_to_the_event(run):
    run("packet", "--tables", 2, *SMALL, "-o", "p")
    path = Path("p/characters/01-2.yaml")
    path.write_text(
        edited := "# mine\n" + re.sub(r"(?m)^    name: .*", "    name: Edited Name", path.read_text("utf-8")), "utf-8"
    )
    event = yaml.safe_load(Path("p/event.yaml").read_bytes())
    event["tables"][1] |= {"level": 4, "players": 2}
    Path("p/event.yaml").write_text(yaml.safe_dump(event))
    run("packet", "p/event.yaml")
    assert path.read_text("utf-8") == edited
    assert all("Edited Name" in " ".join(texts(f"p/{name}.pdf")) for name in ("paper", "cardstock"))
    assert generator.load_characters("p/characters/02-1.yaml")[0].level == 4
    assert (Path("p/characters/02-3.yaml").exists(), Path("p/previous/1/characters/02-3.yaml").exists()) == (
        False,
        True,
    )
    assert "--force" in run("packet", "--tables", 2, *SMALL, "-o", "p", code=2).err
    assert path.read_text("utf-8") == edited


def test_a_character_copied_over_a_rerolled_seat_stays_until_the_next_reroll(run):
    run("packet", *SMALL, "-o", "p")
    run("packet", "p/event.yaml", "--reroll", "1.2")
    run("characters", "--set", "name=Guest Star", "-o", "p/characters/01-2.yaml", "--force")
    run("packet", "p/event.yaml")
    assert "Guest Star" in texts("p/job-ticket.pdf")[0]
    run("packet", "p/event.yaml", "--reroll", "1.2")
    assert "Guest Star" not in texts("p/job-ticket.pdf")[0]


def test_a_lost_seat_is_reprinted_beside_the_packet(run):
    run("packet", "--tables", 2, *SMALL, "-o", "p")
    before = contents("p")
    run("packet", "p/event.yaml", "--only", "2.3")
    assert contents("p").items() >= before.items()
    assert list(filter(None, texts("p/reprints/table-2-seat-3-paper.pdf"))) == [
        page for page in texts("p/paper.pdf") if "Table 2 · Seat 3" in page
    ]
    assert set(re.findall(r"Seat \d", " ".join(texts("p/reprints/table-2-seat-3-cardstock.pdf")))) == {"Seat 3"}


def test_one_side_drops_the_padding_and_parts_can_be_left_out(run):
    run(
        "packet",
        "--players",
        2,
        "--seed",
        "s",
        "--sides",
        1,
        "--parts",
        "no-loot,no-reference,no-spares,no-rules,no-adventure",
        "-o",
        "p",
    )
    assert [title.split(":")[0] for title, _ in next(iter(bookmarks("p/paper.pdf").values()))] == [
        "Sign-up sheet",
        "Pick a character",
        "Roster",
        "Seat 1",
        "Seat 2",
    ]
    assert len(texts("p/paper.pdf")) == 5


def test_every_mistake_in_an_event_is_reported_with_its_line_before_anything_is_written(run):
    Path("e.yaml").write_text(
        "format: 1\ntables:\n  - game: grcfc\n  - level: 21\n"
        "  - players:\n      - set: {mihgt: 3}\n    handouts:\n      - lost.pdf\n      - ../secret.md\n"
    )
    lines = run("packet", "e.yaml", code=2).err.splitlines()
    expected = [(3, '"grcfcc"'), (4, "1 to 20"), (6, '"might"'), (8, "lost.pdf"), (9, "outside")]
    assert [
        (f"line {number}:" in line and cause in line) for line, (number, cause) in zip(lines, expected, strict=True)
    ] == [True] * 5
    assert not Path("output").exists()


def test_a_locked_handout_is_reported_with_its_line(run):
    pdf = pikepdf.new()
    pdf.add_blank_page()
    pdf.save("map.pdf", encryption=pikepdf.Encryption(user="secret", owner="secret"))
    Path("e.yaml").write_text("format: 1\nparts: handouts\ntables:\n  - players: 1\n    handouts: [map.pdf]\n")
    assert "e.yaml, line 5: map.pdf is locked" in run("packet", "e.yaml", code=2).err
    assert not Path("output").exists()


@pytest.mark.parametrize(("owner", "step", "calls"), [(Printout, "pdf", 2), (Path, "replace", 1), (Path, "replace", 7)])
def test_an_interrupted_run_leaves_the_previous_packet_whole(run, monkeypatch, owner, step, calls):
    run("packet", *SMALL, "-o", "p")
    before, real, count = contents("p"), getattr(owner, step), iter(range(100))
    packet = generator.packet("p/event.yaml", reroll=["1.1"])

    def interrupted(*arguments):
        if next(count) == calls:
            raise KeyboardInterrupt
        return real(*arguments)

    monkeypatch.setattr(owner, step, interrupted)
    with pytest.raises(KeyboardInterrupt):
        packet.save("p")
    assert contents("p") == before
