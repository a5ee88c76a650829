"""The two example games that were written from the manual alone, against their own rules."""

import re
from fractions import Fraction
from pathlib import Path

from proofs import assert_printable, game, texts

import generator
from generator import show

EXAMPLES = Path(__file__).parents[1] / "docs" / "examples"


def test_low_water():
    water = game(EXAMPLES / "low-water")
    for one in generator.roll_characters(water, 40, seed="canal"):
        before = {name: one[name]["score"] for name in ("Heave", "Footing", "Nerve")}
        for scar in one["scars"]:
            before[scar["ability"]] -= int(scar["change"])
        assert before[one["trade"]["favourite"]] == max(before.values()) or {3, 18} & {one[n]["score"] for n in before}
        assert one["load"] == sum(Fraction(str(item.get("pounds") or 0)) for item in one["pack"])
    packet = generator.packet(water, players=1, seed="canal", parts=["sheets", "cards"])
    paper, stock = (" ".join(texts(packet.printouts[name])) for name in ("paper.pdf", "cardstock.pdf"))
    assert "Level" not in paper and "MIT licence" in paper
    assert [card.name for card in generator.deck(water).cards if card.name not in stock] == []
    assert_printable(packet.printouts["paper.pdf"])


def test_sleeper_service_follows_a_hand_edit(run):
    service = game(EXAMPLES / "sleeper-service")
    for one in generator.roll_characters(service, 20, seed="night", level=3):
        skills = {name: one[name]["score"] for name in service.groups["skills"].names}
        assert sum(skills.values()) == 1 + len(one["terms"]) + 2 and skills[one["best"]] == max(skills.values())
        assert one["rank"] == service.tables["ranks"].at(3).row and all(knack["level"] <= 3 for knack in one["known"])
    worst = min(skills, key=skills.get)
    generator.save_characters([one], "one.yaml")
    text = re.sub(rf"(?s)({worst}:.*?score: )-?\d", r"\g<1>9", Path("one.yaml").read_text("utf-8"), count=1)
    Path("one.yaml").write_text(text, "utf-8")
    run("sheet", "one.yaml", "-o", "one.pdf")
    wage = float(show(one["rank"]["pay"])) + len(one["terms"]) / 2
    assert f"for {worst.lower()}." in texts("one.pdf")[0] and f"You earn {wage:.2f} crowns" in texts("one.pdf")[0]
