"""Portraits show what was rolled, stay put, and give way to the user's own picture."""

import random
import re
from dataclasses import replace
from pathlib import Path

import pytest
from drawing import Box, Dots
from PIL import Image, ImageChops
from proofs import GAMES, document, game

import generator
from generator.portraits import roll_portrait
from generator.resources import TEMPLATES

RED = (255, 0, 0)
FRAME = (34, 25, 111, 114)  # the portrait's, on a sheet


def face(page):
    return page.render(scale=1).to_pil().convert("RGB").crop(FRAME)


def faces(own, characters):
    return [face(page) for page in document(generator.sheets(own, characters, paper="letter"))]


def differ(first, second):
    return sum(ImageChops.difference(first, second).convert("L").histogram()[60:]) > 40


@pytest.mark.parametrize("name", GAMES)
def test_no_two_characters_look_alike(name):
    party = generator.roll_characters(game(name), 6, seed="faces")
    own = [faces(game(name), [each])[0] for each in party]

    assert all(differ(first, second) for index, first in enumerate(own) for second in own[:index])


def test_a_face_follows_what_was_rolled_but_not_a_name_or_a_level():
    own = game("cyborgs-and-wizards")
    (one,), (other,) = (
        generator.roll_characters(own, seed="a", pins={"system": system})
        for system in ("Jump Jets", "Hydraulic Joints")
    )
    older = replace(generator.level_up(one)[0], values=generator.level_up(one)[0].values | {"name": "Tin"})
    first, second, third = (faces(own, [each])[0] for each in (one, other, older))

    assert differ(first, second) and not differ(first, third)


def test_every_part_changes_the_picture_and_ours_are_documented():
    own = game("d20-rifts")
    (one,) = generator.roll_characters(own, seed="a")
    names = re.findall(
        r"(?m)^  ([\w-]+):(?: &\w+| \{.*)?$", (TEMPLATES / "portraits/parts.yaml").read_text().partition("parts:")[2]
    )
    base = "hair-no-hair-1 face-calm moustache-1 glasses"
    texts = [base, *(f"{name} {base}" for name in names if name != "fur")]
    plain, *others = faces(own, [replace(one, values=one.values | {"portrait": text}) for text in texts])
    manual = (Path(__file__).parents[1] / "docs/format.md").read_text(encoding="utf-8")

    assert len(others) == len(texts) - 1 > 35
    assert [text for text, each in zip(texts[1:], others, strict=True) if not differ(plain, each)] == []
    assert [name for name in names if not re.search(rf" {name}[, ]", manual)] == []


def test_a_hat_gets_hair_that_suits_it_and_one_layer_holds_one_part():
    for seed in range(200):
        dice = random.Random(seed)
        parts = roll_portrait("hood top-hat visor lens", lambda _, dice=dice: dice.random()).parts

        assert {"hood", "visor", "top-hat", "lens"} & set(parts) == {"hood", "visor"}
        assert {"hair-no-hair-1", "hair-no-hair-2"} & set(parts)


def saved_with(run, portrait):
    run("characters", "--seed", "a", "-o", "hero.yaml")
    text = Path("hero.yaml").read_text(encoding="utf-8")
    Path("hero.yaml").write_text(
        text.replace("  values:\n", f"  values:\n    portrait: {portrait}\n"), encoding="utf-8"
    )
    Image.new("RGB", (400, 300), RED).save("face.png")


def has_red(page):
    return Dots(page, scale=1).share(Box(0, 0, *page.get_size()), RED) > 0.001


def test_an_own_picture_is_on_the_sheet_tent_and_pick_list_and_the_packet_keeps_it(run):
    saved_with(run, "face.png")
    tables = "- {id: a, spares: 0, players: [{character: hero.yaml}]}\n- {after: a, level: 2, spares: 0}\n"
    Path("event.yaml").write_text(f"format: 1\nparts: [picklist, sheets, tents]\nsides: 1\ntables:\n{tables}")
    run("packet", "event.yaml", "-o", "out")
    Path("face.png").unlink()
    Path("out/paper.pdf").unlink()

    assert "Nothing on paper has changed" in run("packet", "out/event.yaml").out
    assert list(map(has_red, [*document("out/paper.pdf"), *document("out/cardstock.pdf")])) == [True] * 6


def test_a_spreadsheets_portrait_column_is_a_picture(run):
    Image.new("RGB", (300, 400), RED).save("bo.png")
    Path("party.csv").write_text("Name,Class,Picture\nBo,Wizard,bo.png\nAl,Wizard,\n")

    for options in ((), ("-g", "cyborgs-and-wizards")):
        run("sheet", "party.csv", "-o", "out.pdf", *options)
        assert list(map(has_red, document("out.pdf"))) == [True, False]


@pytest.mark.parametrize(
    ("portrait", "said"), [("gone.png", "no picture"), ("scarf top-hatt", 'mean "top-hat"'), ("../x.png", "outside")]
)
def test_a_portrait_that_cannot_be_found_is_explained(run, portrait, said):
    saved_with(run, portrait)

    assert said in run("sheet", "hero.yaml", code=2).err


def test_a_description_in_a_saved_character_is_kept_as_a_note(run):
    saved_with(run, "Tall and grim")

    assert "stays in the file" in run("sheet", "hero.yaml").out


def test_house_rules_with_a_recipe_of_their_own_do_not_inherit_the_portrait(run):
    Path("base").mkdir()
    recipe = "character: [{write: {name: Al}}, {pick: kind, from: [{name: Monk, portrait: hood}]}]\n"
    Path("base/game.yaml").write_text(f"format: 1\ntitle: T\n{recipe}sheet: {{portrait: <kind.portrait>}}\n")
    Path("game.yaml").write_text("format: 1\nextends: ./base\ncharacter: [{write: {name: Bo}}]\n")

    assert "1 page" in run("characters", "-g", ".").out


def test_check_finds_a_misspelt_part_in_a_rare_row(run):
    rows = "    1-99: {name: Usual, portrait: hood}\n    100: {name: Rare, portrait: hoood}\n"
    recipe = "character: [{write: {name: Bo}}, {pick: kind, from: kinds}]\nsheet: {portrait: <kind.portrait>}\n"
    Path("game.yaml").write_text(f"format: 1\ntitle: T\ntables:\n  kinds:\n    roll: d100\n{rows}{recipe}")

    assert re.search(r'line 7: .*"hoood".*mean "hood"', run("check", ".", code=2).err)
