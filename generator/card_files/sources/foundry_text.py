"""Foundry's links, inline rolls and secrets as the words that it would show. The HTML around them stays."""

import re
from collections.abc import Mapping

from generator.card_files.headings import SCORES
from generator.card_files.sources.record import capital, codes, listed, spelled_out

SKILLS = codes("acr Acrobatics, ani Animal Handling, arc Arcana, ath Athletics, dec Deception, his History, "
               "ins Insight, itm Intimidation, inv Investigation, med Medicine, nat Nature, prc Perception, "
               "prf Performance, per Persuasion, rel Religion, slt Sleight of Hand, "
               "ste Stealth, sur Survival")  # fmt: skip
SIZES = codes("tiny Tiny, sm Small, med Medium, lg Large, huge Huge, grg Gargantuan")
ACTIONS = codes("1 1 action, 2 2 actions, 3 3 actions, a 1 action, d 2 actions, t 3 actions, r reaction, f free action")

_INSIDE = r"(?:[^\[\]]|\[(?:[^\[\]]|\[[^\[\]]*+\])*+\])*+"  # brackets nest: @Damage[(2d6[splash])[fire]]
_LABEL = r"(?:\{([^{}]*+)\})?"
_LINK = re.compile(rf"(?:@|&amp;|&)([A-Z][A-Za-z]+|embed|reference)\[({_INSIDE})\]{_LABEL}")
_ROLL = re.compile(rf"\[\[({_INSIDE})\]\]{_LABEL}")
_SECRET = re.compile(
    r"""<(section|div|p|span)\b(?=[^<>]*(?:class=["'](?![^"'<>]*\brevealed)[^"'<>]*\bsecret\b"""
    r"""|data-visibility=["'](?:gm|none)))[^<>]*>"""
)
# Advice on working Foundry, and links that only switch on its effects, mean nothing on paper.
_SOFTWARE = re.compile(
    r"<section\b[^<>]*>\s*<p><strong>Foundry Note</strong>(?:(?!</?section\b).)*+</section>"
    r"|<p>\s*@UUID\[Compendium\.pf2e\.[\w-]+-effects\.[^\[\]]*\](?:\{[^{}]*\})?\s*</p>",
    re.DOTALL,
)
_GLYPH = re.compile(r"""<span class=["'](?:action-glyph|pf2-icon)["']>([^<>]*)</span>""")
_DICE = re.compile(r"\b(\d{1,4})d(\d{1,4})\b( ?[+-] ?\d{1,4}\b)?")
_OPTION = re.compile(r"""(\w+)=("[^"]*"|\S+)""")
_ID = re.compile(r"(?=.*(?:\d|[a-z][A-Z]))[A-Za-z0-9]{16}")
_ELSEWHERE = "(see Foundry)"
_SWITCHES = ("average", "extended", "format", "temp", "passive", "long", "short")
_VARIABLES = codes("@mod your modifier, @prof your proficiency bonus, @item.level rank, @item.rank rank, "
                   "@actor.level your level, @details.level your level, "
                   "@attributes.spell.dc your spell save DC")  # fmt: skip


def has_secrets(html: str) -> bool:
    return bool(_SECRET.search(_SOFTWARE.sub("", html)))


def without_secrets(html: str) -> str:
    kept, start = [], 0
    while opening := _SECRET.search(html, start):
        kept.append(html[start : opening.start()])
        depth, start = 0, len(html)  # one that is never closed runs to the end
        for tag in re.compile(rf"<(/?){opening[1]}\b[^<>]*>").finditer(html, opening.start()):
            depth += -1 if tag[1] else 1
            if depth == 0:
                start = tag.end()
                break
        else:
            break
    return "".join(kept) + html[start:]


def resolved(html: str, known: Mapping[str, str] = {}) -> str:
    """`known` has what a roll may ask of its item or actor: `attack`, `damage`, `save`, `@name` and the like."""
    html = _SOFTWARE.sub("", html)
    html = _GLYPH.sub(lambda glyph: f"({ACTIONS.get(glyph[1].strip().lower(), glyph[1])})", html)
    html = _ROLL.sub(lambda roll: _roll(roll, known), html)
    html = _LINK.sub(lambda link: link[3] or _link(link[1].lower(), link[2], known), html)
    return re.sub(r"<p>\s*</p>", "", html).strip()


def _link(kind: str, target: str, known: Mapping[str, str]) -> str:
    first, *parts = target.split("|")
    options = {name: value for name, _, value in (part.partition(":") for part in (first, *parts))}
    if kind == "damage":
        return formula_words(first, known)
    if kind == "check":
        name = capital(spelled_out(options.get("type", first)))
        difficulty = f"DC {options['dc']}" if options.get("dc", "").isdigit() else ""
        return listed([difficulty, "basic" if options.get("basic", "false") != "false" else "", name], " ")
    if kind == "template":
        return f"{options.get('distance', '')}-foot {options.get('type', first)}"
    if kind == "reference":
        name = re.sub(r"\s+\w+=\S+", "", target).rpartition("=")[2].strip('"')
        return SKILLS.get(name) or SCORES.get(name, "").title() or re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
    if kind == "localize":
        return f"({capital(spelled_out(target.rpartition('.')[2]))}: see the rules.)"
    name = re.sub(r"^(?:Compendium\.[^.]+\.[^.]+\.)?(?:\w+\.)*", "", target.partition("#")[0])
    return _ELSEWHERE if kind == "embed" else _name(name, known)


def _name(name: str, known: Mapping[str, str]) -> str:
    """An id has a name only if it is one of the same actor's items."""
    name = name.removeprefix(".")
    return known.get(f"item {name}") or (_ELSEWHERE if _ID.fullmatch(name) else name)


def _roll(roll: re.Match[str], known: Mapping[str, str]) -> str:
    command, _, rest = roll[1].strip().partition(" ")
    if roll[2] and command != "lookup":  # a lookup's label is only its fallback
        return _ROLL.sub(lambda inner: _roll(inner, known), roll[2])
    options = {name: value.strip('"') for name, value in _OPTION.findall(rest)}
    words = [word for word in _OPTION.sub("", rest).split() if word not in _SWITCHES]
    prefix = f"{options.get('activity')} "
    known = {**known, **{name.removeprefix(prefix): text for name, text in known.items() if name.startswith(prefix)}}
    if command == "lookup":
        path = "".join(words[:1])
        value = known.get(path) or roll[2] or _variable(path)
        return value.lower() if "lowercase" in rest else capital(value) if "capitalize" in rest else value
    if not command.startswith("/"):
        is_formula = re.match(r"[\d(@]|d\d|(?:ceil|floor|max|min|round)\(", command)
        return formula_words(roll[1], known) if is_formula else roll[0]  # else a wiki link
    if command in ("/damage", "/heal", "/healing"):
        formula = listed([options.get("formula", ""), *words, options.get("type", "").replace("|", " or ")], " ")
        damage = formula_words(formula, known) or known.get("damage", "")
        if "average" in rest or "extended" in rest:
            damage = _DICE.sub(_with_average, damage)
        return f"<i>Hit:</i> {damage} damage" if "extended" in rest else damage
    if command == "/attack":
        if bonus := options.get("formula") or "".join(words):
            return f"+{bonus}" if bonus[0].isdigit() else bonus
        return known.get("attack" if "extended" in rest else "to hit") or "Attack"
    if command in ("/save", "/check", "/skill", "/tool", "/concentration"):
        is_save = command == "/save"
        test = _test(options, words, known, is_save) or known.get("save" if is_save else "check", "")
        if "long" in rest.replace("=", " ").split():
            return f"{test} {'saving throw' if is_save else 'check'}"
        return test
    if command == "/act":
        return spelled_out("".join(words[:1])).title()
    if command == "/item":
        return _name(" ".join(words), known) or known.get("@item.name", "")
    return formula_words(rest.partition("#")[0], known)


def _test(options: Mapping[str, str], words: list[str], known: Mapping[str, str], is_save: bool) -> str:
    """As in "DC 15 Strength (Athletics)"."""
    given = options.get("dc", "")
    difficulty = next((word for word in (known.get(given, given), *words) if word.isdigit()), "")
    parts = [*(options.get(name, "") for name in ("ability", "skill", "tool")), *words]
    names = [ability_or_skill(code) for code in parts if code.lower() not in ("", "dc") and not code.isdigit()]
    test = f"{names[0]} ({listed(names[1:], ' or ')})" if names[1:] and not is_save else " or ".join(names)
    return listed([difficulty and f"DC {difficulty}", test], " ")


def ability_or_skill(code: str) -> str:
    return SKILLS.get(code) or SCORES.get(code, code).title()


def _with_average(dice: re.Match[str]) -> str:
    bonus = int((dice[3] or "0").replace(" ", ""))
    return f"{int(dice[1]) * (int(dice[2]) + 1) // 2 + bonus} ({dice[0]})"


def formula_words(formula: str, known: Mapping[str, str]) -> str:
    """`(2d6+4)[persistent,fire]` as "2d6+4 persistent fire"."""
    formula = re.sub(r"@[\w.]+(?:-[a-z]+)*", lambda name: known.get(name[0]) or _variable(name[0]), formula.strip())
    formula = re.sub(r"\((\d+)\)(?=d\d)", r"\1", formula.replace("{", "").replace("}", ""))
    formula = re.sub(r"(?<!\w)\(([^()]*)\)(?=\[)", r"\1", formula).replace("],", "] plus ")
    return " ".join(re.sub(r"\[([^\[\]]*)\]", lambda kinds: f" {kinds[1].replace(',', ' ')}", formula).split())


def _variable(name: str) -> str:
    """Words for a number that only a character's sheet has."""
    if score := re.fullmatch(r"@abilities\.(\w+)\.mod", name):
        return f"your {ability_or_skill(score[1])} modifier"
    if levels := re.fullmatch(r"@classes\.(\w+)\.levels", name):
        return f"your {levels[1]} level"
    path = re.sub(r"^@(?:scale\.|item\.)?|\.value$", "", name)
    return _VARIABLES.get(name) or spelled_out(path.replace(".", " "))
