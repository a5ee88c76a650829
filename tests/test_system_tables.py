"""Tables of games that we do not know, and who each handout is for."""

import shutil
from pathlib import Path

import pytest
from packets import contents, editing, read, words
from PIL import Image
from proofs import assert_printable, texts
from reportlab.pdfgen.canvas import Canvas
from test_doc_examples import DOCS, blocks


def write_pdf(name, *pages):
    canvas = Canvas(str(name))
    for text in pages:
        canvas.drawString(100, 400, text)
        canvas.showPage()
    canvas.save()


@pytest.fixture
def given(run):
    """The example in the docs, with the files that it names."""
    (example,) = (text for _, text in blocks((DOCS / "packets.md").read_text("utf-8")) if "system:" in text)
    Path("event.yaml").write_text(example, "utf-8")
    write_pdf("fighter.pdf", "SWORD", "SHIELD", "HORSE")
    write_pdf("thief.pdf", "LOCKPICK")
    write_pdf("map.pdf", "COASTLINE")
    Image.new("RGB", (600, 800), "teal").save("scan.png")
    Path("notes.md").write_text("The keeper did it.", "utf-8")


@pytest.fixture
def built(run, given):
    run("packet", "event.yaml", "-o", "con")


def test_each_pair_of_hands_gets_its_own_sheets(built):
    pages = texts("con/tables/01-paper.pdf")
    fronts = [
        ("Sign-up sheet", "Table 1"),
        ("The keeper did it.", "For the GM"),
        *((text, "Seat 1") for text in ("SWORD", "HORSE", "COASTLINE")),
        *((text, "Seat 2") for text in ("", "COASTLINE")),
        ("COASTLINE", "Seat 3"),
        ("LOCKPICK", "Spare 1"),
    ]
    for page, (text, whose) in zip(pages[::2], fronts, strict=True):
        assert text in page and whose in page
    assert pages[2].count("For the GM") == 2 and "handout" not in pages[2].lower()
    assert [number for number, page in enumerate(pages[1::2]) if page] == [2]
    assert all(text in pages[0] for text in ("The Lighthouse", "Any other game", "Fighter Player A"))
    assert all(text in words("con/job-ticket.pdf") for text in ("1.1 Fighter Player A 5–10", "2.spare-1 Thief"))
    assert_printable("con/paper.pdf")


def test_the_x_card_shares_a_sheet_with_the_tents(built):
    first, second = texts("con/tables/01-cardstock.pdf")
    assert all(text in first for text in ("Fighter", "Old Tin", "Player B", "Write your character’s name"))
    assert "Thief" in second and "Nobody has to say why" in second


def test_a_repeat_has_the_same_files_and_other_players(built):
    paper, cards = words("con/tables/02-paper.pdf"), words("con/tables/02-cardstock.pdf")
    assert all(text in paper for text in ("SWORD", "LOCKPICK", "COASTLINE", "The keeper", "Sun 10:00"))
    assert "Old Tin" in cards and "Player A" not in paper + cards


def test_the_packet_stands_alone_and_tells_what_changed(run, built):
    for name in ("fighter.pdf", "thief.pdf", "map.pdf", "scan.png", "notes.md"):
        Path(name).unlink()
    shutil.move("con", "moved")
    before = contents("moved")
    assert "Nothing on paper has changed" in run("packet", "moved").out
    assert contents("moved") == before
    write_pdf("moved/characters/01-1/fighter.pdf", "SWORD", "SHIELD", "CAMEL")
    said = run("packet", "moved").out
    assert all(f"Table {table}, seat 1: Print: 2 character sheets." in said for table in (1, 2))
    assert ["CAMEL" in page for page in texts("moved/reprints/changed-paper.pdf")] == [False, False, True, False] * 2
    run("packet", "moved", "--only", "light.1")
    seat = words("moved/reprints/table-1-seat-1-paper.pdf")
    assert "SWORD" in seat and "COASTLINE" in seat and "keeper" not in seat
    assert "Nothing is rolled for table 1" in run("packet", "moved", "--reroll", "1.1", code=2).err


def test_a_repeat_follows_a_new_character_and_outlives_its_first_table(run, built):
    write_pdf("con/bard.pdf", "LUTE")
    with editing("con/event.yaml") as event:
        event["tables"][0]["players"][0]["character"] = "bard.pdf"
    run("packet", "con")
    repeat = words("con/tables/02-paper.pdf")
    assert "LUTE" in repeat and "SWORD" not in repeat
    with editing("con/event.yaml") as event:
        del event["tables"][0]
    run("packet", "con")
    assert words("con/paper.pdf") == repeat


def test_a_table_can_change_to_a_game_of_ours(run, given):
    Path("event.yaml").write_text("format: 1\ntables: [{system: X, players: [{character: fighter.pdf}]}]")
    run("packet", "event.yaml", "-o", "con", "--parts", "sheets,handouts")
    with editing("con/event.yaml") as event:
        event["tables"] = [{"id": 1, "players": 1, "spares": 0, "handouts": [{"file": "map.pdf", "for": "Players"}]}]
    shutil.copy("map.pdf", "con")
    run("packet", "con")
    assert read("con/event.yaml")["tables"][0]["players"][0]["character"] == "characters/01-1.yaml"
    pages = texts("con/paper.pdf")
    assert "SWORD" not in pages[0] and "COASTLINE" in pages[2] and "Seat 1" in pages[2]


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("{system: X, game: grcfcc}", "cannot have game"),
        ("{system: X, set: {class: Wizard}}", "cannot have set"),
        ("{system: X, hauls: 3}", "cannot have hauls"),
        ("{system: X, adventure: yes}", "cannot have adventure"),
        ("{system: X, spares: 2}", "List their files"),
        ("{system: X, players: [{set: {class: Wizard}}]}", 'a pin for "class"'),
        ("{system: X, players: [{character: saved.yaml}]}", "Use a PDF or a picture"),
        ("{system: X, players: [{character: gone.pdf}]}", "There is no file gone.pdf"),
        ("{system: X, players: [{character: ../fighter.pdf}]}", "outside the folder"),
        ("{system: X, players: [{character: damaged.pdf}]}", "not a PDF that we can read"),
        ("{system: X, handouts: [{file: map.pdf, for: nobody}]}", "'gm', 'players' or 'table'"),
        ("{after: first}", "use same_as"),
        ("{same_as: first, system: Y}", "cannot have another system"),
        ("{players: [{character: fighter.pdf}]}", "Write system:"),
    ],
)
def test_what_makes_no_sense_is_refused_at_its_line(run, given, table, message):
    Path("damaged.pdf").write_text("no PDF")
    Path("event.yaml").write_text(f"format: 1\ntables:\n  - {{id: first, system: X}}\n  - {table}\n")
    said = run("packet", "event.yaml", "-o", "con", code=2).err
    assert "event.yaml, line 4" in said and message in said
    assert not Path("con").exists()
