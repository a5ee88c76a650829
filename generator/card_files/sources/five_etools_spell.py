"""A 5e.tools spell."""

from typing import Any

from generator.card_files.sources.five_etools_text import entries, resolved
from generator.card_files.sources.record import (
    Adapted,
    at,
    capital,
    codes,
    is_set,
    list_at,
    listed,
    text_at,
    texts_at,
    with_unit,
    yes_no,
)
from generator.card_files.values import with_aside

_SCHOOLS = codes("A Abjuration, C Conjuration, D Divination, E Enchantment, V Evocation, I Illusion, N Necromancy, "
                 "T Transmutation, P Psionic")  # fmt: skip
_ENDS = codes("dispel dispelled, trigger triggered, discharge discharged")


def adapt(record: dict[str, Any]) -> Adapted:
    school = text_at(record, "school")
    letters = [letter.upper() for letter in "vsmr" if is_set(record, f"components.{letter}")]
    material = text_at(record, "components.m.text", "components.m")
    fields = {
        "level": text_at(record, "level"),
        "school": _SCHOOLS.get(school, school),
        "text": entries([at(record, "entries"), at(record, "entriesHigherLevel")]),
    }
    facts = {
        **casting_facts(record),
        "components": listed(letters) or text_at(record, "components"),
        "material": "" if material in ("true", "false") else resolved(material),
        "concentration": yes_no(any(is_set(one, "concentration") for one in list_at(record, "duration"))),
        "ritual": yes_no(is_set(record, "meta.ritual")),
    }
    classes = list_at(record, "classes.fromClassList") + list_at(record, "classes.fromClassListVariant")
    return Adapted("5e.tools spell", fields, facts, {"classes": classes})


def casting_facts(record: dict[str, Any]) -> dict[str, str]:
    """Actions and traps give these as a spell does."""
    times = list_at(record, "time")
    return {
        "time": listed(map(_time, times), " or "),
        "range": _range(at(record, "range")),
        "duration": listed(map(_duration, list_at(record, "duration")), " or "),
        "trigger": resolved(listed(text_at(time, "condition") for time in times)),
    }


def _time(time: Any) -> str:
    unit = text_at(time, "unit")
    amount = "" if unit == "special" else text_at(time, "number")
    length = capital(with_unit(amount, "bonus action" if unit == "bonus" else unit))
    return text_at(time) or with_aside(length, resolved(text_at(time, "note")))


def _range(value: Any) -> str:
    shape, unit, amount = text_at(value, "type", ""), text_at(value, "distance.type"), text_at(value, "distance.amount")
    if not amount:
        return capital(unit or shape)
    unit = "foot" if unit == "feet" else unit.removesuffix("s")
    return with_unit(amount, unit) if shape == "point" else f"Self ({amount}-{unit} {shape})"


def _duration(value: Any) -> str:
    kind = text_at(value, "type", "")
    if kind == "timed":
        length = with_unit(text_at(value, "duration.amount"), text_at(value, "duration.type"))
        return f"Up to {length}" if is_set(value, "duration.upTo") else length
    if ends := texts_at(value, "ends"):
        return f"Until {' or '.join(_ENDS.get(end, end) for end in ends)}"
    return "Instantaneous" if kind == "instant" else capital(kind)
