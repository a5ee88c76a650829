"""Run a recipe, step by step."""

from fractions import Fraction

from generator import limits
from generator.dice.grammar import Formula
from generator.dice.values import BLANK, Row, Value, bare, identity, listed, show, whole
from generator.errors import RuinpressError, did_you_mean, mistake, quoted
from generator.games.steps import Recipe, Step
from generator.names import key
from generator.rolling.picking import Picker
from generator.rolling.pins import like
from generator.rolling.scope import as_row
from generator.rolling.scores import buy, charted


class Cook(Picker):
    """Each word of a recipe is a method: `_set` does `set`, and so on."""

    @limits.metered
    def cook(self, recipe: Recipe) -> Row:
        """Run a whole recipe, and give its values without the scratch work."""
        for step, _ in self.game.steps(recipe):
            if step.gain or (step.make and step.count):
                self.values.setdefault(key(step.gain or step.make), [])
        self.follow(recipe)
        return {name: value for name, value in self.values.items() if not name.startswith("_")}

    @limits.metered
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
        for _ in range(self._count(step.repeat, "repeats")):
            self.ledger.spend(step.place_)
            getattr(self, f"_{step.word}")(step)

    def _names(self, step: Step, typed: str) -> tuple[str, ...]:
        if formula := step.looked_up.get(typed):
            stream = self._dice_for(formula)
            typed = show(self.reckoner(stream).value(formula))
            self.note(formula.text, formula, stream, typed)
            if key(typed) not in self.values and key(typed) not in self.game.traits:
                raise mistake(f"There is no value {quoted(typed)} to change.", did_you_mean(typed, self.values))
        return self.game.groups[key(typed)].names if key(typed) in self.game.groups else (typed,)

    def _set(self, step: Step) -> None:
        for typed, formula in step.set.items():
            for name in self._names(step, typed):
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
            for name in self._names(step, typed):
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
        if fine and value != group.max:
            raise mistake(f"{typed} cannot be {value}/{fine}.", f"Only {group.max} has a second number.")
        self.note(typed, how, stream, score)
        before = as_row(self.values.get(name, {}))
        for part, formula in group.at_max.items() if score["score"] == group.max else ():
            if fine:
                score[key(part)] = _percentile(typed, fine)
            else:
                score[key(part)] = self.reckoner(stream, {key(part): before.get(key(part), 0)}).number(formula)
                self.note(f"{typed} {part}", formula, stream, score[key(part)])
        self.values[name] = charted(self.game, group, score)

    def _make(self, step: Step) -> None:
        name = key(step.make)
        rows = list(listed(self.values.get(name, []))) if step.count else []
        for _ in range(self._count(step.count, "rows to make")):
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
        dealt, free = dict(zip(map(key, names), numbers, strict=True)), list(map(key, names))
        wanted = {key(name): number for name, number in self._pinned_scores(names).items()}
        if step.best:
            best = show(self.reckoner(stream).value(step.best))
            if key(best) not in dealt:
                raise mistake(f"{quoted(best)} is not one of {step.assign}.", did_you_mean(best, names))
            wanted.setdefault(key(best), max(numbers))
        for name, number in wanted.items():  # each trades with whichever holds the nearest number
            holder = min((abs(dealt[other] - number), other != name, other) for other in free)[2]
            dealt[name], dealt[holder] = dealt[holder], dealt[name]
            free.remove(name)
        for name in names:
            self._put(name, dealt[key(name)], "")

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
        if step.where and not any(map(self._filter(step), self._offered(step))):
            return False
        if step.add:
            return not pinned and not all(key(name) in self.pins.items for name in step.add)
        return not pinned or any(self.pins.waiting(key(name)) for name in step.targets)


def _percentile(name: str, text: str) -> int:
    number = 100 if text == "00" else whole(text)  # as percentile dice show it
    if number is None or not 1 <= number <= 100:
        raise mistake(f"{name} cannot end in {quoted('/' + text)}.", "Use a number from 1 to 100.")
    return number
