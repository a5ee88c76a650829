"""What one text came to, by the values that it read. A batch fills the same text with the same few again and again."""

from collections.abc import Hashable, Mapping
from typing import NamedTuple

from generator.dice.values import RICH, Value, Values, memory_key

_MOST, _LONGEST = 2000, 1000  # results, and characters in one


class _Question(NamedTuple):
    """The name that the text reads next, and for each of its values the next question or the result."""

    name: str
    answers: "dict[Hashable, _Question | str]"


class TextMemory:
    def __init__(self) -> None:
        self._first = _Question("", {})  # no value has this name
        self._tries = 0

    @property
    def is_of_no_use(self) -> bool:
        """It has been given so many results that more are unlikely to recur."""
        return self._tries >= _MOST

    def recall(self, values: Values) -> str | None:
        found = self._first.answers.get(None)
        while type(found) is _Question:
            name, answers = found
            value = values.get(name)
            found = answers.get(value if type(value) is int else memory_key(value))
        assert not isinstance(found, _Question)
        return found

    def keep(self, read: Mapping[str, Value | None] | None, text: str) -> None:
        """`read` is in the order of reading, and is None if the text needed more than values."""
        self._tries += 1
        if read is None or len(text) > _LONGEST or RICH in (keys := list(map(memory_key, read.values()))):
            return
        question, answer = self._first, None
        for name, own in zip(read, keys, strict=True):
            following = question.answers.setdefault(answer, _Question(name, {}))
            if type(following) is not _Question or following.name != name:
                return
            question, answer = following, own
        question.answers[answer] = text
