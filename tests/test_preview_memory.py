"""A preview that reuses earlier work shows just what a fresh one would."""

import random
from io import BytesIO

from packets import editing
from PIL import Image

import generator
from generator.web.messages import PREVIEW, Ticket
from generator.web.uploads import Uploads
from generator.web.worker import fill

EDITS = {
    "event's title": ("event.yaml", lambda event: event.update(title="Gloom Con")),
    "one side": ("event.yaml", lambda event: event.update(sides=1)),
    "parts": ("event.yaml", lambda event: event.update(parts=["with-rolls", "with-map"])),
    "table's title": ("event.yaml", lambda event: event["tables"][0].update(title="The Wet Stair")),
    "player": ("event.yaml", lambda event: event["tables"][0]["players"][1].update(player="Seat Two")),
    "character": ("characters/01-1.yaml", lambda saved: saved[0]["values"].update(name="Oda Quill")),
    "bond": ("bonds.yaml", lambda saved: saved["bonds"]["characters/01-2.yaml"].update(text="You share a cough.")),
    "scene": ("adventures/01.yaml", lambda saved: saved["adventure"]["scenes"][1].update(name="Wet Stair")),
    "map": ("adventures/01.yaml", lambda saved: saved.update(seed="another")),
    "haul": ("hauls/01.yaml", lambda saved: saved["hauls"][0].update(name="Damp Sock")),
}


def table(folder):
    packet = generator.packet(folder, only="1", preview=True)
    return [page for printout in packet.printouts.values() for page in printout.pages], packet.notes


def looks(pages, notes):
    return [(page.checksum, page.bookmarks) for page in pages], notes


def test_each_edit_shows_as_it_would_afresh(tmp_path):
    generator.packet(players=2, seed="memory", short_adventures=True).save(tmp_path)
    memory, edits = generator.PreviewMemory(), list(EDITS.items())
    random.Random(7).shuffle(edits)
    with memory.in_use():
        before = table(tmp_path)
    for name, (file, edit) in edits:
        with editing(tmp_path / file) as data:
            edit(data)
        with memory.in_use():
            after = table(tmp_path)
        assert looks(*before) != looks(*after) == looks(*table(tmp_path)), name
        before = after
    with memory.in_use():
        again, _ = table(tmp_path)
    reused = {id(page.content) for page in again} & {id(page.content) for page in before[0]}
    assert len(reused) > len(again) / 2


def test_a_note_goes_with_its_cause():
    game, memory = generator.load_game(), generator.PreviewMemory()
    with memory.in_use():
        assert generator.cards(game, [generator.Card("Rat")], back="Mine", layout="fronts").notes
    with memory.in_use():
        assert not generator.cards(game, [generator.Card("Rat")], layout="fronts").notes


def test_a_handout_that_is_replaced_under_its_name_is_shown_anew(tmp_path):
    def preview(color):
        Image.new("RGB", (60, 80), color).save(png := BytesIO(), "PNG")
        form = {"seed": ["a"], "table": ["1"], "t1.game": ["another"], "t1.system": ["Chess"], "t1.players": ["1"]}
        form |= {"files": [Uploads(tmp_path).keep({"map.png": png.getvalue()})], "part": ["handouts"]}
        form |= {"t1.handouts": ["map.png"]}
        (folder := tmp_path / "job").mkdir(exist_ok=True)
        outcome = fill(Ticket("event", PREVIEW, form, folder, tmp_path, None), lambda _: None)
        assert "dpi" in " ".join(outcome.view["notes"])
        return Image.open(BytesIO(outcome.picture)).resize((3, 3)).getpixel((1, 1))

    assert [max(range(3), key=preview(color).__getitem__) for color in ("red", "red", "blue")] == [0, 0, 2]
    assert len(list(tmp_path.glob("preview-*"))) == 1
