"""Edits to an event, one after another as the page sends them, with no browser."""

import random
from io import BytesIO
from itertools import count
from zipfile import ZipFile

import pytest
from PIL import Image, ImageChops, ImageStat
from proofs import document, texts

from generator.web.messages import PREVIEW, Ticket
from generator.web.uploads import Uploads
from generator.web.worker import fill

WIZARDS, OLD_SCHOOL = "cyborgs-and-wizards", "grcfcc"
SMALL = {"seed": "s", "players": "2", "short": "yes", "t1.spares": "1", "t1.hauls": "1"}


class Draft:
    def __init__(self, folder, fields):
        self.folder, self.form, self.jobs = folder, {}, count()
        self.edit(fields)

    def send(self, action):
        (job := self.folder / f"job-{next(self.jobs)}").mkdir()
        form = {name: list(values) for name, values in self.form.items()}
        outcome = fill(Ticket("event", action, form, job, self.folder, None), lambda _: None)
        assert not outcome.failure and not outcome.problems
        return outcome

    def edit(self, fields):
        self.form |= {name: [text] if isinstance(text, str) else text for name, text in fields.items()}
        self.shown = self.send(PREVIEW)
        self.form = self.shown.form

    def add(self, purpose, files):
        self.edit({"incoming": f"{Uploads(self.folder).keep(files)} {purpose}"})

    def names(self):
        return [row["name"] for table in self.shown.view["rolled"].values() for row in table["rows"].values()]

    def download(self):
        self.made = self.send("zip")
        self.form = {
            name: values for name, values in (self.form | self.made.changes | self.made.lasting).items() if values
        }
        with ZipFile(self.made.downloads[0].path) as archive:
            return {name.partition("/")[2]: archive.read(name) for name in archive.namelist()}


def picture(color):
    Image.new("RGB", (60, 80), color).save(png := BytesIO(), "PNG")
    return png.getvalue()


@pytest.mark.parametrize("link", ["", "same_as 1", "after 1"])
def test_a_printed_table_that_changes_its_game_and_back_has_nothing_to_reprint(tmp_path, link):
    draft = Draft(tmp_path, SMALL | {"tables": "2", "parts": "signup,sheets,spares", "t1.system": "Chess"})
    draft.edit({"t2.link": link, "t2.level": "", "t2.spares": "", "t2.hauls": ""})
    draft.edit({"t1.s1.edit.name": "Old Tin", "do": "reroll 1.2"})
    before, names = draft.download(), draft.names()
    for game in random.Random(link).sample([OLD_SCHOOL, "another", "d20-rifts"], 2):
        draft.edit({"t1.game": game})
        assert "Old Tin" not in draft.names()
    draft.edit({"t1.game": WIZARDS})
    assert draft.names() == names
    after = draft.download()
    assert texts(after["paper.pdf"]) == texts(before["paper.pdf"])
    assert after.keys() == before.keys() and after["characters/01-1.yaml"] == before["characters/01-1.yaml"]


def test_each_game_of_a_table_keeps_its_own_edits_and_files(tmp_path):
    draft = Draft(tmp_path, SMALL | {"t1.system": "Chess"})
    draft.edit({"t1.game": OLD_SCHOOL})
    assert (draft.form["t1.adventure"], draft.form["t1.s1.character"]) == (["short"], ["characters/01-1.yaml"])
    draft.edit({"t1.s1.edit.name": "Old Tin"})
    draft.edit({"t1.game": "another"})
    draft.add("t1.spare", {"Pawn.png": picture("blue")})
    draft.edit({"t1.level": "2"})
    draft.add("t1.s1.character", {"Rook.png": picture("red")})
    draft.edit({"t1.game": WIZARDS})
    draft.edit({"t1.s1.edit.name": "New Tin"})
    for game, name in [(OLD_SCHOOL, "Old Tin"), ("another", "Rook"), (WIZARDS, "New Tin")]:
        draft.edit({"t1.game": game})
        assert draft.names()[0] == name


@pytest.mark.parametrize(
    ("second", "color"), [({"note.md"}, 0), ({"note.md", "seal.png"}, 2), ({"b.md", "seal.png"}, 2)]
)
def test_a_second_note_shows_its_own_picture_or_else_the_one_that_is_there(tmp_path, second, color):
    draft = Draft(tmp_path, {"players": "1", "t1.game": "another", "t1.system": "Chess", "sides": "1"})
    draft.add("t1.handouts", {"note.md": b"One ![](seal.png)", "seal.png": picture("red")})
    draft.add("t1.handouts", {name: picture("blue") if "png" in name else b"Two ![](seal.png)" for name in second})
    for page, channel in [("1", 0), ("2", color)]:
        draft.edit({"page": page})
        sums = ImageStat.Stat(Image.open(BytesIO(draft.shown.picture))).sum
        assert sums[channel] > 1.002 * sums[1] and draft.shown.view["pages"] == 2


def test_a_note_never_shows_another_tables_picture_and_takes_one_that_comes_later(tmp_path):
    def color_of(table):
        draft.edit({"show": table, "part": "handouts"})
        assert draft.shown.view["pages"] == 1
        red, green, blue = ImageStat.Stat(Image.open(BytesIO(draft.shown.picture))).sum
        return "red" if red > 1.002 * green else "blue" if blue > 1.002 * green else ""

    tables = {f"t{n}.{name}": text for n in "12" for name, text in {"game": "another", "system": "Chess"}.items()}
    draft = Draft(tmp_path, {"players": "1", "tables": "2"} | tables)
    draft.add("t1.handouts", {"map.png": picture("red")})
    draft.add("t2.handouts", {"note.md": b"Go here. ![](map.png)"})
    assert color_of("2") == "" and "Left out the picture" in draft.shown.view["notes"][0]
    for color in ("red", "blue"):
        draft.add("t2.handouts", {"map.png": picture(color)})
        assert (color_of("1"), color_of("2")) == ("red", color)
    assert list(draft.shown.view["handouts"].values()).count("note.md (2)") == 0


def test_a_link_or_a_number_of_players_that_is_taken_back_leaves_nothing_to_reprint(tmp_path):
    draft = Draft(
        tmp_path,
        SMALL
        | {"tables": "2", "players": "3", "t2.game": OLD_SCHOOL, "t2.level": "2", "parts": "signup,sheets,spares"},
    )
    draft.edit({"t2.s1.edit.name": "Old Tin"})
    before, names = draft.download(), draft.names()
    for link in ("same_as 1", "after 1"):
        draft.edit({"t2.link": link})
        assert draft.names().count(names[0]) == 2 and "Old Tin" not in draft.names()
    for fields in ({"t2.link": ""}, {"t1.players": "2"}, {"t1.players": "3"}):
        draft.edit(fields)
    assert draft.names() == names
    after = draft.download()
    assert after.keys() == before.keys() and after["bonds.yaml"].startswith(before["bonds.yaml"])


def test_a_level_that_is_typed_under_the_wrong_game_reaches_the_right_one(tmp_path):
    draft = Draft(tmp_path, SMALL | {"parts": "signup"})
    draft.edit({"t1.s1.edit.name": "Old Tin"})
    for fields in ({"t1.game": OLD_SCHOOL}, {"t1.level": "3"}, {"t1.game": WIZARDS}):
        draft.edit(fields)
    rows = draft.shown.view["rolled"]["1"]["rows"]
    assert rows["1"]["name"] == "Old Tin" and all("Level 3" in rows[seat]["about"] for seat in ("1", "2", "spare-1"))


def test_each_part_in_the_menu_is_a_page_of_the_download(tmp_path):
    draft = Draft(tmp_path, SMALL | {"short": "", "t1.spares": "3", "with": ["rolls", "map"], "without": "reference"})
    draft.add("t1.handouts", {"map.png": picture("red")})
    assert draft.form["part"] == ["handouts"]
    files = draft.download()
    pdf = document(files["paper.pdf"])
    pages = [page.render(scale=110 / 72).to_pil().convert("L").resize((60, 80), Image.BOX) for page in pdf]

    def place_of(part, page):
        draft.edit({"part": part, "page": page})
        shown = Image.open(BytesIO(draft.shown.picture)).convert("L").resize((60, 80), Image.BOX)
        gaps = [sum(ImageChops.difference(shown, page).tobytes()) / 4800 for page in pages]
        assert min(gaps) < 2, part
        return gaps.index(min(gaps))

    *menu, last = draft.shown.view["part_menu"]
    assert "reference" not in menu and len({place_of(part, "1") for part in menu}) == len(menu) == 11
    assert place_of("sheets", "2") == place_of("sheets", "1") + 1  # its back has the rolls
    assert (place_of(last, "7"), draft.shown.view["pages"]) == (6, len(pdf))
    draft.edit({"part": "signup"})
    assert draft.shown.view["pages"] == 1
    draft.edit({"stock": "cardstock"})
    assert draft.shown.view["pages"] == len(document(files["cardstock.pdf"]))


def test_a_download_gives_the_notes_that_no_preview_showed(tmp_path):
    draft = Draft(tmp_path, SMALL | {"tables": "2", "parts": "signup,handouts"})
    draft.add("t2.handouts", {"map.png": picture("red")})
    draft.edit({"show": "1"})
    assert not draft.shown.view["notes"]
    draft.download()
    (note,) = draft.made.notes
    assert "map.png" in note and "dpi" in note and str(tmp_path) not in note


def test_an_edit_that_rolls_nothing_stores_one_file(tmp_path):
    draft = Draft(tmp_path, SMALL)
    assert draft.shown.has_new_files
    before = set(tmp_path.glob("*/**/*.*"))
    draft.edit({"t1.s1.player": "Player A"})
    new = set(tmp_path.glob("*/**/*.*")) - before
    assert [path.name for path in new if not path.relative_to(tmp_path).parts[0].startswith("preview-")] == [
        "printed.json"
    ]
    assert not draft.shown.has_new_files
