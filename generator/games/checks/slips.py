"""Slips that leave every formula readable: a misspelt name that starts a new one, or a line that does nothing."""

import re
from collections import Counter
from collections.abc import Iterator

from generator.errors import Problem, did_you_mean, quoted, slip_for
from generator.games.checks.brackets import check_rows
from generator.games.checks.findings import Findings
from generator.games.checks.names import Names
from generator.games.checks.typos import is_typo
from generator.games.game import Game
from generator.games.labels import default_labels
from generator.games.printed import Block, Part
from generator.games.steps import Changing, Gain, Make, Run, Step, Taking, Target
from generator.games.tables import Table
from generator.maps import words
from generator.names import key
from generator.reading.located import place_of

_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_READ_BY_US = {"name", "icon", "text", "color", "cost", "roll", "number"}
_READ_IN_RECIPES = {"name", "icon", "title", "pitch", "content_notes", "scenes"}
_READ_IN_RECIPES |= {words.SCENE_WORDS, words.LOOK, words.SQUARE, words.TOKENS}
_READ_BY_US |= {words.SCENE_WORDS, words.TOKENS}
_POINTER = re.compile(r"roll (?:on|for) (?:the )?(.{1,60}?)(?: table)?\.?", re.IGNORECASE)
_ROWS_NAMED, _ENOUGH_ROWS = 3, 5


def find_slips(names: Names, findings: Findings) -> None:
    findings.problems += _labels_with_unknown_gaps(names.game)
    for table in names.tables:
        _misspelt_fields(names, table, findings)
        check_rows(names, table, findings)
        _lacking_numbers(names, table, findings)
        _pointers_in_words(names, table, findings)
        _hidden_fields(names, table, findings)
    _stray_values(names, findings)
    _stray_rolled_fields(names, findings)
    _shared_rows(names, findings)
    _idle_recipes(names, findings)
    for model in names.models:
        if isinstance(model, Part):
            _idle_in_part(model, findings)
        elif isinstance(model, Block):
            _idle_in_block(model, findings)


def _hidden_fields(names: Names, table: Table, findings: Findings) -> None:
    for entry in table.entries:
        read = {name.name for text in entry.wordings for each in text.formulas for name in each.names if not name.mine}
        for name in sorted(read & entry.fixed.keys() & names.game.traits.keys() - {"name"}) if read else ():
            message = f"In this row's text, {quoted(name)} is the character's, though the row has one too."
            findings.note(message, f"Write item.{name} for the row's, or my.{name} for the character's.", entry.place)


def _labels(game: Game) -> Iterator[tuple[str, str, str, list[str], list[str]]]:
    """Each replaced label's name, text and original, with the {names} in the original and in the text."""
    for name, label in game.spec.labels.items():
        if (original := default_labels().get(key(name))) is not None:
            wanted, typed = ([f"{{{word}}}" for word in _PLACEHOLDER.findall(text)] for text in (original, label))
            yield name, label, original, wanted, typed


def _labels_with_unknown_gaps(game: Game) -> Iterator[Problem]:
    for name, label, original, wanted, typed in _labels(game):
        for word in (word for word in typed if wanted and word not in wanted):
            yield _no_such_gap(name, label, word, did_you_mean(word, wanted))
        if key(name).endswith("_columns") and label.count(", ") != original.count(", "):
            hint = f"Give one for each of {quoted(original)}."
            yield Problem(f"The label {quoted(label)} has the wrong number of headings.", hint, place_of(label))


def _no_such_gap(name: str, label: str, word: str, hint: str) -> Problem:
    return Problem(f"The label {quoted(name)} has no {quoted(word)} to fill in.", hint, place_of(label))


def doubtful_labels(game: Game) -> Iterator[Problem]:
    """These print as they are typed, so they stop only `check`."""
    for name, label, original, wanted, typed in _labels(game):
        yield from (_no_such_gap(name, label, word, "Remove it.") for word in typed if not wanted)
        for word in (word for word in wanted if word not in typed) if set(typed) <= set(wanted) else ():
            hint = f"Keep it, as in {quoted(original)}."
            yield Problem(f"The label {quoted(label)} leaves out {word}.", hint, place_of(label))


def _misspelt_fields(names: Names, table: Table, findings: Findings) -> None:
    """A field that nothing reads, in a row that lacks one like it that something does."""
    counts = Counter(name for entry in table.entries for name in entry.row)
    for name in [name for name in counts if name not in _READ_BY_US and name not in names.read]:
        siblings = [other for other in counts if other in names.read or other in _READ_BY_US]
        meant = slip_for(name, siblings) or slip_for(name, sorted(names.read & names.row_fields | _READ_BY_US))
        rows = [entry for entry in table.entries if meant and name in entry.row and meant not in entry.row]
        if rows and not _is_in_a_field(names, name):
            message = f"Nothing uses the field {quoted(name)}, and this row has no {quoted(meant)}."
            certain = counts[name] < counts[meant] and is_typo(name, meant)
            for entry in rows if counts[name] < len(table.entries) else rows[:1]:
                findings.add(certain, message, f'Did you mean "{meant}"?', entry.place)


def _differ_in_ending(one: str, other: str) -> bool:
    """As range and ranged do, which may be two things."""
    return one.startswith(other) or other.startswith(one)


def _lacking_numbers(names: Names, table: Table, findings: Findings) -> None:
    """One row without a number that all the others have, and that something reads."""
    rows = [entry for entry in table.entries if not entry.link]
    counts = Counter(name for entry in rows for name, value in entry.row.items() if type(value) is int)
    for name, count in counts.items() if len(rows) >= _ENOUGH_ROWS and not table.by else ():
        lacking = [entry for entry in rows if name not in entry.row] if count == len(rows) - 1 else []
        is_bare = lacking and sum(other not in lacking[0].row for other in counts if counts[other] == count) > 1
        if lacking and name in names.counted and not is_bare and not lacking[0].is_empty:
            message = f"Only this row of {quoted(table.name)} has no {quoted(name)}, which then counts as 0."
            findings.note(message, f'Give it one, or write {name}: "" if it has none.', lacking[0].place)


def _pointers_in_words(names: Names, table: Table, findings: Findings) -> None:
    for entry in table.entries:
        if (found := _POINTER.fullmatch(entry.name)) and key(found[1]) in names.game.tables:
            taken = (names.game.source_table(step.from_) for step in names.steps if isinstance(step, Taking))
            if table in taken:
                hint = f"To roll there, write <{key(found[1])}>."
                findings.note(f"A recipe takes {quoted(entry.name)} for the row itself.", hint, entry.place)


def _is_in_a_field(names: Names, name: str) -> bool:
    """Might a field such as 1d6 + might read it?"""
    word = re.compile(rf"[-+*/(.] *{re.escape(name)}\b|^{re.escape(name)}(?: *[-+*/]|$)", re.IGNORECASE)
    texts = (value for table in names.tables for entry in table.entries for value in entry.row.values())
    return any(isinstance(text, str) and word.search(text) for text in texts)


def _stray_values(names: Names, findings: Findings) -> None:
    """A misspelt name in a step starts a new value, which nothing reads."""
    game, setters = names.game, dict[str, list[tuple[Step, Target]]]()
    for step in names.steps:
        for target in (target for target in step.targets if not target.formula):
            setters.setdefault(target.key, []).append((step, target))
    used = names.read | _READ_IN_RECIPES | game.scores.keys() | game.groups.keys()
    wanted = sorted(used & {*setters, *game.traits, *_READ_IN_RECIPES})
    later = {key(name) for step, _ in game.steps(game.spec.level_up) for name in game.targets(step)}
    at_start = setters.keys() - later | {*game.options, *game.derived, *game.scores}
    at_start |= {key(name) for step, _ in game.steps(game.spec.character) for name in game.targets(step)}
    for name in setters.keys() - used - {""}:
        if (meant := slip_for(name, wanted)) and not _is_in_a_field(names, name):
            step, target = setters[name][0]
            formula = step.changes[target.typed] if isinstance(step, Changing) else None
            label = game.traits[meant].name if meant in game.traits else meant
            message, place = f"Nothing uses {quoted(target.typed)}.", formula.place if formula else step.place_
            is_missed = step.word in ("add", "gain") or meant not in at_start  # the other goes without it
            if is_missed or sorted(name) == sorted(meant) or (len(name) > 4 and not _differ_in_ending(name, meant)):
                certain = is_missed and len(setters[name]) == 1 and is_typo(name, meant)
                findings.add(certain, message, f'Did you mean "{label}"?', place)


def _stray_rolled_fields(names: Names, findings: Findings) -> None:
    """A misspelt name after `with` starts a new field."""
    rolled = [
        (name, formula) for step in names.steps if isinstance(step, Taking) for name, formula in step.with_.items()
    ]
    wanted = sorted(names.read & {key(name) for name, _ in rolled})
    for name, formula in rolled:
        if key(name) not in names.read and (meant := slip_for(key(name), wanted)):
            findings.note(f"Nothing uses {quoted(name)}.", f'Did you mean "{meant}"?', formula.place)


def _shared_rows(names: Names, findings: Findings) -> None:
    """Two single rolls, on two tables that have a row of the same name: one thing, or two?"""
    game, first = names.game, dict[tuple[str, str], tuple[Table, object]]()
    gains = sorted((step for step in names.steps if isinstance(step, Gain)), key=lambda step: step.place_)
    for step in gains:
        table = game.source_table(step.from_)
        if table is None or step.where or step.repeats is not None:
            continue
        shared = {}
        for entry in game.leaves(table):
            other, source = first.setdefault((step.key, entry.key), (table, entry.origin))
            if other is not table and source is not entry.origin and not entry.is_empty:
                shared[entry.name] = other
        if shared:
            rows = ", ".join(map(quoted, list(shared)[:_ROWS_NAMED]))
            message = f"{quoted(next(iter(shared.values())).name)} also has {rows}: a second is taken for a repeat."
            findings.note(message, "Add repeats: yes to keep both, or repeats: no to roll again.", step.place_)


def _idle_recipes(names: Names, findings: Findings) -> None:
    used = {key(step.recipe) for step in names.steps if isinstance(step, Run | Make)}
    for name, recipe in names.game.recipes.items():
        if recipe and name not in used and not names.partial:
            hint = f"Add a step with run: {name}, or remove it."
            findings.note(f"Nothing runs the recipe {quoted(name)}.", hint, recipe[0].place_)


def _idle_in_part(part: Part, findings: Findings) -> None:
    if part.where and not part.each:
        findings.note('"where" does nothing without "each".', 'To leave the part out, use "if".', part.place_)
    if part.sort and not part.each:
        findings.note('"sort" does nothing without "each".', "Add each: and the rows to print.", part.place_)
    if part.icon and not (part.show or part.portrait):
        findings.note('"icon" does nothing without "show".', "Remove it, or print the rows with show.", part.place_)
    if part.each and part.model_fields_set <= {"each", "where", "sort", "if_", "icon", "portrait", "place_"}:
        findings.note("This part prints nothing.", "Add show, text or body, such as text: <name>.", part.place_)


def _idle_in_block(block: Block, findings: Findings) -> None:
    idle = [("body", block.body and block.kind not in ("list", "notes")), ("value", block.value and not block.track)]
    for name in (name for name, is_idle in idle if is_idle):
        findings.note(f'"{name}" does nothing in a block of {block.kind}.', "Remove it.", block.place_)
    unprinted = {"scores": ("text",), "badges": ("text", "note", "die"), "tips": ("value", "note", "die")}
    for kind, fields in unprinted.items():
        for figure in getattr(block, kind):
            for name in (name for name in fields if getattr(figure, name)):
                hint = f"Use {'text' if kind == 'tips' else 'value'}, or a block of another kind."
                findings.note(f'{kind.capitalize()} do not print "{name}".', hint, figure.place_)
