"""Games and card files read a colour alike."""

import pytest

import generator
from generator.colors import read_color


@pytest.mark.parametrize(
    ("typed", "color"),
    [("Dark Red", "#8b0000"), ("1C6B57", "#1c6b57"), ("#257", "#225577"), ("rgb(300, 0, 16)", "#ff0010")],
)
def test_a_colour_is_the_same_in_a_game_and_in_a_card_file(tmp_path, typed, color):
    (path := tmp_path / "a.csv").write_text(f'Name,Colour\nA,"{typed}"\n')
    assert read_color(typed) == color
    assert generator.read_cards([path]).cards[0].color == color
