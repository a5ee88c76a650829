"""Follow a game's values from its recipes to its pages."""

from dataclasses import replace

from generator.dice.formula import Formula
from generator.errors import Place, quoted
from generator.games.checks.findings import Findings
from generator.games.checks.inference import Inference, TooLargeError
from generator.games.checks.map_words import with_exits
from generator.games.checks.names import Names
from generator.games.checks.page_flow import PageFlow
from generator.games.checks.reach import Reach, Where
from generator.games.checks.recipe_flow import RecipeFlow
from generator.games.checks.shapes import NOTHING, NUMBER, TEXT, UNKNOWN, Shape, either, list_of, record, shape_of
from generator.games.checks.step_order import StepOrder
from generator.games.spec import Option
from generator.games.steps import Set, Step, Taking
from generator.names import key


def follow_values(names: Names, findings: Findings) -> None:
    inference = Inference(names, findings)
    try:
        _follow(inference)
    except (TooLargeError, RecursionError):
        message, place = "This game is too intricate to check in full.", Place(str(names.game.folders[0] / "game.yaml"))
        findings.note(message, "Read what it prints with care, or use fewer recipes inside each other.", place)
    else:
        inference.reads.report(findings)


def _follow(inference: Inference) -> None:
    game, spec = inference.game, inference.game.spec
    recipes, pages = RecipeFlow(inference), PageFlow(inference)
    options = {name: _option(option) for name, option in game.options.items()}
    character = _character(recipes, options)
    hero = record(character) if spec.character else UNKNOWN
    setting = options | {"players": NUMBER, "party": list_of(hero)}
    general = Reach(Where.GENERAL_PAGE, setting)
    pages.sections(spec.rules, general)
    pages.sections(spec.reference, general)
    pages.decks(general)
    if spec.character:
        pages.character(Reach(Where.ROLLED_PAGE, character), general)
        pages.text(spec.party.bond, Reach(Where.RECIPE, {"other": hero}, character), whole=True)
    finds = []
    if loot := spec.loot:
        pages.sections(loot.tables, general)
        haul = record(recipes.whole(loot.recipe, setting) | {"number": NUMBER})
        reach = Reach(Where.ROLLED_PAGE, setting).with_row(haul)
        pages.body(loot.haul, reach)
        finds.append(pages.rolled_rows(loot.finds, reach))
    on_pages = setting | {"title": TEXT, "party": list_of(either(hero, record({"bond": TEXT})))}
    for adventure in spec.adventures:
        reach = Reach(Where.ROLLED_PAGE, on_pages | recipes.whole(adventure.recipe, setting))
        pages.adventure(adventure, with_exits(reach), hero)
        finds.append(pages.rolled_rows(adventure.finds, reach))
    for face in (loot.outside, loot.inside) if loot and any(finds) else ():
        pages.face(face, general.with_row(either(*finds, record({"number": NUMBER}))))


def _option(option: Option) -> Shape:
    if option.bounds or option.default.lower() in ("yes", "no", "true", "false", "on", "off"):
        return either(NUMBER, shape_of(option.choices))
    return shape_of(option.choices) if option.choices else either(NUMBER, TEXT)


def _character(recipes: RecipeFlow, options: dict[str, Shape]) -> dict[str, Shape]:
    """The values that a character may have, at any level."""
    inference, game = recipes.inference, recipes.game
    later = dict.fromkeys(game.derived) | recipes.set_by(game.spec.character, game.spec.level_up)
    reach = Reach(Where.RECIPE, dict(options), {"target_level": NUMBER}, later=later)
    level_reads: dict[tuple[Place, str], tuple[Formula, Step | None]] = {}

    def at_first_level(name: str, site: Formula) -> None:
        recipes.note_read(name, site)
        if name == "level":
            level_reads[site.place, site.text] = site, recipes.step

    def afterwards(name: str, site: Formula) -> None:
        recipes.note_read(name, site)
        level_reads.pop((site.place, site.text), None)

    inference.on_read = at_first_level
    recipes.follow(game.spec.character, reach)
    inference.on_read = afterwards
    first = dict(reach.values)
    # A derived value may read whatever a level brings, but only those derived values that are above it.
    reach.values.update(dict.fromkeys(game.derived, UNKNOWN))
    # A later level sees what an earlier one set. To act on its choice, though, is a slip in the order of the steps.
    copied = {formula.lone_name for step in inference.names.steps if isinstance(step, Set) for _, formula in step.pairs}
    choices = {name for name, trait in game.traits.items() if trait.words == {"choose"}} - first.keys() - copied
    choices = {name for name in choices if game.traits[name].guards.isdisjoint(("level", name))}  # made at every level
    for _ in range(2):
        recipes.order = StepOrder(recipes.findings)
        before = {name: shape for name, shape in reach.values.items() if name[:1] != "_" or name in game.derived}
        reach = replace(reach, values={name: shape for name, shape in before.items() if name not in choices})
        recipes.follow(game.spec.level_up, reach)
        reach.values.update({name: either(shape, reach.values.get(name, NOTHING)) for name, shape in before.items()})
    values = first | {name: shape for name, shape in reach.values.items() if name not in game.derived or later[name]}
    for name, formula in game.derived.items():
        own = {name: UNKNOWN} if name in formula.reads and name not in values and name not in game.formulas else {}
        shape = inference.value(formula, replace(reach, values=values | own))
        values[name] = inference.score(name) if name in game.scores else either(shape.shown, shape)
    recipes.order = StepOrder(recipes.findings)
    for site, step in level_reads.values():
        _check_level(recipes, site, step)
    return {name: shape for name, shape in values.items() if name[:1] != "_" or name in game.derived}


def _check_level(recipes: RecipeFlow, site: Formula, step: Step | None) -> None:
    """`character` is run once, at the lowest level, so what it works out from the level falls behind."""
    game, level_up = recipes.game, recipes.game.spec.level_up
    if len(game.levels) < 2 or step is None or any(step is each for each in game.picks_that_follow_the_level):
        return
    if isinstance(step, Taking) and site is step.where:  # what a character starts with
        return
    looks_names_up = any(target.formula for each, _ in game.steps(level_up) for target in each.targets)
    kept_up = {*recipes.set_by(level_up), *game.derived}
    if looks_names_up or not kept_up.isdisjoint(map(key, game.targets(step))):
        return
    message = f"The level in {quoted(site.text)} is always {game.levels[0]}: character makes one of the lowest level."
    hint = "Move this to derived or level_up, or use target_level, the level that was asked for."
    recipes.findings.note(message, hint, site.place)
