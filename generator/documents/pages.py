"""The rules, the GM's reference, and loot."""

from collections.abc import Sequence

from generator.dice.values import show
from generator.documents.bodies import body_copy, stories
from generator.documents.credits import fits_every_page
from generator.documents.headed_pages import HeadedPages
from generator.errors import RuinpressError, mistake
from generator.games.game import Game
from generator.names import counted
from generator.press.interface import MM, Copy, Piece, Story, Together, as_typed, prose
from generator.rolling.adventure import Hauls, setting
from generator.rolling.character import Character
from generator.rolling.scope import Scope

RULES_PAGES, LARGEST = 2, 11


def rules_pages(game: Game, paper: HeadedPages) -> list[Piece]:
    if not game.spec.rules:
        raise mistake(f"{game.title} has no rules to print.", "Add a rules section.")
    head, rest = paper.heading(paper.job.say("rules"), game.title)
    copy = [*rest, *stories(game.spec.rules, Scope(game, setting(game, None)))]
    if not fits_every_page(game):
        copy.append(Story(as_typed(game.spec.credit, "small")))
    leaves = paper.body.fit(copy, RULES_PAGES, LARGEST)
    if len(leaves) > RULES_PAGES:
        over = sum(leaf.used for leaf in leaves[RULES_PAGES:])
        lines, size = round(over / paper.body.least_line_height), paper.job.paper_name.title()
        raise mistake(
            f"The rules run {over / MM:.0f} mm past two {size} pages, even at {paper.body.least_size:g} pt.",
            f"Cut about {counted(max(lines, 1), 'line')} across the page, or move a long table to reference.",
            next(iter(game.spec.rules)).place,
        )
    return paper.pieces(head, leaves)


def reference_pages(game: Game, paper: HeadedPages, with_rulings: bool = False) -> list[Piece]:
    copy = stories(game.spec.reference, Scope(game, setting(game, None)))
    lists: Copy = ()
    for label, sentences in {"rulings": game.spec.rulings, "additions": game.spec.additions}.items():
        if with_rulings and sentences:
            bullets = prose("\n".join(f"* {' '.join(sentence.split())}" for sentence in sentences))
            lists += as_typed(paper.job.say(label), "h2") + bullets
    if lists:
        copy.append(Story(lists, new_page=bool(copy)))
    return paper.write(paper.job.say("reference"), game.title, copy) if copy else []


def loot_pages(game: Game, paper: HeadedPages) -> list[Piece]:
    copy = stories(game.spec.loot.tables, Scope(game, setting(game, None))) if game.spec.loot else []
    return paper.write(paper.job.say("loot"), game.title, copy) if copy else []


def haul_pages(paper: HeadedPages, hauls: Hauls, party: Sequence[Character] = ()) -> list[Piece]:
    game = hauls.game
    if not (hauls.rows and game.spec.loot):
        return []
    copy: list[Together] = []
    try:
        for scope in hauls.scope(party).each(hauls.rows):
            heading = as_typed(f"{scope.values['number']}. {show(scope.values['item'])}", "h2")
            copy.append(Together(heading + body_copy(game.spec.loot.haul, scope)))
    except RuinpressError as error:
        raise error.from_data_at(hauls.place) from None
    kicker = paper.job.with_level(game.title, hauls.level)
    return paper.write(paper.job.say("hauls"), kicker, [Story(tuple(copy))], ruled=True)
