"""What passes between the server and a worker."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

Form = dict[str, list[str]]
FORM_ONLY, PREVIEW = "form", "preview"  # every other action makes files
STOP = "stop"  # a file of this name in a job's folder asks its worker to give up


class Ticket(NamedTuple):
    page_name: str
    action: str
    form: Form
    folder: Path  # the job's own
    uploads: Path  # the folder of every batch
    workbench: Path | None


class Tally(NamedTuple):
    done: int = 0
    of: int = 0


class Download(NamedTuple):
    path: Path
    pages: int = 0
    advice: str = ""


@dataclass
class Outcome:
    form: Form = field(default_factory=dict)  # as it was sent, with blanks such as the seed filled in
    view: dict[str, Any] = field(default_factory=dict)  # for the page's template
    problems: dict[str, list[str]] = field(default_factory=dict)  # by the field to blame, or ""
    changes: Form = field(default_factory=dict)  # to the form, once its downloads are made
    lasting: Form = field(default_factory=dict)  # more of those, which Undo does not take back
    downloads: list[Download] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # on the downloads, which hold more than any preview showed
    starts_draft: bool = False  # what was loaded is other work, so the draft that was open stays as it was
    has_new_files: bool = False  # which the next preview will have to read
    picture: bytes = b""
    failure: str = ""  # why there is nothing else
