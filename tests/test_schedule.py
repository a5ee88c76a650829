"""A convention's schedule: reading the organiser's spreadsheet, and the pages that it adds."""

import shlex
from pathlib import Path

import openpyxl
import pytest
from packets import editing, words
from proofs import assert_printable, document, find, texts
from test_doc_examples import DOCS, blocks

import generator
from generator.games.event import EventTable
from generator.games.timetable import periods

EXAMPLE = blocks((DOCS / "schedules.md").read_text("utf-8"))
NOTICES = "schedule,signs,running-orders"


@pytest.fixture
def read(run):
    """The tables and the notes of a schedule, and perhaps a list of players."""

    def command(*files):
        paths = [Path(name) for name in ("schedule.csv", "players.csv")[: len(files)]]
        for path, text in zip(paths, files, strict=True):
            path.write_text(text, "utf-8")
        schedule = generator.read_schedule(*paths)
        return schedule.event["tables"], "\n".join(map(str, schedule.notes))

    return command


def names(table):
    return [seat.get("player", "") for seat in table["players"]]


def in_order(text, *parts):
    positions = [text.index(part) for part in parts]
    return positions == sorted(positions)


def test_the_example_in_the_docs(run):
    for name, (_, text) in zip(("schedule.csv", "players.csv"), EXAMPLE, strict=False):
        Path(name).write_text(text, "utf-8")
    checked, said, _ = (run(*shlex.split(line)[2:]).out for line in EXAMPLE[2][1].splitlines())
    assert "3 tables" in checked and '"Event" as title' in checked
    assert "1 of Cyborgs and Wizards; 2 with nothing rolled" in said and "booked twice" not in said
    (wall,) = texts("winter/schedule.pdf")
    assert in_order(wall, "WINTER CON", "The Glass Vault", "2-6pm", "Sun") and "Player A" not in wall
    assert find(document("winter/schedule.pdf")[0], "The Glass Vault")[0][0].size >= 17
    assert texts("winter/reprints/schedule.pdf") == [wall]
    signs = texts("winter/signs.pdf")
    assert all(text in signs[1] for text in ("Elm", "The Lighthouse", "Sat 2-6pm", "GM A", "Drowning", "Table 1"))
    first, second = texts("winter/running-orders.pdf")
    assert in_order(first, "GM A", "The Glass Vault", "Player A", "The Lighthouse") and "Player B" not in first
    assert "GM B" in second and "Player B" in second and "Free seats: 4" in second
    assert "Level 2" in words("winter/tables/02-paper.pdf") and Path("winter/characters/02-2.yaml").exists()
    assert "signs.pdf" in words("winter/job-ticket.pdf")
    for part in NOTICES.split(","):
        assert_printable(f"winter/{part}.pdf")


def test_an_edit_reprints_only_the_pages_that_show_it(run):
    Path("con.csv").write_text("Title,GM,Time,Room\nOne,GM A,10:00,Oak\nTwo,GM B,10:00,Elm\n")
    run("packet", "con.csv", "-o", "con", "--parts", "no-tents")
    assert "Nothing on paper has changed" in run("packet", "con").out
    with editing("con/event.yaml") as event:
        event["tables"][1]["room"] = "Ash"
    said = run("packet", "con").out
    assert "Schedule: Print: 1 page for the wall, 1 page of the running orders." in said
    assert "Table 2: Print: sign-up sheet, sign." in said
    for part in NOTICES.split(","):
        (page,) = texts(f"con/reprints/changed-{part}.pdf")
        assert "Ash" in page
    run("packet", "con", "--only", "1")
    assert "Oak" in words("con/reprints/table-1-signs.pdf")
    with editing("con/event.yaml") as event:
        del event["schedule"]
    run("packet", "con")
    assert not list(Path("con").glob("s*.pdf"))


def test_an_event_file_gets_the_new_parts_only_if_it_asks(run):
    tables = "tables: [{system: X, gm: GM A, players: 1}]"
    new = {f"{part}.pdf" for part in NOTICES.split(",")}
    for asked, wanted in (("", set()), ("schedule: yes", new), ("parts: running order", {"running-orders.pdf"})):
        Path("event.yaml").write_text(f"format: 1\n{asked}\n{tables}")
        assert generator.packet("event.yaml").printouts.keys() & new == wanted


def test_a_hundred_tables_are_all_on_the_wall_in_order(run):
    days = ("Fri", "Sat", "Sun", "Mon")
    rows = [f"Game {n:03},X,{days[n // 25]} {9 + n % 25 // 2}:{n % 25 % 2 * 3}0,GM {n % 9}" for n in range(100)]
    Path("con.csv").write_text("\n".join(["Title,System,When,GM", *reversed(rows)]))
    run("packet", "con.csv", "-o", "con", "--parts", NOTICES)
    assert in_order(words("con/schedule.pdf"), *(f"Game {n:03}" for n in range(100)))
    assert all(sum(day in page for day in days) == 1 for page in texts("con/schedule.pdf"))
    assert (len(texts("con/signs.pdf")), len(texts("con/running-orders.pdf"))) == (100, 9)


def test_double_bookings_get_notes(run):
    Path("con.csv").write_text(
        "Title,GM,Time,Room,Players\n"
        "A,GM A,Sat 10am-2pm,Oak,Player A\n"
        "B,GM B & gm a,Saturday 13:00,Elm,Player B\n"
        "C,GM C,Sat 14:00-18:00,Oak,Player A\n"
        "D,TBD,Sat 22:00-02:00,Oak,GM D\n"
        "E,GM D,Sun 01:00,Oak,\n"
        "F,TBD,Sat 23:00,TBD,\n"
    )
    notes = [str(note) for note in generator.packet("con.csv", parts=["signs"]).notes if "twice" in note.message]
    assert [note.partition(". ")[0] for note in notes] == [
        'con.csv, line 5: "Oak" is booked twice at Sat 22:00-02:00: tables 4 and 5',
        'con.csv, line 2: "GM A" is booked twice at Sat 10am-2pm: tables 1 and 2',
        'con.csv, line 5: "GM D" is booked twice at Sat 22:00-02:00: tables 4 and 5',
    ]


@pytest.mark.parametrize(
    "slots",
    [
        ["9am", "10.30", "noon", "1:00", "14h", "1500", "7-11pm", "23:00"],
        ["Fri evening", "Sat morning", "Sat 13:00", "Sat afternoon", "Sun 9-1", "Mon 09:00", ""],
        ["Day 1 Slot 2", "Day 1 Slot 10", "Day 2 Slot 1"],
        ["30/1/2027 10:00", "31/1/2027 9:00", "1/2/2027 8:00"],
        ["1/31 10:00", "2/1 9:00", "2/2 8:00"],
        ["31 Dec 10:00", "Jan 1st 9:00"],
        ["Sat 9 Jan 10:00", "Sat 11:00", "Sun 10 Jan 9:00", "Sat 16 Jan 9:00"],
    ],
)
def test_time_order(slots):
    orders = [period.order for period in periods([EventTable.model_construct(slot=slot) for slot in slots[::-1]])]
    assert orders == sorted(set(orders), reverse=True)


@pytest.mark.parametrize(
    ("headings", "row", "wanted"),
    [
        ("Game;Rule set;Referee", "Vault;D20 RIFTS;GM A", {"title": "Vault", "game": "d20-rifts", "gm": "GM A"}),
        ("Game,DM's name", "cyborgs & wizards,GM A", {"game": "cyborgs-and-wizards", "gm": "GM A"}),
        ("Session,Start time,Length (hours)", "Vault,10,3.5", {"title": "Vault", "slot": "10:00–13:30"}),
        ("Event,Start,Duration", "Vault,7:00:00 PM,240", {"slot": "7:00 PM–11:00 pm"}),
        (
            "Your name,What game system are you running?,How many players?,Which slot would you like?",
            "GM A,X,1,Sat morning",
            {"gm": "GM A", "system": "X", "slot": "Sat morning", "players": [{}]},
        ),
        ("Name,Day,Slot", "Vault,2,B", {"title": "Vault", "slot": "Day 2 Slot B"}),
        ("Title,Start,End", "V,2027-01-09T10:00:00,2027-01-09T14:00:00", {"slot": "2027-01-09 10:00–14:00"}),
        ("Title,Location,Table #", "Vault,Hall,7.0", {"room": "Hall, Table 7", "number": 7}),
        ("Title,System,Level,GM", "Vault,D&amp;D,1-4,n/a", {"system": "D&D · Levels 1-4", "gm": None}),
        ("Title,System,Level,GM", "Vault,grcfcc,2nd,Nan", {"level": 2, "gm": "Nan"}),
        ("Title,Min players,# of Players", "Vault,2,up to five", {"players": [{}] * 5}),
        ("Title,Seats,Player 1,Player 2", "Vault,2,,Player B", {"players": [{"player": "Player B"}, {}]}),
        ("Title,Players", 'Vault,"A, Player; B, Player"', {"players": [{"player": f"{n}, Player"} for n in "AB"]}),
    ],
)
def test_columns_as_people_type_them(read, headings, row, wanted):
    (table,), _ = read(f"{headings}\n{row}\n")
    assert {name: table.get(name) for name in wanted} == wanted


def test_what_is_left_out_or_guessed_is_told(read):
    tables, notes = read(
        "Day,Time,Title,System,GM,Status,Cost\n"
        "Sat,10:00,One,Cyborg and Wizards,GM A,,5\n"
        ",12:00,Lunch,,,,\n"
        ",14:00,Two,X,GM A,Cancelled,\n"
        ",14:00,Three,X,GM A,,\n"
        "SUNDAY,,,,,,\n"
        "Day,Time,Title,System,GM,Status,Cost\n"
        ",9:00,Four,X,GM A,,\n"
    )
    slots = {table["title"]: table["slot"] for table in tables}
    assert slots == {"One": "Sat 10:00", "Three": "Sat 14:00", "Four": "SUNDAY 9:00"}
    for told in ('column "Cost"', "line 3: Left out", "line 4: Left out", "line 5 from", 'write "Cyborgs and Wizards"'):
        assert told in notes


def test_players_are_seated_or_named_in_a_note(read):
    tables, notes = read(
        "Title,Time,Seats\nVault,Sat 10:00,1\nVault,Sun 10:00,2\nTower,Sat 14:00,2\n",
        "Name,Game,When\nPlayer A,vault,Saturday 10am\nPlayer B,Vault,Sat\nPlayer C,Vault,\n"
        "Player D,Moat,\nPlayer E,3,\n",
    )
    assert list(map(names, tables)) == [["Player A", "Player B"], ["", ""], ["Player E", ""]]
    assert 'line 4: Did not seat Player C: "Vault" fits the schedule\'s lines 2, 3' in notes
    assert 'line 5: Did not seat Player D: no table fits "Moat"' in notes
    assert "2 players have signed up for 1 seat" in notes


@pytest.mark.parametrize(
    ("players", "seated"),
    [
        ('Name,Event #\nPlayer A,"R1, r3"', [1, 3]),
        ('Name,Game\nPlayer A,"Salt, Smoke, Tower"', [3, 4]),
        ('Name,Game\nPlayer A,"Moat; Tower"', [3]),
        ('Name,Game\nPlayer A,"Vault (Sun, 10am), R3: Tower - X with GM B"', [2, 3]),
        ("Name,Game\nPlayer A,Vault - Saturday morning", [1]),
        ("Name,Game,Day\nPlayer A,The Vault,Sun", [2]),
        ("Name,Game\nPlayer A,Tower 2\nPlayer A,Tower of Night\nPlayer A,Tower (Sun)\nPlayer A,R1 Tower", []),
        ("What is your name?,Saturday morning,Saturday afternoon game,Sun 10am\nPlayer A,Nothing,Tower,Vault", [2, 3]),
        ("Player,Game [Sat 10:00],Game [Sun 10:00]\nPlayer A,Vault,Vault", [1, 2]),
        ("Player,Game 1,Game 2\nPlayer A,R2,Tower", [2, 3]),
    ],
)
def test_tables_as_sign_up_forms_name_them(read, players, seated):
    tables, _ = read(
        "ID,Title,System,GM,When\nR1,Vault,X,GM A,2027-01-09 10:00\nR2,Vault,X,GM A,2027-01-10 10:00\n"
        'R3,Tower,X,GM B,2027-01-09 14:00\nR4,"Salt, Smoke",X,GM B,2027-01-10 14:00\n',
        players,
    )
    assert [number for number, table in enumerate(tables, 1) if "Player A" in names(table)] == seated


def test_a_form_with_a_column_for_each_slot_fills_the_sign_up_sheets(run):
    Path("con.csv").write_text("Title,GM\nSaturday morning (9-1),\nVault,GM A\nSaturday evening (7-11),\nVault,GM A\n")
    Path("form.csv").write_text("Your name,Sat morning,Sat evening\nPlayer A,Vault,Moat\nPlayer B,,Vault\n")
    said = run("check", "con.csv", "--names", "form.csv").out
    assert 'Did not seat Player A: no table fits "Moat Sat evening"' in said and "Left out" not in said
    run("packet", "con.csv", "--names", "form.csv", "-o", "con", "--parts", "signup", "--sides", "1")
    first, second = texts("con/paper.pdf")
    assert "Saturday morning (9-1)" in first and "Player A" in first and "Player B" not in first
    assert "Saturday evening (7-11)" in second and "Player B" in second and "Player A" not in second


def test_parts_of_the_day_find_tables_and_their_gms_get_no_seat(read):
    tables, notes = read(
        "Title,GM,Time\nVault,GM A,10am-1pm\nVault,GM A,2-6pm\nCancelled games,,\nVault,GM A,7-11pm\n",
        "Name,Game,When\nPlayer A,Vault,Evening\nPlayer B,Vault,Afternoon\nPlayer C,Vault,Morning\nGM A,Vault,2pm\n",
    )
    assert list(map(names, tables)) == [["Player C"], ["Player B"], ["Player A"]]
    assert "Did not seat GM A" in notes and "The tables under it still print" in notes


def test_those_who_cancelled_or_wait_get_no_seat(run):
    Path("con.csv").write_text(
        "Title,GM,Players\n"
        'One,GM A,"Player A, Player B (waitlist), Player C - cancelled"\n'
        'Two,GM A,"1. Player D\n2.\nWaitlist:\nPlayer E\nPlayer F"\n'
    )
    Path("players.csv").write_text(
        "Name,Game,Booking status,Waitlist?,Cancelled\n"
        "Player G,One,Paid,no,FALSE\nPlayer H,One,Refunded,,\nPlayer I,One,On waiting list,,\n"
        "Player J,Two,,2,\nPlayer K,Two,,,x\nPlayer L,Two,Waiting for payment,,\n"
    )
    said = run("packet", "con.csv", "--names", "players.csv", "-o", "con", "--parts", "running-orders").out
    page = words("con/running-orders.pdf")
    assert "Player A, Player G" in page and "Player D, Player L" in page and "2." not in page
    assert all(f"Player {letter}" in said and f"Player {letter}" not in page for letter in "BCEFHIJK")


def test_only_people_get_running_orders_and_their_contacts_stay_private(run):
    Path("con.csv").write_text(
        "Title,System,Time,GM,Players\n"
        'One,X,10:00,"GM A (+44 20 7946 0000), GM B","Player A <a@example.com>; Player B - (555) 555-0100; Open seat"\n'
        "Two,X,10:00,GM needed,b@example.com\n"
        'Three,d20 Rifts (revised edition),10:00,GM needed,\nFour,X,14:00,"C, GM",\n'
    )
    said = run("packet", "con.csv", "-o", "con", "--parts", "running-orders,signup").out
    assert "beside the names in line 2." in said and "twice" not in said and 'write "d20 Rifts"' in said
    orders = texts("con/running-orders.pdf")
    for page, gm in zip(orders, ("C, GM", "GM A", "GM B"), strict=True):
        assert f"Running order: {gm}" in page
    assert "Player A, Player B" in orders[1] and "b@example.com" in words("con/tables/02-paper.pdf")
    assert not any(text in words("con/tables/01-paper.pdf") for text in ("@", "555", "7946", "Open seat"))


def test_cancelled_tables_are_not_on_the_wall(run):
    Path("con.csv").write_text(
        "Title,GM,Status,Cancelled?\n"
        "One (cancelled),GM A,,\nTwo - CANCELED,GM A,,\nThree,GM A,GM cancelled,\nFour,GM A,,yes\n"
        "The Cancelled Wedding,GM A,Waitlist,no\n"
    )
    assert run("packet", "con.csv", "-o", "con", "--parts", "schedule").out.count("not going ahead") == 4
    wall = words("con/schedule.pdf")
    assert "The Cancelled Wedding" in wall and wall.count("GM A") == 1


def test_a_workbook_with_a_sheet_for_each_day_and_one_of_players(run):
    book = openpyxl.Workbook()
    book.active.append(["Remember the biscuits"])
    sheets = {
        "Sign-ups": [["First name", "Last name", "Table"], ["Player", "A", 2]],
        "GMs": [["Name", "Saturday"], ["GM A", "Vault"]],
        "Saturday": [["Table", "Title", "GM", "Time"], [1, "Vault", "GM A", "10:00"]],
        "Sunday": [["Table", "Title", "GM", "Time"], [2, "Tower", "GM A", "10:00"]],
    }
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save("con.xlsx")
    event, notes = generator.read_schedule("con.xlsx")
    assert [(table["slot"], names(table)[0]) for table in event["tables"]] == [
        ("Saturday 10:00", ""),
        ("Sunday 10:00", "Player A"),
    ]
    assert any('Left out the sheet "Sheet"' in note.message for note in notes)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Name,Cost\nRope,5", "line 1: This is not a schedule"),
        ("Title,GM\n", "line 1: This schedule has no tables"),
        ("Title,GM,GM\nA,B,C", 'line 1: The heading "GM" is repeated'),
        ("Title,Seats\nA,40", 'line 2: A table cannot have "40" seats'),
        ("Title,Players\nA,6-Mar", 'line 2: "6-Mar" is neither'),
        ("Title,Date\nA,46396", "line 2: The date"),
        ("Title,GM\nA,#REF!", "line 2: The GM here is the error"),
        ("Title,GM\nA,B\nA\U0010fffd,C", "line 3: No installed font"),
        ("Title,GM\nA,B,C", "line 2: This row has more cells"),
        ("Game,GM,Level\ngrcfcc,GM A,99", "line 2: "),
        ("Title,GM\n" + "A,B\n" * 201, "line 202: Too many tables"),
    ],
    ids=lambda text: text[:30],
)
def test_bad_input_is_refused_at_its_line(run, text, message):
    Path("con.csv").write_text(text, "utf-8")
    assert f"con.csv, {message}" in run("packet", "con.csv", "-o", "con", code=2).err
    assert not Path("con").exists()


def test_check_still_takes_spells_for_cards(run):
    Path("spells.csv").write_text("Name,Level,Time,Duration,Description\nLight,1,1 action,1 hour,It glows.\n")
    assert "(read as cards)" in run("check", "spells.csv").out
