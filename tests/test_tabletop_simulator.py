"""Sheets for Tabletop Simulator, cut up by the numbers that the advice gives."""

import io
import re
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

RED, BLUE, WHITE = (160, 0, 0), (0, 0, 160), (255, 255, 255)


def save(run, rows, *options):
    """Each row is a name, a group, a colour and a count. The width, height and number of each sheet."""
    lines = [f'{name},{group},"rgb{color}",{count}' for name, group, color, count in rows]
    Path("deck.csv").write_text("\n".join(["Name,Group,Color,Count", *lines]), encoding="utf-8")
    said = run("cards", "deck.csv", "--service", "tts", *options).out
    return said, [tuple(map(int, found)) for found in re.findall(r"Width (\d+), Height (\d+), Number (\d+)", said)]


def cut(path, columns=1, rows=1):
    sheet = Image.open(io.BytesIO(Path(path).read_bytes()))
    assert sheet.mode == "RGB" and sheet.width % columns == sheet.height % rows == 0
    width, height = sheet.width // columns, sheet.height // rows
    corners = [(column * width, row * height) for row in range(rows) for column in range(columns)]
    return [sheet.crop((x, y, x + width, y + height)) for x, y in corners]


def ink(card):
    """Which of the two colours it has, or white."""
    colors = {color for _, color in card.getcolors(10**6)}
    return next(color for color in (RED, BLUE, WHITE) if color in colors)


def are_alike(one, other):
    return max(ImageStat.Stat(ImageChops.difference(one, other)).mean) < 0.5


def test_one_back_is_one_picture_and_the_hidden_face(run):
    said, [(columns, rows, number)] = save(run, [("Ember", "Fire", RED, 7)])
    assert number == 7 and "Unique Backs off" in said and "bleed" not in said
    faces, (back,) = cut("output/deck-cards-001-front.png", columns, rows), cut("output/deck-cards-001-back.png")
    assert 4090 <= back.width * columns <= 4096
    assert back.width / back.height == pytest.approx(63 / 88, abs=0.002)
    assert all(are_alike(face, faces[0]) for face in faces[:7])
    assert are_alike(faces[-1], back) and not are_alike(faces[0], back)
    frame = ImageChops.invert(faces[0]).getbbox()
    assert frame[0] / back.width * 63 == pytest.approx(3.3, abs=0.1)  # with bleed it would be twice as far in


def test_backs_that_differ_are_each_in_their_fronts_place(run):
    deck = [("Ember", "Fire", RED, 1), ("Sleet", "Ice", BLUE, 2), ("Ash", "Fire", RED, 1)]
    said, [(columns, rows, number)] = save(run, deck, "--size", "mini", "-o", "deck.png")
    assert number == 4 and "Unique Backs on" in said
    faces, backs = (cut(f"deck-001-{side}.png", columns, rows) for side in ("front", "back"))
    for cards in (faces, backs):
        assert list(map(ink, cards[:-1])) == [RED, BLUE, BLUE, RED, *[WHITE] * (len(cards) - 5)]
    assert are_alike(backs[0], backs[3]) and not are_alike(faces[0], faces[3])
    assert ink(faces[-1]) == WHITE and ImageChops.invert(faces[-1]).getbbox()  # a back, but neither group's


def test_a_large_deck_has_several_sheets_which_a_smaller_one_replaces(run):
    _, sheets = save(run, [("Ember", "Fire", RED, 70)], "-o", "deck.png")
    assert [number for _, _, number in sheets] == [35, 35]
    assert len(list(Path().glob("*.png"))) == 4
    assert save(run, [("Ember", "Fire", RED, 69)], "-o", "deck.png")[1] == [(10, 7, 69)]
    assert {path.name for path in Path().glob("*.png")} == {"deck-001-front.png", "deck-001-back.png"}


@pytest.mark.parametrize(("options", "remedy"), [("--box", "Leave out --box"), ("-o a.pdf", "End the name in .png")])
def test_options_that_make_no_sense_are_refused(run, options, remedy):
    assert remedy in run("cards", "--names", "Slay", "--service", "tts", *options.split(), code=2).err
    assert not list(Path().iterdir())
