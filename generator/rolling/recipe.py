"""Run a recipe, step by step."""

from fractions import Fraction

from generator import limits
from generator.dice.grammar import Formula, parse
from generator.dice.streams import Stream
from generator.dice.values import BLANK, Row, Value, bare, identity, listed, show, whole
from generator.errors import RuinpressError, did_you_mean, mistake, quoted
from generator.games.game import Game
from generator.games.steps import Recipe, Step
from generator.games.tables import Entry, Table
from generator.names import key
from generator.rolling.bench import Bench, Filter, Ledger
from generator.rolling.pins import Pins, like
from generator.rolling.scope import as_row, unrolled
from generator.rolling.scores import buy, charted


class Cook(Bench):
    """Each word of a recipe is a method: `_set` does `set`, and so on."""

    def __init__(self, game: Game, path: str, values: Row, around: Row, ledger: Ledger | None = None) -> None:
        super().__init__(game, path, values, around, ledger)
        self.pins = Pins()

    def cook(self, recipe: Recipe) -> Row:
        """Run a whole recipe, and give its values without the scratch work."""
        for step, _ in self.game.steps(recipe):
            if step.gain or (step.make and step.count):
                self.values.setdefault(key(step.gain or step.make), [])
        self.follow(recipe)
        return {name: value for name, value in self.values.items() if name[0] != "_"}

    def follow(self, recipe: Recipe) -> None:
        for step in recipe:
            try:
                if step.if_ and not self._holds(step.if_):
                    self.follow(step.else_)
                else:
                    self._perform(step)
            except RuinpressError as error:
                raise error.at(step.place_) from None

    def _perform(self, step: Step) -> None:
        for _ in range(limits.within(max(self._amount(step.repeat), 0), limits.REPEATS, "repeats")):
            self.ledger.spend(step.place_)
            getattr(self, f"_{step.word}")(step)

    def _holds(self, formula: Formula) -> bool:
        return self.reckoner(self._dice_for(formula)).holds(formula)

    def _amount(self, formula: Formula | None) -> int:
        return 1 if formula is None else self.reckoner(self._dice_for(formula)).number(formula)

    def _dice_for(self, formula: Formula) -> Stream:
        return self.stream(key(formula.text))

    def _names(self, typed: str) -> tuple[str, ...]:
        if typed[:1] == "<" and typed[-1:] == ">":
            stream = self.stream(key(typed[1:-1]))
            typed = show(self.reckoner(stream).value(formula := parse(typed[1:-1])))
            self.note(formula.text, formula, stream, typed)
            if key(typed) not in self.values and key(typed) not in self.game.traits:
                raise mistake(f"There is no value {quoted(typed)} to change.", did_you_mean(typed, self.values))
        return self.game.groups[key(typed)].names if key(typed) in self.game.groups else (typed,)

    def _set(self, step: Step) -> None:
        for typed, formula in step.set.items():
            for name in self._names(typed):
                self.settle(name, formula)

    def settle(self, name: str, formula: Formula) -> None:
        stream = self.stream(key(name))
        reckoner = self.reckoner(stream)
        value = reckoner.number(formula) if key(name) in self.game.scores else reckoner.value(formula)
        if isinstance(value, Fraction):
            value = int(value)
        elif isinstance(value, dict) and "score" in value:
            value = bare(value)
        self._put(name, value, self.spelled(formula) if stream.faces else "")

    def _add(self, step: Step) -> None:
        for typed, formula in step.add.items():
            for name in self._names(typed):
                reckoner = self.reckoner(self.stream(key(name)))
                old = whole(show(self.values.get(key(name), BLANK)) or "0")
                if old is None:
                    raise mistake(
                        f"{name} is {quoted(show(self.values[key(name)]))}, not a number.", "Add to a number."
                    )
                if amount := reckoner.number(formula):
                    self._put(name, old + amount, f"+{self.spelled(formula)}")

    def _write(self, step: Step) -> None:
        for name, text in step.write.items():
            stream = self.stream(key(name))
            value = text.fill(self.reckoner(stream)).strip()
            stream.faces.clear()
            self._put(name, value, "")

    def _put(self, typed: str, value: Value, how: Formula | str) -> None:
        name, fine = key(typed), ""
        stream, group = self.stream(name), self.game.scores.get(name)
        if pinned := self.pins.items.get(name):
            stream.faces.clear()
            if not self.pins.waiting(name) and name in self.values:
                return
            self.pins.take(name, pinned[0])
            text, _, fine = pinned[0].partition("/") if group and group.at_max else (pinned[0], "", "")
            value = like(typed, text, value)
        if group is None:
            self.values[name] = value
            self.note(typed, how, stream, value)
            return
        if not isinstance(value, int):
            raise mistake(f"The score {typed} cannot be {quoted(show(value))}.", "Give it a number.")
        score: Row = {"score": group.clamp(value)}
        if pinned and score["score"] != value:
            raise mistake(f"{typed} cannot be {value}.", f"The nearest that the game allows is {score['score']}.")
        self.note(typed, how, stream, score)
        before = as_row(self.values.get(name, {}))
        for part, formula in group.at_max.items() if score["score"] == group.max else ():
            if fine:
                score[key(part)] = like(typed, fine, 0) or 100  # 00 on percentile dice
            else:
                score[key(part)] = self.reckoner(stream, {key(part): before.get(key(part), 0)}).number(formula)
                self.note(f"{typed} {part}", formula, stream, score[key(part)])
        self.values[name] = charted(self.game, group, score)

    def _pick(self, step: Step) -> None:
        name = key(step.targets[0])
        stream, allowed = self.stream(name), self._filter(step)
        entry = None
        for item in [*self.pins.waiting(name), *reversed(self.pins.items.get(name, []))]:
            if entry := self._find(step, item, allowed):
                self.pins.take(name, item)
                break
        if entry is None and step.draw:
            entry = self._roll(step, stream, lambda row: key(row.name) not in self.ledger.drawn and allowed(row))
        if (entry := entry or self._roll(step, stream, allowed)) is None:
            raise mistake(f"There is no row to {step.word} for {step.targets[0]}.", 'Add rows, or loosen the "where".')
        if step.draw:
            self.ledger.drawn.add(key(entry.name))
        self.values[name] = self._taken(step, entry, stream)

    _draw = _choose = _pick

    def _gain(self, step: Step, once: bool = False) -> None:
        name = key(step.gain)
        stream, allowed = self.stream(name), self._filter(step)
        rows = self.values[name] = list(listed(self.values.get(name, [])))
        held = set(map(identity, rows))
        count = (
            limits.REPEATS
            if step.takes_all
            else limits.within(max(self._amount(step.count), 0), limits.REPEATS, "rows to gain")
        )

        def new(entry: Entry) -> bool:
            return key(entry.name) not in held and allowed(entry)

        if step.takes_all:
            entries = self.game.leaves(self._table(step, stream))
        else:
            entries = [entry for item in self.pins.waiting(name) if count and (entry := self._find(step, item, new))]
            entries = entries[: count if once else None]
        while (
            entry := entries.pop(0) if entries else count > 0 and not step.takes_all and self._roll(step, stream, new)
        ):
            if new(entry):
                self.ledger.spend(step.place_)
                rows.append(self._taken(step, entry, stream))
                held |= {key(entry.name), identity(rows[-1])}
                self.pins.take(name, entry.name)
                count -= 1

    def _filter(self, step: Step) -> Filter:
        def allowed(entry: Entry) -> bool:
            assert step.where
            self.ledger.spend(step.place_)
            row = unrolled(self.game, entry)
            return self.reckoner(self._dice_for(step.where), {**absent, **row, "item": row}).holds(step.where)

        if step.where is None:
            return lambda _: True
        absent = {name: BLANK for entry in self._offered(step) for name in entry.row}
        return allowed

    def _table(self, step: Step, stream: Stream) -> Table:
        source = step.from_
        if isinstance(source, Table):
            return source
        if isinstance(source, Formula):
            found = self.reckoner(stream).value(source)
            if not isinstance(found, list) and identity(found) not in self.game.tables:
                raise mistake(f"There is no table {quoted(show(found))}.", did_you_mean(show(found), self.game.tables))
            source = found if isinstance(found, list) else show(found)
        if isinstance(source, str):
            if table := self.game.tables.get(key(source)):
                return table
            source = self.values.get(key(source), self.around.get(key(source), BLANK))
        return Table("", tuple(Entry(as_row(item), step.place_) for item in listed(source)), step.place_)

    def _offered(self, step: Step) -> list[Entry]:
        """Every row that the step could take now."""
        if isinstance(step.from_, Formula) and any(
            path[0] in self.game.tables and path[0] not in self.values | self.around for path in step.from_.paths()
        ):  # the table is itself rolled for
            return [entry for table in self.game.tables_named_by(step.from_) for entry in self.game.leaves(table)]
        return self.game.leaves(self._table(step, Stream(self.path)))

    def _find(self, step: Step, name: str, allowed: Filter) -> Entry | None:
        return next((entry for entry in self._offered(step) if key(entry.name) == key(name) and allowed(entry)), None)

    def _roll(self, step: Step, stream: Stream, wanted: Filter) -> Entry | None:
        for _ in range(limits.RECURSION if isinstance(step.from_, Formula) else 1):
            table = self._table(step, stream)
            stream.faces.clear()
            if table.entries and (entry := self.roll_for(table, stream, wanted)):
                self.note(step.targets[0], table.roll or "", stream, unrolled(self.game, entry))
                return entry
        return None

    def _taken(self, step: Step, entry: Entry, stream: Stream) -> Row:
        row = self.filled(entry, stream)
        for name, formula in step.with_.items():
            value = self.reckoner(stream, {**row, "item": row}).value(formula)
            row = row | {key(name): int(value) if isinstance(value, Fraction) else value}
        stream.faces.clear()
        return row

    def _make(self, step: Step) -> None:
        name = key(step.make)
        rows = list(listed(self.values.get(name, []))) if step.count else []
        for _ in range(limits.within(max(self._amount(step.count), 0), limits.REPEATS, "rows to make")):
            self.ledger.spend(step.place_)
            around = {**self.around, **self.values, **({"number": len(rows) + 1} if step.count else {})}
            cook = Cook(self.game, f"{self.path}/{name}/{self.stream(name).random()}", {}, around, self.ledger)
            with self.ledger:
                rows.append(cook.cook(self.game.recipes[key(step.from_)]))
            self.values[name] = rows if step.count else rows[0]

    def _run(self, step: Step) -> None:
        with self.ledger:
            self.follow(self.game.recipes[key(step.run)])

    def _do(self, step: Step) -> None:
        self.follow(step.do)

    def _pinned_scores(self, names: tuple[str, ...]) -> dict[str, int]:
        return {name: like(name, self.pins.items[key(name)][0], 0) for name in names if key(name) in self.pins.items}

    def _buy(self, step: Step) -> None:
        group = self.game.groups[key(step.buy)]
        points, pinned = self._amount(step.points), self._pinned_scores(group.names)
        scores = buy(self.game, group, points, pinned, self.stream(key(step.buy)))
        for name in group.names:
            self._put(name, scores[name], "")

    def _assign(self, step: Step) -> None:
        stream, names = self.stream(key(step.assign)), self.game.groups[key(step.assign)].names
        typed = [show(self.filled(entry, stream)) for entry in self._table(step, stream).entries]
        numbers = stream.shuffled([like(step.assign, text, 0) for text in typed])
        pinned = self._pinned_scores(names)
        for number in pinned.values():
            numbers.remove(min(numbers, key=lambda dealt: abs(dealt - number)))
        for name in names:
            self._put(name, pinned[name] if name in pinned else numbers.pop(), "")

    def _one_of(self, step: Step) -> None:
        open_ = [each for each in step.one_of if (not each.if_ or self._holds(each.if_)) and self._gives(each)]
        if needed := [each for each in open_ if self._gives(each, pinned=True)] if self.pins.items else []:
            open_ = needed
        if not open_:
            return
        chosen = self.stream("one_of " + " ".join(step.one_of[0].targets)).choice(open_)
        self._gain(chosen, once=True) if chosen.gain and not chosen.repeat else self._perform(chosen)

    def _gives(self, step: Step, pinned: bool = False) -> bool:
        """Has the step anything left to give; with `pinned`, anything that a pin is waiting for?"""
        if step.gain:
            held, allowed = set(map(identity, listed(self.values.get(key(step.gain), [])))), self._filter(step)
            wanted = set(map(key, self.pins.waiting(key(step.gain))))
            names = ((key(entry.name), entry) for entry in self._offered(step))
            return any(name not in held and (name in wanted or not pinned) and allowed(entry) for name, entry in names)
        if step.do:
            return self._gives(step.do[0], pinned)
        if step.add:
            return not pinned and not all(key(name) in self.pins.items for name in step.add)
        return not pinned or any(self.pins.waiting(key(name)) for name in step.targets)
