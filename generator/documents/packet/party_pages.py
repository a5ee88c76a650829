"""The pages about a table's party: the sign-up sheet, the pick list and the GM's roster."""

from dataclasses import replace

from generator.dice.nodes import Op, Operation
from generator.dice.values import BLANK, Row, identity, show
from generator.documents.bodies import cells, checked_icon, grid
from generator.documents.job import Job
from generator.documents.portraits import portrait_of
from generator.errors import NOWHERE, RuinpressError
from generator.press.interface import Copy, Icon, Ruled, Space, Story, as_typed, cell, prose
from generator.rolling.adventure import Adventure
from generator.rolling.character import Character
from generator.rolling.event.tables import AnyTable, Chair, SeatedTable
from generator.rolling.scope import Scope

_ODDS_COLUMNS = 6
_WAITING = 6
_TO_FILL_IN = (Space(1.7),)


def likeness(character: Character) -> Icon:
    """Its portrait, and its icon for where there is none."""
    sheet = character.game.spec.sheet
    icon = checked_icon(character.scope().text(sheet.icon) if sheet else "") or character.game.spec.look.icon.text
    return Icon(icon, portrait_of(character))


def _seat(job: Job, chair: Chair) -> Copy:
    return as_typed(job.say("spare", spare=chair.number) if chair.spare else str(chair.number), "td", bold=True)


def _who(character: Character) -> Copy:
    about = character.scope().markdown(character.game.spec.party.tent).replace("\n", " ")
    return as_typed(character.name, "td", bold=True) + cell(about, "small")


def game_and_level(job: Job, table: AnyTable) -> str:
    level = table.spec.level
    if isinstance(table, SeatedTable):
        level = table.level if table.game.mentions_level(table.level) else None
    return table.game_title if level is None else f"{table.game_title} · {job.say('level', level=level)}"


def sign_up(job: Job, table: AnyTable, adventure: Adventure | None) -> list[Story]:
    spec, say, story = table.spec, job.say, adventure.values if adventure else {}
    pitch = spec.pitch or show(story.get("pitch", BLANK))
    notes = spec.content_notes or show(story.get("content_notes", BLANK))
    facts = {
        "game": game_and_level(job, table),
        "game_master": spec.gm,
        "time_slot": spec.slot,
    } | ({"room": spec.room} if spec.room else {})
    rows = [(as_typed(say(label), "th"), as_typed(text, "fact") or _TO_FILL_IN) for label, text in facts.items()]
    rows.append((as_typed(say("content_notes"), "th"), cell(notes, "td") or _TO_FILL_IN))
    seats = [
        (_seat(job, chair), as_typed(chair.name, "td"), as_typed(chair.seat.player, "fact") or _TO_FILL_IN)
        for chair in table.seats
    ]
    copy = (
        *as_typed(table.title, "h1"),
        *prose(pitch),
        *prose(table.game.spec.about if isinstance(table, SeatedTable) else ""),
        *grid(["", ""], rows),
        *as_typed(say("seats"), "h2"),
        *grid(["", "", ""], seats),
        *as_typed(say("waiting_list"), "h2"),
        Ruled(_WAITING),
    )
    return [Story(copy)]


def pick_list(job: Job, table: SeatedTable, chairs: list[Chair]) -> list[Story]:
    pitch = table.game.spec.party.pitch
    rows = [
        (
            _seat(job, chair),
            (likeness(character),),
            _who(character),
            cell(character.scope().markdown(pitch), "td"),
        )
        for chair in chairs
        for character in chair.characters
    ]
    heads = [job.say("seat_column"), "", job.say("character"), job.say("pitch")]
    return [Story(prose(job.say("pick_list_about")) + grid(heads, rows))]


def roster(job: Job, table: SeatedTable, chairs: list[Chair], adventure: Adventure | None) -> list[Story]:
    columns, say = table.game.spec.party.roster, job.say
    members = [(chair, character) for chair in chairs for character in chair.characters]
    rows = [
        (
            _seat(job, chair),
            as_typed(character.name, "td", bold=True) + as_typed(chair.seat.player, "small"),
            *cells(columns, character.scope()),
        )
        for chair, character in members
    ]
    heads = [say("seat_column"), say("character"), *(Scope(table.game).markdown(head) for head, _ in columns)]
    bonds = [
        (as_typed(character.name, "td", bold=True), cell(bond, "td"))
        for chair in chairs
        for character, bond in zip(chair.characters, chair.bonds, strict=True)
        if bond
    ]
    try:
        odds = _odds(job, table, members, adventure) if adventure else ()
    except RuinpressError as error:
        raise error.from_data_at(adventure.place if adventure else NOWHERE) from None
    sections = {"odds": odds, "bonds": grid(["", ""], bonds)}
    return [
        Story(grid(heads, rows)),
        *(Story(as_typed(say(title), "h2") + copy) for title, copy in sections.items() if copy),
    ]


def _odds(job: Job, table: SeatedTable, members: list[tuple[Chair, Character]], adventure: Adventure) -> Copy:
    party, spec, around = table.game.spec.party, adventure.spec, adventure.scope(table.party)
    if not (spec.foes and party.foe_hits and party.hero_hits):
        return ()
    foes = list({identity(foe): foe for foe in around.rows(spec.foes)}.values())
    theirs, ours = (
        replace(test, tree=Operation(Op.CHANCE, (test.tree,))) for test in (party.foe_hits, party.hero_hits)
    )

    def odds(hero: Character, foe: Row) -> Copy:
        scope = around.inner({"hero": Row(hero.values), "foe": foe})
        text = f"{show(scope.value(theirs))} / {show(scope.value(ours))}"
        return as_typed(text, "td")

    copy = prose(job.say("odds_about")) if foes else ()
    for start in range(0, len(foes), _ODDS_COLUMNS):
        some = foes[start : start + _ODDS_COLUMNS]
        rows = [(as_typed(hero.name, "td", bold=True), *(odds(hero, foe) for foe in some)) for _, hero in members]
        copy += grid([job.say("character"), *map(show, some)], rows)
    return copy
