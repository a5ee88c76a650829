"""A game without its known faults, or anything that leans on them, so that `check` can try out the rest."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from generator.dice.grammar import Formula
from generator.dice.values import Value
from generator.dice.wording import Wording
from generator.errors import Place
from generator.games.game import Game
from generator.games.loading import default_labels
from generator.games.model import Model
from generator.games.printed import Block, Deck, Figure, Hand, Part
from generator.games.references import Names
from generator.games.spec import Scores
from generator.games.steps import Step
from generator.games.tables import Entry, Table
from generator.names import key
from generator.reading.located import place_of

_EXPENDABLE = (Step, Part, Block, Figure, Deck, Hand)


def mended(game: Game, blamed: Collection[Place]) -> Game:
    mender, lost = _Mender(game, blamed), -1
    while lost < len(mender.lost):  # each loss may take more with it
        lost = len(mender.lost)
        tables = {name: mender.named_table(name, table) for name, table in game.tables.items()}
        spec = mender.mend(game.spec)
    faulty = {key(name) for name, label in game.spec.labels.items() if place_of(label) in blamed}
    labels = game.labels | {name: label for name, label in default_labels().items() if name in faulty}
    return Game(game.folders, spec, tables, labels)


class _Mender:
    """`mend` gives None for whatever has to go."""

    def __init__(self, game: Game, blamed: Collection[Place]) -> None:
        self.game, self.blamed, self.known = game, blamed, Names(game).known | {"all"}
        self.lost: set[str] = set()  # names that no longer have their values

    def mend(self, value: Any) -> Any:
        if isinstance(value, Formula):
            names = {path[0] for path in value.paths()}
            return None if value.place in self.blamed or names & self.lost or names - self.known else value
        if isinstance(value, Wording):
            return value if value.place not in self.blamed and all(map(self.mend, value.formulas)) else None
        if isinstance(value, Table):
            entries = tuple(filter(None, map(self._entry, value.entries)))
            sound = entries and value.place not in self.blamed and (not value.roll or self.mend(value.roll))
            return replace(value, entries=entries) if sound else None
        if isinstance(value, Model):
            return self._model(value)
        if isinstance(value, dict):
            return self._mapping(value)
        if type(value) is tuple:
            items = tuple(item for item in map(self.mend, value) if item is not None)
            return None if len(items) < len(value) and any(isinstance(item, Wording) for item in value) else items
        return value

    def named_table(self, name: str, table: Table) -> Table:
        if (sound := self.mend(table)) is None:
            self.lost.add(name)
        return sound or table

    def _entry(self, entry: Entry) -> Entry | None:
        if entry.name == "?" or not all(self.mend(text) for text in entry.wordings):
            return None
        if entry.place not in self.blamed:
            return entry
        return replace(entry, row={n: _plain(value) for n, value in entry.row.items() if n not in ("icon", "color")})

    def _mapping(self, mapping: dict[Any, Any]) -> dict[Any, Any]:
        kept = {}
        for name, item in mapping.items():
            if self.mend(name) is not None and (sound := self.mend(item)) is not None:
                kept[name] = sound
            elif isinstance(item, Formula | Wording):
                self._lose(name)
            elif isinstance(item, Deck):
                self.lost.add(f"deck {key(name)}")
        return kept

    def _model(self, model: Model) -> Model | None:
        fields = {name: self.mend(getattr(model, name)) for name in model.model_fields_set}
        gone = [getattr(model, name) for name, value in fields.items() if value is None]
        if isinstance(model, _EXPENDABLE) and (
            model.place_ in self.blamed
            or any(isinstance(old, Formula | Table) for old in gone)
            or (isinstance(model, Hand) and f"deck {key(model.deck)}" in self.lost)
            or (isinstance(model, Step) and self._is_stranded(model))
        ):
            for step, _ in self.game.steps((model,)) if isinstance(model, Step) else ():
                for name in step.targets:
                    self._lose(name)
            return None
        if isinstance(model, Scores) and (model.place_ in self.blamed or key(model.chart) in self.lost):
            fields["chart"] = None
        return model.model_construct(**{name: value for name, value in fields.items() if value is not None})

    def _is_stranded(self, step: Step) -> bool:
        source_lost = isinstance(step.from_, str) and key(step.from_) in self.lost
        return source_lost or bool(step.looked_up and self.lost & self.game.traits.keys())  # it may name any of them

    def _lose(self, name: str) -> None:
        group = self.game.groups.get(key(name))
        self.lost |= set(map(key, group.names if group else [name])) - {"name"}  # every row has a name of its own


def _plain(value: Value) -> Value:
    """Without any character that the fonts might lack."""
    return value.encode("ascii", "replace").decode() if isinstance(value, str) else value
