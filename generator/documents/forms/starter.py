"""The `sheet` section of a new game whose sheet is a PDF."""

import json
from pathlib import Path

from generator.documents.forms.matching import match, names_of
from generator.documents.job import Job
from generator.errors import NOWHERE, visible
from generator.games.game import Game
from generator.games.starter import FORM_FILE
from generator.press.interface import FormFieldKind

_BY_POSITION = """\
  # Each slot's top left corner and size are in millimetres, from the top left of its page.
  slots:
    - {text: <name>, page: 1, x: 20, y: 15, width: 80, height: 8}
"""


def sheet_section(path: Path, game: Game) -> str:
    """The fields that are named as the game's values are filled in, and the others are comments."""
    fields = Job(None, "letter").press.read_form(path, NOWHERE).fields
    fields = [field for field in fields if field.kind is not FormFieldKind.BUTTON]
    head = f"\nsheet:\n  form: {FORM_FILE}\n"
    if not (names := names_of(fields)):
        return head + _BY_POSITION
    values = [trait.name for trait in game.traits.values() if not trait.name.startswith("_")]
    texts = [field for field in fields if not field.is_tick]
    sources = {
        name: "> <".join(each.headings) for name, each in match(texts, [*values, "player"], {}).items() if not each.item
    }
    lines = [f"    {json.dumps(name, ensure_ascii=False)}: <{value}>\n" for name, value in sources.items()]
    tips = {field.name: f"  # {visible(' '.join(field.label.split()))}" for field in fields if field.label}
    others = [name for name in names if name not in sources]
    lines += [f'    # {json.dumps(name, ensure_ascii=False)}: ""{tips.get(name, "")}\n' for name in others]
    about = '  # To fill a field, take the "# " off its line, and give it a text with <values> in angle brackets.\n'
    return f"{head}{about}  fields:\n{''.join(lines)}"
