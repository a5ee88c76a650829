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
from pathlib import Path
from typing import IO, Any, Protocol, TypeVar

T = TypeVar("T")
R = TypeVar("R")
_MOST_CORES = 4  # each takes memory of its own
_LEAST_CHUNKS = 2  # for each core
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
    """As `map`. The cores take turns at a `chunk` of items, which should be about a twentieth of a second's work.

    Results are pickled, but for the `inherited` objects in them, which come back as themselves.
    A chunk that a helper fails at is done again here, so errors are just those of one core.
    """
    yield from map(work, items[:chunk])  # before the fork, so that the helpers start with full caches
    chunks = [items[start : start + chunk] for start in range(chunk, len(items), chunk)]
    count = _cores(len(chunks) // _LEAST_CHUNKS)
    known = {id(each): each for own in (inherited, *(learner.inherited for learner in learners)) for each in own}

    def with_news(own: Sequence[T]) -> tuple[list[R], list[Any]]:
        return list(map(work, own)), [learner.news() for learner in learners]

    with_news([])  # what is known before the fork is no news
    with ExitStack() as stack:
        pipes = [None, *(_start_helper(with_news, chunks[turn::count], known, stack) for turn in range(1, count))]
        for number, own in enumerate(chunks):
            if answer := _receive(pipes[number % count], known):
                for learner, news in zip(learners, answer[1], strict=True):
                    learner.learn(news)
                yield from answer[0]
            else:
                yield from map(work, own)


def refuse_in_a_helper() -> None:
    """Leave the chunk in hand to the main process."""
    if _is_helper:
        raise _LeftToTheMainProcessError


def _cores(wanted: int) -> int:
    with suppress(OSError):
        if wanted > 1 and sys.platform == "linux" and not _is_helper and len([*Path("/proc/self/task").iterdir()]) == 1:
            given = os.environ.get("RUINPRESS_CORES", "")
            cores = int(given) if given.isdecimal() else min(len(os.sched_getaffinity(0)), _MOST_CORES)
            return max(min(cores, wanted), 1)
    return 1


def _start_helper(
    work: Callable[[T], object], chunks: Sequence[T], known: dict[int, object], stack: ExitStack
) -> IO[bytes] | None:
    """The pipe that its answers come by. It is stopped when the `stack` closes."""
    import fcntl  # Windows has none

    reading, writing = os.pipe()
    pipe = stack.enter_context(os.fdopen(reading, "rb"))
    with os.fdopen(writing, "wb") as answers:
        with suppress(OSError):
            fcntl.fcntl(writing, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)
        try:
            helper = os.fork()
        except OSError:
            return None
        if not helper:
            try:
                pipe.close()
                _help(work, chunks, known, answers)
            finally:
                os._exit(0)  # what is left to do or to undo is the main process's
    stack.callback(_stop, helper)
    return pipe


def _help(work: Callable[[T], object], chunks: Sequence[T], known: dict[int, object], answers: IO[bytes]) -> None:
    global _is_helper
    _is_helper = True

    class Pickler(pickle.Pickler):
        def persistent_id(self, each: object) -> int | None:
            return id(each) if id(each) in known else None

    for chunk in chunks:
        try:
            answer = work(chunk)
        except Exception:
            answer = None
        Pickler(answers).dump(answer)
        answers.flush()


def _receive(pipe: IO[bytes] | None, known: dict[int, object]) -> Any:
    """None if there is no answer, even if that is because the helper has died."""

    class Unpickler(pickle.Unpickler):
        def persistent_load(self, address: int) -> object:
            return known[address]

    with suppress(EOFError, pickle.UnpicklingError):
        return pipe and Unpickler(pipe).load()
    return None


def _stop(helper: int) -> None:
    with suppress(OSError):
        os.kill(helper, signal.SIGKILL)
        os.waitpid(helper, 0)
