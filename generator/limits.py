"""How much we accept. Each limit is far above real use; docs/safety.md lists them."""

from generator.errors import NOWHERE, Place, mistake

FILE_BYTES = 10_000_000
HANDOUT_BYTES = 50_000_000
HANDOUT_PAGES = 200
GAME_FILES = 500
NESTING = 40
YAML_NODES = 1_000_000
FORMULA_LENGTH = 500
DICE = 1_000
SIDES = 1_000_000
NUMBER = 10**15
ODDS_WORK = 3_000_000
REPEATS = 1_000
RECIPE_WORK = 100_000
RECURSION = 20
TEXT_LENGTH = 100_000
TICKS = 2_000
CHARACTERS = 10_000
CARDS = 10_000
HAULS = 1_000
TABLES = 200
PLAYERS = 20
PAGE_ROWS = 20_000
PICTURE_PIXELS = 40_000_000
TEMPLATE_SECONDS = 10
TEMPLATE_MEMORY = 1_500_000_000


def within(amount: int, limit: int, what: str, place: Place = NOWHERE, least: int = 0) -> int:
    if amount > limit:
        raise mistake(f"Too many {what}: {amount:,}.", f"The limit is {limit:,}.", place)
    if amount < least:
        raise mistake(f"Too few {what}: {amount:,}.", f"Use {least} or more.", place)
    return amount
