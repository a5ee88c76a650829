"""Ruinpress prints everything a tabletop RPG table needs. docs/python.md is the guide to these names."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from generator.garbage import collected_rarely

__version__ = "0.1.0"

if TYPE_CHECKING:
    from generator.api import (
        adventure,
        adventure_sheets,
        blank_sheets,
        calibration,
        cards,
        deck,
        faces,
        loot,
        packet,
        reference,
        rules,
        sheets,
        tables,
    )
    from generator.card import Card
    from generator.card_files import (
        ROLES,
        CardList,
        Menu,
        card_lists,
        card_templates,
        copy_card_template,
        read_cards,
        read_columns,
        read_names,
    )
    from generator.checking import Report, check
    from generator.dice.streams import new_seed
    from generator.dice.values import show
    from generator.documents.card_services import SERVICES
    from generator.documents.card_sheets import LAYOUTS, SIZES
    from generator.documents.forms.overview import FormMatch
    from generator.documents.packet.folder import Packet
    from generator.documents.packet.parts import EXTRA_PARTS, PARTS
    from generator.documents.printout import Printout, Written
    from generator.errors import Place, Problem, RuinpressError
    from generator.games.event_file import event_text, read_event, read_schedule
    from generator.games.game import Game
    from generator.games.loading import load_game, shipped_games
    from generator.games.schema import json_schema
    from generator.games.settings import load_settings, save_settings
    from generator.games.summary import Setting, pinnable
    from generator.games.user_tables import TableList, UserTable, parse_tables, read_tables
    from generator.own_sheets import as_party, form_guide, form_sheets, match_columns, match_form, party_sheets
    from generator.press.readiness import has_pango
    from generator.preview_memory import PreviewMemory
    from generator.reading.party_file import Party, read_party
    from generator.reading.spreadsheet import sheet_names
    from generator.rolling.adventure import Adventure, roll_adventures
    from generator.rolling.character import (
        Character,
        each_character,
        level_choices,
        level_up,
        own_pins,
        roll_characters,
    )
    from generator.rolling.event.tables import Change
    from generator.rolling.pins import NO_MORE
    from generator.rolling.possible import possible_choices
    from generator.rolling.saved import each_saved_character, load_characters, save_characters, update_characters
    from generator.rolling.saved_adventure import load_adventures, save_adventures
    from generator.rolling.saved_levels import LevelReport, level_up_saved
    from generator.rolling.spreadsheet_characters import party_characters
    from generator.rolling.state import Choice
    from generator.rolling.throws import Throw, odds, roll
    from generator.rolling.user_tables import TableRoll, roll_tables, table_odds
    from generator.setting_up import set_up
    from generator.starting import new_game

# Each name is imported when first used, so that `roll` and `--help` never wait for the PDF libraries.
_HOMES = {
    "api": "adventure adventure_sheets blank_sheets calibration cards deck faces loot "
    "packet reference rules sheets tables",
    "card": "Card",
    "card_files": "ROLES CardList Menu card_lists card_templates copy_card_template read_cards read_columns read_names",
    "checking": "Report check",
    "dice.streams": "new_seed",
    "dice.values": "show",
    "documents.card_services": "SERVICES",
    "documents.card_sheets": "LAYOUTS SIZES",
    "documents.packet.folder": "Packet",
    "documents.packet.parts": "EXTRA_PARTS PARTS",
    "documents.printout": "Printout Written",
    "errors": "Place Problem RuinpressError",
    "games.event_file": "event_text read_event read_schedule",
    "games.game": "Game",
    "games.loading": "load_game shipped_games",
    "games.schema": "json_schema",
    "games.settings": "load_settings save_settings",
    "preview_memory": "PreviewMemory",
    "starting": "new_game",
    "setting_up": "set_up",
    "press.readiness": "has_pango",
    "own_sheets": "as_party form_guide form_sheets match_columns match_form party_sheets",
    "documents.forms.overview": "FormMatch",
    "reading.party_file": "Party read_party",
    "reading.spreadsheet": "sheet_names",
    "rolling.spreadsheet_characters": "party_characters",
    "games.summary": "Setting pinnable",
    "games.user_tables": "TableList UserTable parse_tables read_tables",
    "rolling.adventure": "Adventure roll_adventures",
    "rolling.event.tables": "Change",
    "rolling.saved_adventure": "load_adventures save_adventures",
    "rolling.character": "Character each_character level_choices level_up own_pins roll_characters",
    "rolling.pins": "NO_MORE",
    "rolling.possible": "possible_choices",
    "rolling.state": "Choice",
    "rolling.saved": "each_saved_character load_characters save_characters update_characters",
    "rolling.saved_levels": "LevelReport level_up_saved",
    "rolling.throws": "Throw odds roll",
    "rolling.user_tables": "TableRoll roll_tables table_odds",
}

__all__ = [
    "EXTRA_PARTS",
    "LAYOUTS",
    "NO_MORE",
    "PARTS",
    "ROLES",
    "SERVICES",
    "SIZES",
    "Adventure",
    "Card",
    "CardList",
    "Change",
    "Character",
    "Choice",
    "FormMatch",
    "Game",
    "LevelReport",
    "Menu",
    "Packet",
    "Party",
    "Place",
    "PreviewMemory",
    "Printout",
    "Problem",
    "Report",
    "RuinpressError",
    "Setting",
    "TableList",
    "TableRoll",
    "Throw",
    "UserTable",
    "Written",
    "adventure",
    "adventure_sheets",
    "as_party",
    "blank_sheets",
    "calibration",
    "card_lists",
    "card_templates",
    "cards",
    "check",
    "copy_card_template",
    "deck",
    "each_character",
    "each_saved_character",
    "event_text",
    "faces",
    "form_guide",
    "form_sheets",
    "has_pango",
    "json_schema",
    "level_choices",
    "level_up",
    "level_up_saved",
    "load_adventures",
    "load_characters",
    "load_game",
    "load_settings",
    "loot",
    "match_columns",
    "match_form",
    "new_game",
    "new_seed",
    "odds",
    "own_pins",
    "packet",
    "parse_tables",
    "party_characters",
    "party_sheets",
    "pinnable",
    "possible_choices",
    "read_cards",
    "read_columns",
    "read_event",
    "read_names",
    "read_party",
    "read_schedule",
    "read_tables",
    "reference",
    "roll",
    "roll_adventures",
    "roll_characters",
    "roll_tables",
    "rules",
    "save_adventures",
    "save_characters",
    "save_settings",
    "set_up",
    "sheet_names",
    "sheets",
    "shipped_games",
    "show",
    "table_odds",
    "tables",
    "update_characters",
]


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names.split():
            with collected_rarely():
                return getattr(import_module(f"generator.{module}"), name)
    raise AttributeError(f"module 'generator' has no attribute {name!r}")
