"""Other tools' files. Each adapter recognises its tool's records and rewrites them under plain headings."""

from generator.card_files.sources import database_5e, five_etools, foundry, open5e, rpg_cards, srd_spells
from generator.card_files.sources.record import Adapted
from generator.reading.located import Fields

# Those with the surest signs come first.
_ADAPTERS = (foundry, rpg_cards, five_etools, open5e, database_5e, srd_spells)


def is_recognised(record: Fields) -> bool:
    return any(adapter.recognises(record) for adapter in _ADAPTERS)


def adapted(record: Fields) -> Adapted | None:
    for adapter in _ADAPTERS:
        if adapter.recognises(record):
            result: Adapted = adapter.adapt(record)
            return result
    return None
