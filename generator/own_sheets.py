"""Sheets for characters that were not rolled here, and on forms that are not ours."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from generator import api
from generator.arguments import as_paths
from generator.dice.values import show
from generator.documents.forms.overview import FormMatch
from generator.documents.forms.party import guide_to_fields, open_form, party_on_form
from generator.documents.general_sheet import for_the_players, general_characters
from generator.documents.job import Progress
from generator.documents.printout import Printout
from generator.errors import mistake
from generator.games.game import Game
from generator.games.settings import load_settings
from generator.garbage import collected_rarely
from generator.reading.located import Fields, placed
from generator.reading.party_file import Party
from generator.rolling.character import Character
from generator.rolling.spreadsheet_characters import columns_for, party_characters

FormFiles = str | Path | Sequence[str | Path]  # several are printed one after another


def party_sheets(
    party: Party,
    game: Game | None = None,
    *,
    mapping: Mapping[str, str] | None = None,
    paper: str | None = None,
    ink: str = "color",
    fillable: bool = False,
    per_page: int | None = None,
    progress: Progress | None = None,
) -> Printout:
    """On a game's sheet, or on a general one. `mapping` has the column for each of the game's values that needs it."""
    party = party if game else for_the_players(party, mapping or {})
    game, characters = (game, party_characters(party, game, mapping)) if game else general_characters(party)
    printout = api.sheets(
        game, characters, paper=paper, ink=ink, fillable=fillable, per_page=per_page, progress=progress
    )
    notes = [*party.notes, *(note for character in characters for note in character.notes), *printout.notes]
    return replace(printout, notes=list(dict.fromkeys(notes)))


@collected_rarely()
def form_sheets(
    form: FormFiles,
    party: Party | Iterable[Character],
    *,
    mapping: Mapping[str, str] | None = None,
    paper: str | None = None,
    ink: str = "color",
    fillable: bool = False,
    progress: Progress | None = None,
) -> Printout:
    """On a PDF form. `mapping` has the column for each field that needs it. The notes say what was matched."""
    party = party if isinstance(party, Party) else as_party(party)
    job, opened = open_form(_paths(form), paper, load_settings().paper, ink, fillable)
    return party_on_form(job, opened, party, mapping or {}, progress)


def match_columns(party: Party, game: Game | None = None, mapping: Mapping[str, str] | None = None) -> dict[str, str]:
    """The column, or "", that `party_sheets` would use for each of the game's values; with no game, for each column."""
    if game:
        return columns_for(party, game, mapping or {})
    kept = for_the_players(party, mapping or {}).headings
    return {heading: heading if heading in kept else "" for heading in party.headings}


def match_form(form: FormFiles, *, paper: str | None = None) -> FormMatch:
    """Where its fields are on the printed page. `matched` adds their columns."""
    return FormMatch(open_form(_paths(form), paper, load_settings().paper, "color", fillable=False)[1])


def form_guide(form: FormFiles, *, paper: str | None = None, ink: str = "color") -> Printout:
    """A form with each field's name in its box. Saving it also writes a spreadsheet to fill in."""
    job, opened = open_form(_paths(form), paper, load_settings().paper, ink, fillable=False)
    return guide_to_fields(job, opened, _paths(form)[0].stem)


def _paths(form: FormFiles) -> list[Path]:
    if not form:
        raise mistake("There is no form to fill in.", "Give a PDF.")
    return as_paths(form)


def as_party(characters: Iterable[Character]) -> Party:
    """With a column for each value."""
    if not (characters := list(characters)):
        raise mistake("There are no characters to print.", "Give at least one.")
    headings = tuple(dict.fromkeys(name for each in characters for name in each.values if not name.startswith("_")))
    rows = (
        placed(Fields({name: show(each.values.get(name, "")) for name in headings}), each.place) for each in characters
    )
    return Party(characters[0].game.title, headings, tuple(rows))
