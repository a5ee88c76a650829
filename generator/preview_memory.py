"""What one preview keeps for the next, which is mostly the same work again."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

T = TypeVar("T")
_TURN = 12  # previews; what is unused for a whole turn is dropped
_LIFE = 40 * _TURN  # since a job that is in constant use still grows


class PreviewMemory:
    """Work inside `with memory.in_use():` reuses what earlier work there made.

    The pages look the same, but a PDF may hold glyphs that only earlier ones needed. Pictures and templates are known
    by their paths, so give a changed one a new path, or load its game again.
    """

    def __init__(self) -> None:
        self._recent: dict[Hashable, Any] = {}
        self._older: dict[Hashable, Any] = {}
        self._previews = 0

    @contextmanager
    def in_use(self) -> Iterator[None]:
        self._previews += 1
        if self._previews % _TURN == 0:
            self._recent, self._older = {}, self._recent if self._previews % _LIFE else {}
        token = _in_use.set(self)
        try:
            yield
        finally:
            _in_use.reset(token)


_in_use: ContextVar[PreviewMemory | None] = ContextVar("preview memory", default=None)


def remembered(needs: Hashable, make: Callable[[], T], is_reusable: Callable[[T], bool] = lambda _: True) -> T:
    """What `make` gives, which must follow from `needs` alone. Outside a preview it is always made afresh."""
    if (memory := _in_use.get()) is None:
        return make()
    result: T | None = memory._recent.get(needs, memory._older.get(needs))
    if result is None or not is_reusable(result):
        result = make()
    memory._recent[needs] = result
    return result
