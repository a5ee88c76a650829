"""Each kind of page looks as it did. After a change that is meant, run `pytest --refresh-pictures` and look."""

from functools import reduce
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter
from specimens import page

PICTURES = Path(__file__).parent / "pictures"
PAGES = {
    "sheet-cyborgs-and-wizards": ("paper", "ENDURANCE ASTRAL"),
    "sheet-grcfcc": ("grcfcc", 0),
    "sheet-d20-rifts": ("d20-rifts", 0),
    "sheet-back": ("paper", "WHAT YOU DO BEST"),
    "sheet-mono": ("mono", 0),
    "sheets-compact": ("compact", 0),
    "rules": ("paper", "THE IDEA"),
    "long-table": ("long-table", 1),
    "loot": ("paper", "Loot tables"),
    "adventure": ("paper", "1/4"),
    "sign-up": ("paper", "Sign-up sheet"),
    "pick-list": ("paper", "Pick a character"),
    "roster": ("paper", "Roster"),
    "job-ticket": ("job-ticket", 0),
    "tents": ("cardstock", 0),
    "markers": ("cardstock", "The Opposition"),
    "loot-cards": ("cardstock", "Carried by"),
    "card-fronts": ("deck", 0),
    "card-backs": ("deck", 1),
    "card-templates": ("templated", 0),
    "card-text-backs": ("templated", 1),
    "tuck-box": ("deck-box", 0),
    "calibration": ("calibration", 0),
}
TOLERANCE = 24  # of 255, in any channel of any dot, once both pictures are blurred
STRAY_DOTS = 3  # a glyph may land on the other side of a dot


def small_picture(of):
    """48 dpi. Drawing it larger and averaging leaves little of the renderer's own anti-aliasing."""
    return of.render(scale=2).to_pil().convert("RGB").reduce(3)


def changes(old, new):
    """White wherever the two differ by more than anti-aliasing could."""
    difference = ImageChops.difference(*(each.filter(ImageFilter.GaussianBlur(1)) for each in (old, new)))
    return reduce(ImageChops.lighter, difference.split()).point(lambda value: 255 * (value > TOLERANCE))


@pytest.mark.parametrize("name", PAGES)
def test_a_page_looks_like_its_picture(name, request, tmp_path):
    path, new = PICTURES / f"{name}.png", small_picture(page(*PAGES[name]))
    old = Image.open(path).convert("RGB") if path.exists() else Image.new("RGB", (1, 1))
    changed = changes(old, new) if old.size == new.size else Image.new("L", new.size, 255)
    if changed.histogram()[255] <= STRAY_DOTS:
        return  # so a refresh rewrites only the pictures that changed
    if request.config.getoption("--refresh-pictures"):
        new.quantize(64, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(path, optimize=True)
        return
    new.save(new_path := tmp_path / f"{name}-new.png")
    faded = Image.blend(new, Image.new("RGB", new.size, "white"), 0.7)
    faded.paste("red", mask=changed)
    faded.save(difference_path := tmp_path / f"{name}-difference.png")
    pytest.fail(
        f"{name} has changed in {changed.histogram()[255]} dots.\n"
        f"Expected: {path}\nNew: {new_path}\nDifference: {difference_path}\n"
        "If that is meant, run: pytest tests/test_pictures.py --refresh-pictures",
        pytrace=False,
    )


def test_every_picture_is_of_a_page():
    assert {path.stem for path in PICTURES.iterdir() if path.suffix == ".png"} == set(PAGES)


def test_the_tolerance_passes_other_anti_aliasing_and_catches_one_short_line():
    rules = page(*PAGES["rules"])
    usual = small_picture(rules)
    jagged = rules.render(scale=4, no_smoothtext=True, no_smoothpath=True).to_pil().convert("RGB").reduce(6)
    marked = usual.copy()
    ImageDraw.Draw(marked).line([(4, 100), (4, 106)], "black")

    assert jagged != usual
    assert not changes(usual, jagged).getbbox()
    assert changes(usual, marked).histogram()[255] > STRAY_DOTS
