"""The samples in stored/ open with the right values, however an editor saved them."""

import re
import shutil
from pathlib import Path

import pytest
from proofs import texts

import generator

STORED = Path(__file__).parent / "stored"
_KEY = re.compile(r'(?m)(?:^[ -]*|[{,] ?)"?[A-Za-z_]+"?(?=:\s)')


def upper_keys(text):
    head, _, rest = text.partition("\n")
    return f"{head.upper()}\n{rest}" if head.startswith("roll,") else _KEY.sub(lambda key: key[0].upper(), text)


def stray_spaces(text):
    return "\n" + text.replace(": ", " :  ").replace("\n", "  \n\n").replace("roll,name,", "roll , name ,")


SAVED = {
    "as it is": str.encode,
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "Windows": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "stray spaces": lambda text: stray_spaces(text).encode(),
    "upper-case keys": lambda text: upper_keys(text).encode(),
}


@pytest.fixture(autouse=True, params=SAVED)
def resaved(request, run):
    shutil.copytree(STORED, Path(), dirs_exist_ok=True)
    for path in Path().rglob("*.*"):
        if path.suffix == ".pdf":
            continue
        path.write_bytes(SAVED[request.param](path.read_text("utf-8")))


def rows(game, table):
    return [(entry.span, *entry.row.values()) for entry in game.tables[table].entries]


def test_game():
    game = generator.load_game("game")
    assert (game.title, game.levels, game.spec.look.frame) == ("Lantern Café", range(1, 4), "box")
    assert rows(game, "shifts") == [("1–4", "Dusk", 2), ("5–6", "Midnight", 5)]
    assert rows(game, "tools")[1] == ("4–5", "Crème jug", 12, "Ghosts cannot cross spilt cream.")
    (character,) = generator.roll_characters(game, seed="1", level=2)
    assert (character.name, character["nerve"]["score"], character["candles"], character["calm"]) == ("Ivo", 7, 4, 6)


def test_house_rules():
    game = generator.load_game("house-rules")
    assert (game.title, game.labels["player"]) == ("Thursday’s rules", "Spieler")
    assert list(generator.odds("ranged_attack", game)) == list(range(2, 11))
    assert rows(game, "snacks") == [("1", "Crisps"), ("2", "Éclairs")]
    assert "weapons" in game.tables


@pytest.mark.parametrize(
    ("name", "count", "level", "candles"), [("character.yaml", 1, 2, 4), ("characters.json", 2, 1, 3)]
)
def test_characters(name, count, level, candles):
    first, *_ = characters = generator.load_characters(name)
    assert (len(characters), first.name, first.seed, first.level) == (count, "Ivo", "1", level)
    assert (first["nerve"], first["shift"]) == ({"score": 7, "bonus": 0}, {"name": "Dusk", "pay": 2})
    assert [(item["name"], item["cost"]) for item in first["kit"]] == [("Crème jug", 12), ("Mop", 2)]
    assert (first.rolls[0].formula, first.rolls[0].dice) == ("3d6", (1, 5, 1))
    assert generator.level_up(first)[0]["candles"] == candles + 1


@pytest.mark.parametrize("name", ["event.yaml", "packet/event.yaml"])
def test_event(name):
    packet = generator.packet(name)
    event, (table,) = packet.event, packet.tables
    assert (event.title, event.seed, event.paper, event.ink, event.sides) == ("Café Con", "007", "a4", "mono", 1)
    assert (table.spec.slot, table.spec.gm, table.level) == ("Saturday 19:30", "Noël", 2)
    assert [chair.file.changed for chair in table.seats] == [not event.packet, not event.packet, False]
    sheets = texts(packet.printouts["paper.pdf"])
    wanted = [("First seat", "Zoë", "Dusk"), ("Second seat", "Renée", "Midnight"), ("Third seat", "Ivo", "Crème jug")]
    for sheet, words in zip(sheets, wanted, strict=True):
        assert [word for word in words if word.casefold() not in sheet.casefold()] == []


def test_printer_settings(monkeypatch):
    monkeypatch.setenv("RUINPRESS_CONFIG", "settings")
    settings = generator.load_settings()
    assert (settings.paper, settings.right, settings.down) == ("a4", 1.5, -0.5)
