"""Lists of 5e spells with camel-case fields, such as `actionType` and `cantripUpgrade`."""

from generator.card_files.sources.record import Adapted, at, capital, list_at, listed, spelled_out, text_at, without
from generator.reading.located import Fields

_SIGNS = ("cantripUpgrade", "higherLevelSlot", "castingTrigger")
_REWRITTEN = ("actionType", "castingTime", "components", "school", "cantripUpgrade", "higherLevelSlot")


def recognises(record: Fields) -> bool:
    return "description" in record and ({"actionType", "school"} <= record.keys() or any(n in record for n in _SIGNS))


def adapt(record: Fields) -> Adapted:
    components = (part.upper() if isinstance(part, str) and len(part) == 1 else part
                  for part in list_at(record, "components"))  # fmt: skip
    fields = without(record, (*_REWRITTEN, "castingTrigger")) | {
        "school": capital(text_at(record, "school", "school.name")),
        "castingTime": at(record, "castingTime") or capital(spelled_out(text_at(record, "actionType"))),
        "components": listed(components),
        "cantripUpgrade": at(record, "cantripUpgrade"),
        "higherLevel": at(record, "higherLevelSlot") or at(record, "higherLevel"),
    }
    return Adapted("spell", fields, {"trigger": at(record, "castingTrigger")}, {"actionType": at(record, "actionType")})
