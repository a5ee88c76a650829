"""Formulas against a brute force that shares no code with them."""

import operator
from collections import Counter
from fractions import Fraction
from itertools import product
from typing import NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import generator
from generator.dice.evaluate import Evaluator
from generator.dice.parsing import parse
from generator.dice.values import show
from generator.errors import RuinpressError


class Case(NamedTuple):
    text: str
    chances: dict


def combined(function, *spreads):
    chances = Counter()
    for results in product(*(spread.items() for spread in spreads)):
        chance = Fraction(1)
        for _, share in results:
            chance *= share
        chances[function(*(result for result, _ in results))] += chance
    return dict(chances)


def die(sides):
    faces = [n for n in range(11, 67) if 1 <= n % 10 <= 6] if sides == 66 else range(1, sides + 1)
    return {face: Fraction(1, len(faces)) for face in faces}


def exploding(sides):
    """Ten more throws at most."""
    faces = [(again, face) for again in range(11) for face in range(1, sides + (again == 10))]
    return {again * sides + face: Fraction(1, sides ** (again + 1)) for again, face in faces}


ENDINGS = {
    "": lambda faces: faces,
    " drop lowest": lambda faces: faces[1:],
    " drop highest": lambda faces: faces[:-1],
    " keep highest": lambda faces: faces[-1:],
    " keep lowest 2": lambda faces: faces[:2],
    " drop highest 2": lambda faces: faces[:-2],
    "kh3": lambda faces: faces[-3:],
    "kl1": lambda faces: faces[:1],
    "dl1": lambda faces: faces[1:],
    "dh1": lambda faces: faces[:-1],
}
# Each says which faces are thrown again, and whether the second throw stands.
REROLLS = {
    "r1": ({1}, False), "r<3": ({1, 2}, False), "r1r3": ({1, 3}, False), "ro<=2": ({1, 2}, True), "ro4": ({4}, True),
    " reroll 1s": ({1}, False), " reroll 1s and 2s once": ({1, 2}, True), "ro>=1": ({1, 2, 3, 4}, True),
}  # fmt: skip
ARITHMETIC = {
    "({}) + ({})": operator.add, "({})-({})": operator.sub, "({}) * ({})": operator.mul, "({}) × ({})": operator.mul,
    "higher of ({}) and ({})": max, "lower of ({}) and ({})": min,
    "({}) / (higher of 1 and ({}))": lambda a, b: a // max(b, 1), "({}) − -({})": operator.add,
    "-({}) / 2 * ({})": lambda a, b: -a // 2 * b, "-(({}) / 2) - ({})": lambda a, b: -(a // 2) - b,
}  # fmt: skip
QUESTIONS = {
    "=": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge,
    "at least": operator.ge, "at most": operator.le, "over": operator.gt, "under": operator.lt,
    "and": lambda a, b: bool(a and b), "or": lambda a, b: bool(a or b), "and not": lambda a, b: bool(a and not b),
}  # fmt: skip


@st.composite
def handfuls(draw):
    kind = draw(st.sampled_from(["", "", "", "!", " explode"]))
    sides = draw(st.integers(2, 3) if kind else st.sampled_from([1, 2, 3, 4, 5, 6]))
    count = draw(st.integers(0, 2 if kind else 4))
    ending, target = draw(st.sampled_from(list(ENDINGS))), draw(st.none() | st.integers(0, 6))
    if kind == " explode" and ending[:1] != " ":
        kind = "!"

    def total(*faces):
        kept = ENDINGS[ending](sorted(faces))
        return sum(kept) if target is None else sum(face >= target for face in kept)

    text = f"{count}d{sides}{kind}{ending}" + ("" if target is None else f" count {target}+")
    return Case(text, combined(total, *[exploding(sides) if kind else die(sides)] * count))


@st.composite
def rerolled(draw):
    how, count = draw(st.sampled_from(list(REROLLS))), draw(st.integers(2, 4))
    again, once = REROLLS[how]
    one = {face: Fraction(1, 4 - len(again)) for face in range(1, 5) if face not in again}
    if once:
        one = combined(lambda first, second: second if first in again else first, die(4), die(4))
    ending, kept = draw(st.sampled_from([("", count), (" drop lowest", count - 1), (" kh1", 1)]))
    return Case(f"{count}d4{how}{ending}", combined(lambda *faces: sum(sorted(faces)[-kept:]), *[one] * count))


def d2s(count):
    return combined(lambda *faces: sum(faces), *[die(2)] * count)


numbers = st.integers(-3, 9).map(lambda number: Case(str(number), {number: 1}))
others = st.sampled_from([
    Case("d20", die(20)), Case("d%", die(100)), Case("d66", die(66)), Case("(1 + 2)d2", d2s(3)),
    Case("(d2)d2", combined(lambda count, first, second: first + second * (count - 1), *[die(2)] * 3)),
    Case("d00", die(100)), Case("4dF", combined(lambda *faces: sum(faces) - 8, *[die(3)] * 4)),
    Case("d20 advantage", combined(max, die(20), die(20))),
    Case("d20 + d4 with disadvantage", combined(lambda a, b, c: min(a, b) + c, die(20), die(20), die(4))),
    Case("2d2 adv + 1", combined(lambda a, b: max(a, b) + 1, d2s(2), d2s(2))),
    Case("3d2x10", combined(lambda total: total * 10, d2s(3))),
    Case("4d3d1", combined(lambda *faces: sum(faces) - min(faces), *[die(3)] * 4)),
    Case("d6 / 4 rounded up", combined(lambda face: 1 + (face > 4), die(6))),
])  # fmt: skip
terms = handfuls() | numbers


@st.composite
def sums(draw, parts=terms):
    form, left, right = draw(st.sampled_from(list(ARITHMETIC))), draw(parts), draw(terms)
    return Case(form.format(left.text, right.text), combined(ARITHMETIC[form], left.chances, right.chances))


@st.composite
def questions(draw):
    word, left, right = draw(st.sampled_from(list(QUESTIONS))), draw(terms | sums()), draw(terms)
    return Case(f"({left.text}) {word} ({right.text})", combined(QUESTIONS[word], left.chances, right.chances))


@st.composite
def choices(draw):
    then, test, otherwise = draw(numbers | sums(numbers)), draw(questions()), draw(terms)
    chances = combined(lambda a, b, c: a if b else c, then.chances, test.chances, otherwise.chances)
    return Case(f"({then.text}) if {test.text} else ({otherwise.text})", chances)


formulas = handfuls() | rerolled() | others | sums() | sums(others | sums(numbers)) | questions() | choices()


def named(chances):
    return {show(result) if isinstance(result, bool) else result: chance for result, chance in chances.items()}


def on_a_page(text, **values):
    return show(Evaluator(values).value(parse(text)))


@settings(max_examples=250)
@given(formulas, st.sampled_from([str, str.upper, str.title, str.swapcase]))
def test_odds_rolls_and_printed_dice_all_agree_with_brute_force(case, letter_case):
    text = letter_case(case.text)
    assert generator.odds(text) == named(case.chances)
    assert generator.odds(on_a_page(text)) == named(case.chances)
    rolled = {str(throw) for throw in generator.roll(text, seed="dice", count=20)}
    assert rolled <= set(map(str, named(case.chances)))


@pytest.mark.parametrize(
    ("text", "mean"),
    [("4d6r1", "16"), ("2d6ro<=2", "25/3"), ("4dF", "0"), ("d20 advantage", "553/40"), ("3d6x10", "105"),
     ("d00", "101/2"), ("4d6d1", "15869/1296")],
)  # fmt: skip
def test_dice_as_people_write_them(text, mean):
    assert sum(result * chance for result, chance in generator.odds(text).items()) == Fraction(mean)


@pytest.mark.parametrize(
    "text",
    ["3d6", "d66", "d%", "4d6 drop lowest", "2d20kl1", "2d4!", "5d6 count 5+", "(d3)d4", "4d6r1", "2d6ro<=2", "4dF",
     "d20 advantage", "d20 disadvantage"],
)  # fmt: skip
def test_rolls_come_up_as_often_as_the_odds_say(text):
    times = 4000
    seen = Counter(throw.value for throw in generator.roll(text, seed="fair", count=times))
    expected = counted = 0
    for result, chance in generator.odds(text).items():
        expected, counted = expected + chance, counted + seen[result]
        assert abs(counted / times - expected) < 0.03  # Kolmogorov–Smirnov, at about one in a thousand


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("-1d4", "−1d4"), ("2d6 + bonus", "2d6+1"), ("2d6 + penalty", "2d6−2"), ("2d6 - penalty", "2d6+2"),
        ("2d6 + unset", "2d6"), ("unset + 2d6", "2d6"), ("1d6 + -1d4", "1d6−1d4"), ("penalty + d4", "−2+d4"),
        ("1d20 + d6", "1d20+d6"), ("D%", "d100"), ("(bonus + 1)d4", "2d4"), ("(1d4)d6", "(1d4)d6"),
        ("(1d6 + 1) * 10", "(1d6+1) × 10"), ("4d6dl1", "4d6 drop lowest"), ("5d6 count 5+ + 1", "(5d6 count 5+)+1"),
        ("signed bonus", "+1"), ("signed penalty", "−2"), ("signed 0", "+0"), ("signed -d4", "−d4"),
        ("weapon.damage + bonus", "2d8+1"), ("average of weapon.damage", "9"), ("average of d6", "3.5"),
        ("chance of 2d6 + bonus at least 8", "58%"), ("chance of 3d6 = 3", "<1%"), ("chance of 3d6 > 3", ">99%"),
        ("chance of d6 > 6", "0%"), ("(chance of d6 > 3) = 50", "yes"), ("(chance of d6 > 3) over 49", "yes"),
        ("7 / 2", "3"), ('"2.0" + 1', "3"),
        ("-7 / 2", "-4"), ("2 + 3 * 4", "14"), ("10 - 3 - 2", "5"), ("2 if unset else 5", "5"),
        ("party.name", "Ada, Bo"), ("count of party", "2"), ("total of party.tech", "5"), ("count of unset", "0"),
        ("HIGHEST OF Party.Tech", "3"), ("lowest of party.tech", "2"), ("party has ada", "yes"),
        ("weapon is rail  gun and bonus", "yes"), ("weapon is not Rail Gun", "no"), ('"Bo" in party', "yes"),
        ("weapon in party", "no"), ('capital "the Duke"', "The Duke"), ("weapon.missing", ""), ("not no", "yes"),
        ("2 İF bonus İN 1 else 3", "2"),
    ],
)  # fmt: skip
def test_how_a_formula_reads_on_a_page(text, printed):
    party = [{"name": "Ada", "tech": 2}, {"name": "Bo", "tech": 3}]
    assert on_a_page(text, bonus=1, penalty=-2, party=party, weapon={"name": "Rail Gun", "damage": "2d8"}) == printed


def test_yes_and_one_keep_their_own_odds():
    assert list(generator.odds("1 if d2 = 1 else 0")) == [0, 1]
    assert list(generator.odds("yes if d2 = 1 else no")) == ["no", "yes"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("2d6 +", "stops too soon"), ("2d6 $ 1", '"$ 1" does not belong'), ("d0", "Too few sides"),
        ("1 / 0", '"1 / 0" can divide by zero'), ("average of (6 / (d2 - 1))", "divide by zero"),
        ('"lots" + 1', '"lots" is not a number'), ("__import__('os')", "does not belong"),
        ("d6r<7", "rerolls every face"), ("d6r9", "no such face"), ("d4d6", "drops every die"), ("4d6k3d1", "twice"),
    ],
)  # fmt: skip
def test_a_formula_that_cannot_work_says_why(text, message):
    with pytest.raises(RuinpressError) as caught:
        on_a_page(text)
    assert message in str(caught.value)


def test_the_command_line_rolls_and_counts(run):
    assert run("roll", "4D6 Drop Lowest", "--seed", "7").out == run("roll", "4d6dl1", "--seed", "7").out
    assert "Mean: 12.2446" in run("roll", "4d6 drop lowest", "--odds").out


def test_a_seed_rolls_the_same_in_every_release():
    assert generator.roll("5d20", seed="kept")[0].dice == (8, 9, 19, 4, 14)
