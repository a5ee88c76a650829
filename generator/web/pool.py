"""Worker processes and their jobs. The API is not thread-safe, and only a process can be stopped."""

import pickle
import secrets
import shutil
import time
from collections.abc import Sequence
from contextlib import nullcontext, suppress
from pathlib import Path
from threading import Condition, Event, Semaphore, Thread, Timer

from generator.processes import close_process, start_process
from generator.web.messages import FORM_ONLY, PREVIEW, STOP, Form, Outcome, Tally, Ticket

WORKERS = 4
LONG_JOBS = 2  # at once, which leaves workers for previews
PREVIEW_SECONDS, LONG_SECONDS = 120.0, 900.0
GRACE_SECONDS = 3.0  # for a cancelled worker to stop by itself, and stay warm
KEEP_SECONDS, KEEP_JOBS = 1800, 100
CANCELLED = "Cancelled."


class Worker:
    def __init__(self) -> None:
        self.process = start_process("generator.web.worker", own_session=True)  # Ctrl+C is for the server

    def work(self, job: "Task") -> Outcome | None:
        """None if the process dies."""
        assert self.process.stdin and self.process.stdout
        with suppress(OSError, EOFError, ValueError, pickle.UnpicklingError):
            pickle.dump(job.ticket, self.process.stdin)
            self.process.stdin.flush()
            while isinstance(message := pickle.load(self.process.stdout), Tally):
                job.step = message
            assert isinstance(message, Outcome)
            return message
        return None

    def kill(self) -> None:
        self.process.kill()
        close_process(self.process)


class Task:
    def __init__(self, ticket: Ticket) -> None:
        self.ticket, self.id = ticket, ticket.folder.name
        self.long = ticket.action not in (FORM_ONLY, PREVIEW)
        self.step, self.outcome = Tally(), Outcome()
        self.worker: Worker | None = None
        self.stopped = ""  # why
        self.finished, self.finished_at = Event(), 0.0


class WorkerPool:
    def __init__(self, folder: Path, uploads: Path, workbench: Path | None) -> None:
        self.folder, self.uploads, self.workbench = folder, uploads, workbench
        self.jobs: dict[str, Task] = {}
        self.workers = [Worker()]
        self._idle = list(self.workers)  # the warmest is last
        self._change = Condition()
        self._long_jobs = Semaphore(LONG_JOBS)
        self._closed = False
        folder.mkdir()

    def start(self, page_name: str, action: str, form: Form) -> Task:
        job = Task(Ticket(page_name, action, form, self.folder / secrets.token_hex(12), self.uploads, self.workbench))
        with self._change:
            if not self._closed:  # nothing may appear in the folder while it is being removed
                job.ticket.folder.mkdir()
            self.jobs[job.id] = job
            finished = [each for each in self.jobs.values() if each.finished.is_set()]
        for newer, old in enumerate(reversed(finished)):
            if newer >= KEEP_JOBS or time.monotonic() - old.finished_at > KEEP_SECONDS:
                self.forget(old)
        Thread(target=self._run, args=(job,), daemon=True).start()
        return job

    def finish(self, page_name: str, action: str, form: Form) -> Outcome:
        """Wait for a job that leaves no files."""
        (job := self.start(page_name, action, form)).finished.wait()
        self.forget(job)
        return job.outcome

    def warm_up(self, games: Sequence[str]) -> None:
        for game in games:
            self.finish("warm-up", "warm", {"game": [game]})

    def cancel(self, job: Task) -> None:
        with self._change:
            if job.finished.is_set():
                return
            job.stopped = CANCELLED
            (job.ticket.folder / STOP).touch()
            self._change.notify_all()
        self._kill_after(GRACE_SECONDS, job, CANCELLED)

    def forget(self, job: Task) -> None:
        with self._change:
            self.jobs.pop(job.id, None)
        shutil.rmtree(job.ticket.folder, ignore_errors=True)

    def close(self) -> None:
        with self._change:
            self._closed = True
            self._change.notify_all()
            workers = list(self.workers)
        for worker in workers:
            worker.kill()

    def _run(self, job: Task) -> None:
        outcome, seconds = None, LONG_SECONDS if job.long else PREVIEW_SECONDS
        try:
            with self._long_jobs if job.long else nullcontext():
                if worker := self._assign(job):
                    late = f"That took more than {seconds:g} seconds, so it was stopped. Try less at a time."
                    alarm = self._kill_after(seconds, job, late)
                    outcome = worker.work(job)
                    alarm.cancel()
                    self._release(job, worker, sound=outcome is not None)
        finally:
            if job.stopped or outcome is None:
                outcome = Outcome(failure=job.stopped or "The press stopped before it had finished. Try again.")
            with self._change:
                if not outcome.downloads:
                    shutil.rmtree(job.ticket.folder, ignore_errors=True)
                job.outcome, job.finished_at = outcome, time.monotonic()
                job.finished.set()

    def _assign(self, job: Task) -> Worker | None:
        with self._change:
            while not (job.stopped or self._closed):
                for dead in [worker for worker in self._idle if worker.process.poll() is not None]:
                    self._idle.remove(dead)
                    self._retire(dead)
                # One more than is needed now, so that the next job does not wait for a process to start.
                while len(self._idle) < 2 and len(self.workers) < WORKERS:
                    self.workers.append(Worker())
                    self._idle.insert(0, self.workers[-1])
                if self._idle:
                    job.worker = self._idle.pop()
                    return job.worker
                self._change.wait()
        return None

    def _release(self, job: Task, worker: Worker, sound: bool) -> None:
        with self._change:
            if sound and job.worker:
                self._idle.append(worker)
            else:
                self._retire(worker)
            job.worker = None
            self._change.notify_all()

    def _retire(self, worker: Worker) -> None:
        self.workers.remove(worker)
        worker.kill()

    def _kill_after(self, seconds: float, job: Task, reason: str) -> Timer:
        def kill() -> None:
            with self._change:
                if job.worker:
                    job.worker.process.kill()
                    job.stopped, job.worker = reason, None

        timer = Timer(seconds, kill)
        timer.daemon = True
        timer.start()
        return timer
