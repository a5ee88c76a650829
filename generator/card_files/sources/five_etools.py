"""5e.tools' records, each handed to the module for its kind."""

from generator.card_files.sources import five_etools_feature, five_etools_item, five_etools_monster, five_etools_spell
from generator.card_files.sources.five_etools_text import unstyled
from generator.card_files.sources.record import (
    Adapted,
    at,
    list_at,
    text_at,
)
from generator.reading.located import Fields

_ITEM_SIGNS = ("rarity", "dmg1", "reqAttune", "wondrous", "charges")
_SIGNS = ("_copy", "_kind", "dmg1", "entriesHigherLevel", "inherits", "reqAttune")


def recognises(record: Fields) -> bool:
    if any(name in record for name in _SIGNS) or at(record, "hp.average") or at(record, "range.distance.type"):
        return True
    if "source" in record and ("page" in record or "srd" in record) and text_at(record, "rarity") == "none":
        return True
    if not isinstance(parts := record.get("entries"), list):
        return "source" in record and any(at(part, "entries") for part in list_at(record, "action"))
    return "source" in record or any("{@" in text_at(part) or at(part, "type") for part in parts)


def adapt(record: Fields) -> Adapted:
    kind = text_at(record, "_kind")
    if kind in ("monster", "object") or ("hp" in record and "str" in record):
        result = five_etools_monster.adapt(record)
    elif kind == "spell" or "school" in record:
        result = five_etools_spell.adapt(record)
    elif kind in ("item", "baseitem", "magicvariant") or any(name in record for name in _ITEM_SIGNS):
        result = five_etools_item.adapt(record)
    else:
        result = five_etools_feature.adapt(record)
    unprinted = {
        name: value
        for name, value in record.items()
        if not name.startswith(("_", "entries")) and not any(at(part, "entries") for part in list_at(value))
    }
    fields = {"name": unstyled(text_at(record, "name")), **result.fields}
    return result._replace(fields=fields, unprinted={**unprinted, **result.unprinted})
