"""Draw the README's pictures from real output."""

from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

import generator

GAP, DESK = 18, "#dcdce2"


def spread(name: str, pages: list[tuple[generator.Printout, int]], dpi: int) -> None:
    pictures = [Image.open(BytesIO(printout.picture(page, dpi))) for printout, page in pages]
    width, height = pictures[0].size
    desk = Image.new("RGB", (len(pictures) * (width + GAP) - GAP, height), DESK)
    for index, picture in enumerate(pictures):
        desk.paste(picture, (index * (width + GAP), 0))
    ImageOps.expand(desk, GAP, DESK).quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2).save(
        Path(__file__).with_name(name), optimize=True
    )


def sheet(game: generator.Game, **pins: str) -> generator.Printout:
    return generator.sheets(game, generator.roll_characters(game, seed="readme", pins=pins), paper="letter")


cyborgs, wasteland, border = map(generator.load_game, ("cyborgs-and-wizards", "grcfcc", "d20-rifts"))
story = generator.adventure(cyborgs, seed="readme", paper="letter")
spread(
    "packet.png", [(sheet(cyborgs, study="Dabbler"), 0), (generator.cards(cyborgs, paper="letter"), 0), (story, 0)], 72
)
spread(
    "games.png",
    [(sheet(wasteland, type="Mutant"), 0), (sheet(border), 0), (generator.rules(cyborgs, paper="letter"), 0)],
    72,
)
