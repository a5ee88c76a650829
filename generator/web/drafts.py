"""Each piece of work, saved as it is typed, in a folder that only this account can read."""

import os
import re
import secrets
import time
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from threading import Lock
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import BaseModel, Field, ValidationError

from generator import Problem, RuinpressError
from generator.web.messages import Form
from generator.web.uploads import TOKEN, Uploads
from generator.writing import write_files

MOST_DRAFTS = 500
MOST_FORM_BYTES = 2_000_000
DELETED_DAYS = 30
_ID = re.compile("[0-9a-f]{12}")


class Draft(BaseModel):
    format: Literal[1] = 1
    id: Annotated[str, Field(pattern=f"^{_ID.pattern}$")]
    page: str
    form: Form
    tab: str = ""  # the one that wrote it
    count: int = 0  # of that tab's saves
    base: str = ""  # the revision that the tab opened
    saved_at: float = 0
    deleted_at: float = 0
    is_copy: bool = False  # it may look just like its original in the list

    @property
    def revision(self) -> str:
        return f"{self.tab}.{self.count}" if self.tab else ""


def new_id() -> str:
    return secrets.token_hex(6)


def drafts_folder() -> Path:
    folder = Path(os.environ.get("RUINPRESS_DRAFTS") or user_data_path("ruinpress") / "drafts")
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
        folder.chmod(0o700)
    except OSError as error:
        hint = "Set RUINPRESS_DRAFTS to a folder of your own."
        raise RuinpressError(Problem(f"Cannot keep drafts in {folder}: {error.strerror}.", hint)) from None
    return folder.resolve()


class Drafts:
    def __init__(self, folder: Path) -> None:
        self._folder, self.uploads = folder, Uploads(folder / "files")
        self._lock = Lock()

    def read(self, name: str) -> Draft | None:
        with suppress(OSError, ValidationError):
            return Draft.model_validate_json(self._path(name).read_bytes()) if _ID.fullmatch(name) else None
        return None

    def newest_first(self, deleted: bool = False) -> Iterator[Draft]:
        times = {}
        for path in self._folder.glob("*.json"):
            with suppress(OSError):
                times[path.stem] = path.stat().st_mtime_ns
        drafts = map(self.read, sorted(times, key=times.__getitem__, reverse=True))
        return (draft for draft in drafts if draft and bool(draft.deleted_at) == deleted)

    def save(self, draft: Draft) -> Draft:
        """A save that was overtaken is dropped. One that would lose another tab's work goes to a copy."""
        with self._lock:
            old = self.read(draft.id)
            while old and old.tab != draft.tab and old.revision != draft.base:
                draft.is_copy = True
                draft.id = sha256(f"{draft.id}/{draft.tab}".encode(errors="replace")).hexdigest()[:12]
                old = self.read(draft.id)
            if old and old.tab == draft.tab and old.count >= draft.count:
                return old
            if not old and sum(1 for _ in self.newest_first()) >= MOST_DRAFTS:
                raise RuinpressError(Problem(f"This is not saved: there are {MOST_DRAFTS} drafts.", "Delete some."))
            draft.saved_at, draft.deleted_at = time.time(), 0
            draft.is_copy |= bool(old and old.is_copy)
            self._write(draft)
            return draft

    def copy(self, draft: Draft) -> Draft:
        return self.save(draft.model_copy(update={"id": new_id(), "is_copy": True}))

    def set_deleted(self, draft: Draft, deleted: bool) -> None:
        with self._lock:
            self._write(draft.model_copy(update={"deleted_at": time.time() if deleted else 0}))

    def clear(self, days: float = DELETED_DAYS) -> None:
        """Remove for good the drafts that were deleted so long ago, and the files that no draft names."""
        with self._lock:
            for draft in self.newest_first(deleted=True):
                if time.time() - draft.deleted_at >= days * 86_400:
                    self._path(draft.id).unlink()
            texts = (path.read_text("utf-8", "replace") for path in self._folder.glob("*.json"))
            self.uploads.keep_only({token for text in texts for token in TOKEN.findall(text)})

    def _path(self, name: str) -> Path:
        return self._folder / f"{name}.json"

    def _write(self, draft: Draft) -> None:
        write_files([(self._path(draft.id), draft.model_dump_json().encode())])
