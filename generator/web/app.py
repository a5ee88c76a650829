"""The routes. Nothing is rolled or printed here: a request becomes a job, and its outcome a page."""

import mimetypes
from base64 import b64encode
from typing import Any

from flask import Flask, Response, abort, render_template, request, send_file, send_from_directory
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

import generator
from generator import RuinpressError
from generator.games.settings import settings_file
from generator.resources import TEMPLATES
from generator.web import loaded_games, uploads
from generator.web.account import Account
from generator.web.draft_routes import add_draft_routes, draft_to_open
from generator.web.drafts import MOST_FORM_BYTES, Drafts
from generator.web.guard import guard
from generator.web.messages import FORM_ONLY, PREVIEW, Outcome
from generator.web.navigation import PAGES, WORKBENCH
from generator.web.pool import Task, WorkerPool

_PATIENCE = 0.5  # seconds that a request waits for its job before it reports progress instead


def make_app(pool: WorkerPool, drafts: Drafts, owner: Account, port: int) -> Flask:
    for ending, kind in {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}.items():
        mimetypes.add_type(kind, ending)  # Windows's registry often has these wrong, and browsers then refuse them
    app = Flask(__name__)
    app.config.update(
        MAX_CONTENT_LENGTH=uploads.MOST_BYTES + 1_000_000,  # room for the files' names
        MAX_FORM_MEMORY_SIZE=3 * MOST_FORM_BYTES,
        MAX_FORM_PARTS=uploads.MOST_FILES + 10,
    )
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    guard(app, port, owner)
    pages = (WORKBENCH if pool.workbench else {}) | PAGES
    add_draft_routes(app, drafts, pages)
    covers: dict[str, bytes] = {}

    def current_stamp() -> str:
        """Changes with the printer's settings and the workbench's files."""
        settings = str(settings_file().stat().st_mtime_ns) if settings_file().is_file() else ""
        return settings + (loaded_games.stamp(pool.workbench) if pool.workbench else "")

    def context(page_name: str, outcome: Outcome) -> dict[str, Any]:
        return {
            "page_name": page_name,
            "pages": pages,
            "form": outcome.form,
            "typed": lambda name: (outcome.form.get(name) or [""])[0],
            "view": outcome.view,
            "problems": dict(outcome.problems),  # each field takes its own, and the page shows the rest
            "picture": b64encode(outcome.picture).decode(),
            "stamp": current_stamp(),
        }

    def news(job: Task) -> dict[str, Any]:
        if not job.finished.wait(_PATIENCE):
            return {"job": job.id, "done": job.step.done, "of": job.step.of}
        outcome, page_name = job.outcome, job.ticket.page_name
        if outcome.downloads:
            links = [f"/jobs/{job.id}/{number}" for number in range(len(outcome.downloads))]
            downloads = zip(links, outcome.downloads, strict=True)
            receipt = render_template("receipt.html", downloads=downloads, notes=outcome.notes)
            return {"downloads": links, "receipt": receipt, "changes": outcome.changes, "lasting": outcome.lasting}
        pool.forget(job)
        if outcome.failure:
            return {"failure": outcome.failure}
        html = render_template(f"{page_name}.html", **context(page_name, outcome))
        return {"html": html, "form": outcome.form, "startsDraft": outcome.starts_draft, "problems": outcome.problems}

    def find(name: str) -> Task:
        return pool.jobs.get(name) or abort(404, "That has been cleared away. Make it again.")

    @app.get("/")
    @app.get("/<page_name>")
    def page(page_name: str = "packet") -> ResponseReturnValue:
        if page_name not in pages:
            abort(404, "There is no such page.")
        draft, is_latest = draft_to_open(drafts, page_name, pages[page_name], request.args.to_dict(flat=False))
        if (outcome := pool.finish(page_name, FORM_ONLY, draft.form)).failure:
            abort(503, outcome.failure)
        start: dict[str, Any] = {"id": draft.id, "page": page_name, "revision": draft.revision, "form": outcome.form}
        start |= {"isLatest": is_latest, "holdsWork": pages[page_name].holds_work, "stamp": current_stamp()}
        start |= {"mostBytes": uploads.MOST_BYTES, "tooLarge": uploads.TOO_LARGE}
        return render_template("page.html", start=start, **context(page_name, outcome))

    @app.post("/<page_name>/<action>")
    def order(page_name: str, action: str) -> ResponseReturnValue:
        checking = (page_name, action) == ("check", "report") and pool.workbench
        if not (checking or (page_name in pages and action in (PREVIEW, *pages[page_name].downloads))):
            abort(404, "There is no such page.")
        return news(pool.start(page_name, action, request.form.to_dict(flat=False)))

    @app.get("/jobs/<name>")
    def progress(name: str) -> ResponseReturnValue:
        return news(find(name))

    @app.delete("/jobs/<name>")
    def cancel(name: str) -> ResponseReturnValue:
        pool.cancel(find(name))
        return {}

    @app.get("/jobs/<name>/<int:number>")
    def download(name: str, number: int) -> ResponseReturnValue:
        if number >= len(downloads := find(name).outcome.downloads):
            abort(404, "There is no such file.")
        return send_file(downloads[number].path, as_attachment=True)

    @app.post("/uploads")
    def upload() -> ResponseReturnValue:
        files = ((file.filename or "", file.read()) for file in request.files.getlist("file"))
        try:
            drafts.clear()
            drafts.uploads.check_room()
            return {"files": drafts.uploads.keep(uploads.unpacked(files))}
        except RuinpressError as error:
            abort(400, str(error))

    @app.get("/covers/<game>.png")
    def cover(game: str) -> ResponseReturnValue:
        picture = covers.get(game) or pool.finish("cover", PREVIEW, {"game": [game]}).picture
        if picture and game in generator.shipped_games():
            covers[game] = picture
        return Response(picture, mimetype="image/png") if picture else app.send_static_file("mark.svg")

    @app.get("/fonts/<name>.ttf")
    def font(name: str) -> ResponseReturnValue:
        return send_from_directory(TEMPLATES / "fonts", f"{name}.ttf", max_age=86_400)

    @app.get("/stamp")
    def stamp() -> ResponseReturnValue:
        return {"stamp": current_stamp()}

    @app.errorhandler(HTTPException)
    def explain(error: HTTPException) -> ResponseReturnValue:
        message, status = uploads.TOO_LARGE if error.code == 413 else error.description, error.code or 500
        if request.accept_mimetypes.best == "text/html":
            return render_template("refusal.html", message=message), status
        return {"failure": message}, status

    return app
