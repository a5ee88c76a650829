"""Foundry's links, inline rolls and secrets as the words that it would show. The HTML around them stays."""

import re
from collections.abc import Mapping

from generator.card_files.headings import SCORES
from generator.card_files.sources.record import capital, codes, listed, spelled_out

SKILLS = codes("acr Acrobatics, ani Animal Handling, arc Arcana, ath Athletics, dec Deception, his History, "
               "ins Insight, itm Intimidation, inv Investigation, med Medicine, nat Nature, prc Perception, "
               "prf Performance, per Persuasion, rel Religion, slt Sleight of Hand, "
               "ste Stealth, sur Survival")  # fmt: skip
ACTIONS = codes("1 1 action, 2 2 actions, 3 3 actions, a 1 action, d 2 actions, t 3 actions, r reaction, f free action")

_INSIDE = r"(?:[^\[\]]|\[(?:[^\[\]]|\[[^\[\]]*+\])*+\])*+"  # brackets nest: @Damage[(2d6[splash])[fire]]
_LABEL = r"(?:\{([^{}]*+)\})?"
_LINK = re.compile(rf"(?:@|&amp;|&)([A-Z][A-Za-z]+|embed|reference)\[({_INSIDE})\]{_LABEL}")
_ROLL = re.compile(rf"\[\[({_INSIDE})\]\]{_LABEL}")
_SECRET = re.compile(
    r"""<(section|div|p|span)\b(?=[^<>]*(?:class=["'](?![^"'<>]*\brevealed)[^"'<>]*\bsecret\b"""
    r"""|data-visibility=["'](?:gm|none)))[^<>]*>"""
)
_GLYPH = re.compile(r"""<span class=["'](?:action-glyph|pf2-icon)["']>([^<>]*)</span>""")
_DICE = re.compile(r"\b(\d{1,4})d(\d{1,4})\b( ?[+-] ?\d{1,4}\b)?")
_OPTION = re.compile(r"""(\w+)=("[^"]*"|\S+)""")
_ID = re.compile(r"(?=.*(?:\d|[a-z][A-Z]))[A-Za-z0-9]{16}")
_SWITCHES = ("average", "extended", "format", "temp", "passive", "long", "short")
_VARIABLES = codes("@mod your modifier, @prof your proficiency bonus, @item.level rank, @item.rank rank, "
                   "@actor.level your level, @details.level your level")  # fmt: skip


def has_secrets(html: str) -> bool:
    return bool(_SECRET.search(html))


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
    html = _GLYPH.sub(lambda glyph: f"({ACTIONS.get(glyph[1].strip().lower(), glyph[1])})", html)
    html = _ROLL.sub(lambda roll: _roll(roll, known), html)
    html = _LINK.sub(lambda link: link[3] or _link(link[1].lower(), link[2], known), html)
    return re.sub(r"<p>\s*</p>", "", html).strip()


def _link(kind: str, target: str, known: Mapping[str, str]) -> str:
    first, *parts = target.split("|")
    options = {name: value for name, _, value in (part.partition(":") for part in (first, *parts))}
    if kind == "damage":
        return _formula(first, known)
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
    if kind == "embed" or _ID.fullmatch(name):
        return "(see Foundry)"  # only an id is here: the words are in another document
    return name


def _roll(roll: re.Match[str], known: Mapping[str, str]) -> str:
    command, _, rest = roll[1].strip().partition(" ")
    if roll[2] and command != "lookup":  # a lookup's label is only its fallback
        return roll[2]
    options = {name: value.strip('"') for name, value in _OPTION.findall(rest)}
    words = [word for word in _OPTION.sub("", rest).split() if word not in _SWITCHES]
    own = f"{options.get('activity')} "  # before the names of what one activity knows
    if command == "lookup":
        path = "".join(words[:1])
        value = known.get(own + path) or known.get(path) or roll[2] or spelled_out(path.lstrip("@").rpartition(".")[2])
        return value.lower() if "lowercase" in rest else value
    if not command.startswith("/"):
        return _formula(roll[1], known) if re.match(r"[\d(@]|d\d", command) else roll[0]  # else a wiki link
    if command in ("/damage", "/heal", "/healing"):
        formula = listed([options.get("formula", ""), *words, options.get("type", "").replace("|", " or ")], " ")
        damage = _formula(formula, known) or known.get(own + "damage") or known.get("damage", "")
        if "average" in rest or "extended" in rest:
            damage = _DICE.sub(_with_average, damage)
        return f"<i>Hit:</i> {damage} damage" if "extended" in rest else damage
    if command == "/attack":
        bonus = options.get("formula") or "".join(words)
        if bonus:
            return f"+{bonus}" if bonus[0].isdigit() else bonus
        return known.get("attack" if "extended" in rest else "to hit") or "Attack"
    if command in ("/save", "/check", "/skill", "/tool", "/concentration"):
        names = [*(options.get(name, "") for name in ("ability", "skill", "tool")), *words]
        difficulty = next((word for word in (options.get("dc", ""), *words) if word.isdigit()), "")
        names = [SKILLS.get(name) or SCORES.get(name, name).title() for name in names if name and not name.isdigit()]
        test = f"{names[0]} ({listed(names[1:], ' or ')})" if names[1:] and command != "/save" else " or ".join(names)
        test = listed([difficulty and f"DC {difficulty}", test], " ") or known.get("save", "")
        if "long" in rest.replace("=", " ").split():
            return f"{test} {'saving throw' if command == '/save' else 'check'}"
        return test
    if command == "/act":
        return spelled_out("".join(words[:1])).title()
    if command == "/item":
        return known.get(" ".join(words)) or " ".join(words)
    return _formula(rest.partition("#")[0], known)


def _with_average(dice: re.Match[str]) -> str:
    bonus = int((dice[3] or "0").replace(" ", ""))
    return f"{int(dice[1]) * (int(dice[2]) + 1) // 2 + bonus} ({dice[0]})"


def _formula(formula: str, known: Mapping[str, str]) -> str:
    """`(2d6+4)[persistent,fire]` as "2d6+4 persistent fire"."""
    formula = re.sub(r"@[\w.]+", lambda name: known.get(name[0]) or _variable(name[0]), formula.strip())
    formula = re.sub(r"\((\d+)\)(?=d\d)", r"\1", formula.replace("{", "").replace("}", ""))
    formula = re.sub(r"(?<!\w)\(([^()]*)\)(?=\[)", r"\1", formula).replace("],", "] plus ")
    return " ".join(re.sub(r"\[([^\[\]]*)\]", lambda kinds: f" {kinds[1].replace(',', ' ')}", formula).split())


def _variable(name: str) -> str:
    return _VARIABLES.get(name) or spelled_out(name[1:].removesuffix(".value").replace(".", " "))
