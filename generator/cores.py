"""Share a long job among the computer's cores. The results are the same on any number of them.

A helper is a fork of this process, so it starts with all that is loaded. Only Linux forks safely, and only while a
process has one thread: anywhere else the job takes one core.
"""

import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, suppress
from io import BytesIO
from pathlib import Path
from select import select
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeVar

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

T = TypeVar("T")
R = TypeVar("R")
_MOST_CORES = 4  # each takes memory of its own
_LEAST_CHUNKS = 2  # for each core
_MOST_CHUNKS = 2000  # so that their numbers fit in the smallest pipe
_PIPE_BYTES = 1 << 20  # how far a helper can get ahead
_is_helper = False


class _LeftToTheMainProcessError(Exception):
    pass


class Learner(Protocol):
    """Something that the work changes. What a helper's copy has learnt is passed on with its results."""

    @property
    def inherited(self) -> Iterable[object]: ...

    def news(self) -> Any: ...

    def learn(self, news: Any) -> None: ...


def on_all_cores(
    work: Callable[[T], R],
    items: Sequence[T],
    chunk: int,
    inherited: Iterable[object] = (),
    learners: Sequence[Learner] = (),
) -> Iterator[R]:
    """As `map`. Each core takes the next `chunk` of items, which should be about a twentieth of a second's work.

    Results are pickled, but for the `inherited` objects in them, which come back as themselves.
    A chunk that fails is done again here in its turn, so errors are just those of one core.
    """
    chunk = max(chunk, len(items) // _MOST_CHUNKS + 1)
    chunks = [items[start : start + chunk] for start in range(0, len(items), chunk)]
    if (count := _cores(len(chunks) // _LEAST_CHUNKS)) == 1:
        yield from map(work, items)
        return
    known = {id(each): each for own in (inherited, *(learner.inherited for learner in learners)) for each in own}

    def attempt(number: int) -> _Answer | None:
        with suppress(Exception):
            return _Answer(list(map(work, chunks[number])), [each.news() for each in learners if _is_helper])
        return None

    for learner in learners:
        learner.news()  # what is known before the fork is no news
    with ExitStack() as stack:
        team = _Team(attempt, len(chunks), known, stack)
        for _ in range(count - 1):
            team.start_helper()
        for number, own in enumerate(chunks):
            if answer := team.answer(number):
                for learner, news in zip(learners, answer.news, strict=False):
                    learner.learn(news)
                yield from answer.results
            else:
                yield from map(work, own)


def refuse_in_a_helper() -> None:
    """Leave the chunk in hand to the main process."""
    if _is_helper:
        raise _LeftToTheMainProcessError


def _cores(wanted: int) -> int:
    if wanted < 2 or sys.platform != "linux" or _is_helper or not _has_one_thread():
        return 1
    given = os.environ.get("RUINPRESS_CORES", "")
    cores = int(given) if given.isdecimal() else min(len(os.sched_getaffinity(0)), _MOST_CORES)
    return max(min(cores, wanted), 1)


def _has_one_thread() -> bool:
    with suppress(OSError):
        return len([*Path("/proc/self/task").iterdir()]) == 1
    return False


class _Answer(NamedTuple):
    results: list[Any]
    news: list[Any]  # a helper's, for each learner


class _Team:
    """This process and its helpers, which are stopped when the `stack` closes."""

    def __init__(
        self, attempt: Callable[[int], _Answer | None], chunks: int, known: dict[int, object], stack: ExitStack
    ) -> None:
        self._attempt, self._known, self._stack = attempt, known, stack
        self._answers: dict[int, _Answer | None] = {}
        self._given_up: set[int] = set()  # each chunk that a helper stopped at
        self._pipes: list[Connection] = []
        reading, writing = os.pipe()  # each number that is put in comes out to only one of the processes
        self._waiting = stack.enter_context(os.fdopen(reading, "rb", buffering=0))
        with os.fdopen(writing, "wb") as numbers:
            numbers.write(b"".join(number.to_bytes(2) for number in range(1, chunks)))

    def _claim(self) -> int:
        """The next chunk that nobody has taken, or 0. The first is the main process's, which starts any layouts."""
        return int.from_bytes(self._waiting.read(2))

    def answer(self, number: int) -> _Answer | None:
        """None if the caller is to do that chunk, even if that is because a helper has died."""
        if number - 1 in self._given_up and _has_one_thread():
            self.start_helper()  # it starts with what the last one lacked, such as a layout
        while number and number not in self._answers:
            if ready := select(self._pipes, [], [], 0)[0]:
                self._receive(ready[0])
            elif (own := self._claim()) == number or not (own or self._pipes):
                break
            elif own:
                self._answers[own] = self._attempt(own)
            else:
                select(self._pipes, [], [])
        return self._answers.pop(number, None)

    def _receive(self, pipe: "Connection") -> None:
        known = self._known

        class Unpickler(pickle.Unpickler):
            def find_class(self, module: str, name: str) -> Any:
                return known.get if (module, name) == (__name__, "_inherited") else super().find_class(module, name)

        try:
            number, self._answers[number] = Unpickler(BytesIO(pipe.recv_bytes())).load()
        except (EOFError, OSError):
            self._pipes.remove(pipe)
        else:
            if self._answers[number] is None:
                self._given_up.add(number)

    def start_helper(self) -> None:
        import fcntl  # Windows has none
        from multiprocessing import Pipe

        pipe, answers = Pipe(duplex=False)
        self._stack.enter_context(pipe)
        with answers:
            with suppress(OSError):
                fcntl.fcntl(answers, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)
            try:
                helper = os.fork()
            except OSError:
                return
            if not helper:
                try:
                    pipe.close()
                    self._help(answers)
                finally:
                    os._exit(0)  # what is left to do or to undo is the main process's
        self._stack.callback(_stop, helper)
        self._pipes.append(pipe)

    def _help(self, answers: "Connection") -> None:
        global _is_helper
        _is_helper, known = True, self._known

        class Pickler(pickle.Pickler):
            def reducer_override(self, each: object) -> Any:
                return (_inherited, (id(each),)) if id(each) in known else NotImplemented

        while number := self._claim():
            Pickler(data := BytesIO()).dump((number, answer := self._attempt(number)))
            answers.send_bytes(data.getbuffer())
            if answer is None:  # it would fail at the rest too, and leave them all to one core
                break


def _inherited(address: int) -> object:
    """Only a name: in a helper's pickle, it stands for the main process's object."""


def _stop(helper: int) -> None:
    with suppress(OSError):
        os.kill(helper, signal.SIGKILL)
        os.waitpid(helper, 0)
