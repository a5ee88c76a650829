"""A user's own list of spells, items or monsters to cards: records, then columns, then cards."""

from generator.card_files.card_list import CardList
from generator.card_files.columns import Column
from generator.card_files.default_look import with_default_look
from generator.card_files.headings import ROLES
from generator.card_files.menus import Menu
from generator.card_files.mixed_files import card_lists
from generator.card_files.reader import read_cards, read_columns, read_names
from generator.card_files.template_files import card_templates, copy_card_template

__all__ = [
    "ROLES",
    "CardList",
    "Column",
    "Menu",
    "card_lists",
    "card_templates",
    "copy_card_template",
    "read_cards",
    "read_columns",
    "read_names",
    "with_default_look",
]
