"""A game without its known faults, or anything that leans on them, so that `check` can try out the rest."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from generator.dice.formula import Formula
from generator.dice.values import Row, Value
from generator.dice.wording import Wording
from generator.errors import Place
from generator.games.checks.names import Names
from generator.games.game import Game
from generator.games.labels import default_labels
from generator.games.model import Model
from generator.games.printed import Block, Deck, Figure, Hand, Part
from generator.games.spec import Scores
from generator.games.steps import AnyStep, Assign, Step, Taking, Unreadable
from generator.games.tables import Entry, Table
from generator.names import key
from generator.reading.located import place_of

_EXPENDABLE = (Step, Part, Block, Figure, Deck, Hand)


def without_faults(game: Game, blamed: Collection[Place]) -> Game:
    remover, lost = _Remover(game, blamed), -1
    while lost < len(remover.lost):  # each loss may take more with it
        lost = len(remover.lost)
        tables = {name: remover.named_table(name, table) for name, table in game.tables.items()}
        spec = remover.sound(game.spec)
    faulty = {key(name) for name, label in game.spec.labels.items() if place_of(label) in blamed}
    labels = game.labels | {name: label for name, label in default_labels().items() if name in faulty}
    return Game(game.folders, spec, tables, labels)


class _Remover:
    """`sound` gives None for whatever has to go."""

    def __init__(self, game: Game, blamed: Collection[Place]) -> None:
        self.game, self.blamed, self.known = game, blamed, Names(game).known | {"all"}
        self.lost: set[str] = set()  # names that no longer have their values

    def sound(self, value: Any) -> Any:
        if isinstance(value, Formula):
            names = value.reads
            return None if value.place in self.blamed or names & self.lost or names - self.known else value
        if isinstance(value, Wording):
            return value if value.place not in self.blamed and all(map(self.sound, value.formulas)) else None
        if isinstance(value, Table):
            entries = tuple(filter(None, map(self._entry, value.entries)))
            sound = entries and value.place not in self.blamed and (not value.roll or self.sound(value.roll))
            return replace(value, entries=entries) if sound else None
        if isinstance(value, Model):
            return self._model(value)
        if isinstance(value, dict):
            return self._mapping(value)
        if type(value) is tuple:
            items = tuple(item for item in map(self.sound, value) if item is not None)
            return None if len(items) < len(value) and any(isinstance(item, Wording) for item in value) else items
        return value

    def named_table(self, name: str, table: Table) -> Table:
        if (sound := self.sound(table)) is None:
            self.lost.add(name)
        return sound or table

    def _entry(self, entry: Entry) -> Entry | None:
        if entry.name == "?" or not all(self.sound(text) for text in entry.wordings):
            return None
        if entry.place not in self.blamed:
            return entry
        fields = ((name, _plain(value)) for name, value in entry.row.items() if name not in ("icon", "color"))
        return replace(entry, row=Row(fields))

    def _mapping(self, mapping: dict[Any, Any]) -> dict[Any, Any]:
        kept = {}
        for name, item in mapping.items():
            if self.sound(name) is not None and (sound := self.sound(item)) is not None:
                kept[name] = sound
            elif isinstance(item, Formula | Wording):
                self._lose(name)
            elif isinstance(item, Deck):
                self.lost.add(f"deck {key(name)}")
        return kept

    def _model(self, model: Model) -> Model | None:
        fields = {name: self.sound(getattr(model, name)) for name in model.model_fields_set}
        gone = [getattr(model, name) for name, value in fields.items() if value is None]
        if isinstance(model, _EXPENDABLE) and (
            model.place_ in self.blamed
            or any(isinstance(old, Formula | Table) for old in gone)
            or (isinstance(model, Hand) and f"deck {key(model.deck)}" in self.lost)
            or (isinstance(model, Step) and self._is_stranded(model))
        ):
            for step, _ in self.game.steps((model,)) if isinstance(model, AnyStep) else ():
                for target in step.targets:
                    self._lose(target.typed)
            return None
        if isinstance(model, Scores) and (model.place_ in self.blamed or key(model.chart) in self.lost):
            fields["chart"] = None
        if any(value is None and type(model).model_fields[name].is_required() for name, value in fields.items()):
            return None
        return model.model_construct(**{name: value for name, value in fields.items() if value is not None})

    def _is_stranded(self, step: Step) -> bool:
        if isinstance(step, Unreadable) or not all(getattr(step, name) for name in step.needs):
            return True
        if isinstance(step, Taking | Assign) and isinstance(step.from_, str) and key(step.from_) in self.lost:
            return True
        looks_a_name_up = any(target.formula for target in step.targets)
        return looks_a_name_up and not self.lost.isdisjoint(self.game.traits)

    def _lose(self, name: str) -> None:
        group = self.game.groups.get(key(name))
        self.lost |= set(map(key, (name, *(group.names if group else ())))) - {
            "name"
        }  # every row has a name of its own


def _plain(value: Value) -> Value:
    """Without any character that the fonts might lack."""
    return value.encode("ascii", "replace").decode() if type(value) is str else value
