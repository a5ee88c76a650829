"""What a packet spends its paper and ink on, read back from the PDFs."""

import re
from pathlib import Path

import pytest
from packets import editing, words
from proofs import GAMES, assert_printable, document, find, game, texts
from small_game import small_game

import generator

BACKED = """\
  - set: {might: might + 3d6}
sheet:
  rows: [[{scores: [{label: Might, value: <might>}]}]]
  back: {What you do best: ["Lift <might * 10> kg."]}
"""


def has_color(page):
    red, green, blue = page.render(scale=0.4).to_pil().convert("RGB").split()
    return not red.tobytes() == green.tobytes() == blue.tobytes()


def printed_sides(ticket, name):
    """In colour, in black, and blank."""
    return tuple(map(int, re.search(rf"{name} (\d+) (\d+) (\d+)", " ".join(texts(ticket))).groups()))


def event(run, *tables, head="parts: loot,reference,rules,roster"):
    Path("e.yaml").write_text(f"format: 1\nseed: s\n{head}\ntables:\n" + "".join(f"- {table}\n" for table in tables))
    run("packet", "e.yaml", "-o", "p")


def tables_with(text):
    return [int(path.name[:2]) for path in sorted(Path("p/tables").glob("*-paper.pdf")) if text in words(path)]


def test_economy_runs_a_table_of_six_on_twenty_sides_and_the_ticket_counts_them(run):
    run("packet", "--economy", "--seed", "thrift", "-o", "p")
    pages = texts("p/paper.pdf")
    in_color = [number for number, page in enumerate(document("p/paper.pdf"), 1) if has_color(page)]
    printed = sum(map(bool, pages))
    assert printed <= 20 and not Path("p/cardstock.pdf").exists() and "Spare 1" not in " ".join(pages)
    assert [re.search(r"Seat (\d)", pages[number - 1])[1] for number in in_color] == list("123456")
    assert printed_sides("p/job-ticket.pdf", "paper.pdf") == (6, printed - 6, len(pages) - printed)
    assert f"need colour: {in_color[0]}–{in_color[-1] + 1}." in words("p/job-ticket.pdf")
    assert sum(page.startswith("Rules") for page in pages) == 2
    assert "Nothing on paper has changed" in run("packet", "p/event.yaml").out
    assert "tent" in run("packet", "p/event.yaml", "--no-economy").out
    assert "Nothing on paper has changed" in run("packet", "p/event.yaml").out


@pytest.mark.parametrize("name", GAMES)
def test_no_side_is_only_ruled_and_no_sheet_goes_to_two_hands(name):
    printouts = generator.packet(game(name), players=3, seed="hands").printouts
    pages = texts(printouts["paper.pdf"])
    assert not any(page.startswith("Notes") or "HOW THE DICE FELL" in page.upper() for page in pages)
    assert "Sign-up sheet" in pages[0] and "Pick a character" in pages[1]
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        seats = [re.findall(r"Table 1 · ((?:Seat|Spare) \d)", side)[-1:] for side in (front, back)]
        assert front and (not back or seats[0] == seats[1])
        assert not (back and "HANDOUT" in front[:150].upper())
    blank = pages.count("")
    assert printed_sides(printouts["job-ticket.pdf"], "paper.pdf") == (len(pages) - blank, 0, blank)


def test_a_gm_gets_each_games_tables_once_and_is_not_asked_to_print_them_again(run):
    tables = [
        f"{{game: {name}, gm: {gm}, players: 1}}" for name, gm in zip([GAMES[0]] * 3 + [GAMES[1]], "AaBA", strict=True)
    ]
    event(run, *tables)
    assert tables_with("Loot tables") == tables_with("GM reference") == [1, 3, 4]
    assert tables_with("Rolled hauls") == [1, 2, 3, 4]
    run("packet", "p/event.yaml", "--only", "2", "--parts", "reference")
    assert "GM reference" in words("p/reprints/table-2-reference-paper.pdf")
    with editing("p/event.yaml") as data:
        del data["tables"][0]
    assert "Print:" not in run("packet", "p/event.yaml").out
    assert tables_with("Loot tables") == [2, 3, 4]


def test_tables_at_one_time_have_different_gms_even_if_none_is_named(run):
    event(run, *(f"{{slot: {slot}, players: 1}}" for slot in ("Sat", "Sat", "Sun", "Sun", "Sun")))
    assert tables_with("Loot tables") == [1, 2, 5]


def test_a_sheets_back_is_the_games_and_the_record_of_rolls_is_an_option(tmp_path):
    backed = small_game(tmp_path, BACKED)
    usual, rolls, one_sided = (
        generator.packet(backed, players=1, seed="s", parts=parts, sides=sides)
        for parts, sides in ((["sheets"], 2), (["sheets", "rolls"], 2), (["sheets"], 1))
    )
    lift = f"Lift {usual.tables[0].party[0]['might'] * 10} kg."
    back, with_rolls = (texts(packet.printouts["paper.pdf"])[1] for packet in (usual, rolls))
    assert lift in back and "3d6" not in back
    assert lift in with_rolls and "3d6" in with_rolls
    assert one_sided.printouts["paper.pdf"].page_count == 1


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_small_pieces_share_sheets_of_cardstock(paper):
    parts = ["tents", "safety", "initiative"]
    printout = generator.packet(players=1, seed="s", paper=paper, parts=parts).printouts["cardstock.pdf"]
    (page,) = document(printout)
    tent, x_card, marker = (find(page, text)[0][0].top for text in ("Seat 1", "X-card", "The Party"))
    assert tent < x_card < marker and "Cut the rows apart first" in texts(printout)[0]
    assert_printable(printout)


@pytest.mark.parametrize("players", [2, 3, 6])
def test_an_x_card_is_never_alone_on_its_sheet(run, players):
    event(run, f"{{system: Other, gm: Morgan, players: {players}}}", head="")
    pages = texts("p/cardstock.pdf")
    assert len(pages) == players // 3 + 1
    assert "PLAYER" in pages[-1].upper() and "X-card" in pages[-1]
