"""The routes that save, list and delete drafts, and which draft an address opens."""

import time
from collections.abc import Mapping
from datetime import datetime
from typing import Any

from flask import Flask, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue
from pydantic import ValidationError

from generator import RuinpressError
from generator.names import counted
from generator.web import drafts, uploads
from generator.web.drafts import Draft, Drafts
from generator.web.messages import Form
from generator.web.navigation import Page

_RECENT_SECONDS = 12 * 3600


def draft_to_open(store: Drafts, page_name: str, page: Page, asked: Form) -> tuple[Draft, bool]:
    """And whether it is merely the page's latest. An address with fields in it starts a new one, as bookmarks have."""
    if name := asked.pop("draft", [""])[0]:
        if (draft := store.read(name)) and draft.page == page_name:
            return draft, False
        try:  # its first save may still be on its way
            return Draft(id=name, page=page_name, form={}), False
        except ValidationError:
            abort(404, "There is no such draft.")
    is_new, is_return = asked.pop("new", None), asked.pop("resume", None) or not asked
    latest = next((each for each in store.newest_first() if each.page == page_name), None) if is_return else None
    if latest and not is_new and (page.holds_work or _is_still_wanted(latest, asked)):
        return latest, True
    return Draft(id=drafts.new_id(), page=page_name, form=asked), bool(is_return and not is_new)


def _is_still_wanted(draft: Draft, asked: Form) -> bool:
    """Next week's packet must not have this week's seed, and the rules follow the game that was just chosen."""
    is_alike = all(draft.form.get(name) == texts for name, texts in asked.items())
    return is_alike and time.time() - draft.saved_at < _RECENT_SECONDS


def add_draft_routes(app: Flask, store: Drafts, pages: Mapping[str, Page]) -> None:
    def summary(draft: Draft) -> dict[str, Any]:
        first = {name: texts[0] for name, texts in draft.form.items() if texts}
        files = uploads.contents(store.uploads.find(first.get("files", "")))
        own_name = first.get("title") or first.get("set.name") or first.get("t1.title")
        seed = f"seed {first['seed']}" if first.get("seed") else ""
        about = first.get("game", "").replace("-", " ")
        if draft.page == "event":  # whose tables each have their own game
            about = counted(len(draft.form.get("table", ())) or 1, "table")
        return {
            "id": draft.id,
            "page": draft.page,
            "name": own_name or (files[0] if files and draft.page != "event" else pages[draft.page].title),
            "facts": list(filter(None, (pages[draft.page].title, about, seed, "a copy" if draft.is_copy else ""))),
            "files": len(files),
            "when": datetime.fromtimestamp(draft.saved_at).astimezone().strftime("%d %b %Y, %H:%M"),
        }

    @app.get("/drafts")
    def list_drafts() -> ResponseReturnValue:
        kept, deleted = (
            [summary(draft) for draft in store.newest_first(which) if draft.page in pages] for which in (False, True)
        )
        return render_template(
            "drafts.html", page_name="drafts", pages=pages, kept=kept, deleted=deleted, days=drafts.DELETED_DAYS
        )

    @app.put("/drafts")
    def save_draft() -> ResponseReturnValue:
        if (request.content_length or 0) > drafts.MOST_FORM_BYTES:
            abort(400, f"This is not saved: a draft holds {drafts.MOST_FORM_BYTES // 10**6} MB of typing. Use a file.")
        try:
            draft = store.save(Draft.model_validate_json(request.get_data()))
        except ValidationError:
            abort(400, "This is not saved: it is not a draft. Reload the page.")
        except RuinpressError as error:
            abort(400, " ".join(problem.message for problem in error.problems) + " See the Drafts page.")
        return {"id": draft.id}

    @app.post("/drafts/<name>/<any(delete, restore, copy):action>")
    def change_draft(name: str, action: str) -> ResponseReturnValue:
        draft = store.read(name) or abort(404, "There is no such draft.")
        try:
            if action == "copy":
                store.copy(draft)
            else:
                store.set_deleted(draft, action == "delete")
        except RuinpressError as error:
            abort(400, str(error))
        return redirect("/drafts", 303)

    @app.post("/drafts/empty")
    def empty_deleted() -> ResponseReturnValue:
        store.clear(days=0)
        return redirect("/drafts", 303)
