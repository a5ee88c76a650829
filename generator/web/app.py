"""The routes. Nothing is rolled or printed here: a request becomes a job, and its outcome a page."""

from base64 import b64encode
from typing import Any

from flask import Flask, Response, abort, render_template, request, send_file, send_from_directory
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

import generator
from generator import RuinpressError
from generator.resources import TEMPLATES
from generator.web import loaded_games, uploads
from generator.web.messages import FORM_ONLY, PREVIEW, Outcome
from generator.web.pool import Task, WorkerPool

# Each page's title, and the files that it can make.
PAGES = {
    "packet": ("Packet", ("zip",)),
    "event": ("Event", ("zip", "yaml")),
    "characters": ("Characters", ("pdf", "yaml", "blank")),
    "party": ("Party", ("pdf",)),
    "cards": ("Cards", ("pdf",)),
    "loot": ("Loot", ("pdf",)),
    "tables": ("Tables", ("pdf",)),
    "rules": ("Rules", ("pdf",)),
    "adventure": ("Adventure", ("pdf",)),
}
_PATIENCE = 0.5  # seconds that a request waits for its job before it reports progress instead
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def guard(app: Flask, port: int) -> None:
    """Any site that the user visits can send requests to this port, or point a name of its own at it."""
    hosts = {
        name + ending
        for name in ("127.0.0.1", "localhost")
        for ending in ((":80", "") if port == 80 else (f":{port}",))
    }

    @app.before_request
    def refuse_strangers() -> None:
        host = request.headers.get("Host", "").lower()
        ours = request.headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin")
        link = request.method == "GET" and request.headers.get("Sec-Fetch-Dest") == "document"
        if (
            host not in hosts
            or request.headers.get("Origin", f"http://{host}") != f"http://{host}"
            or not (ours or link)
        ):
            abort(403, "Ruinpress answers only its own page, on this computer.")

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response


def make_app(pool: WorkerPool, store: uploads.Uploads, port: int) -> Flask:
    app = Flask(__name__)
    app.config.update(
        MAX_CONTENT_LENGTH=uploads.MOST_BYTES + 1_000_000,  # room for the files' names
        MAX_FORM_MEMORY_SIZE=2_000_000,
        MAX_FORM_PARTS=uploads.MOST_FILES + 10,
    )
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    guard(app, port)
    pages = ({"workbench": ("Workbench", ("pdf",))} if pool.workbench else {}) | PAGES
    covers: dict[str, bytes] = {}

    def context(page_name: str, outcome: Outcome) -> dict[str, Any]:
        return {
            "page_name": page_name,
            "pages": pages,
            "form": outcome.form,
            "view": outcome.view,
            "problems": dict(outcome.problems),  # each field takes its own, and the page shows the rest
            "picture": b64encode(outcome.picture).decode(),
            "stamp": loaded_games.stamp(pool.workbench) if pool.workbench else "",
            "most_bytes": uploads.MOST_BYTES,
            "too_large": uploads.TOO_LARGE,
        }

    def news(job: Task) -> dict[str, Any]:
        if not job.finished.wait(_PATIENCE):
            return {"job": job.id, "done": job.step.done, "of": job.step.of}
        outcome, page_name = job.outcome, job.ticket.page_name
        if outcome.downloads:
            links = [f"/jobs/{job.id}/{number}" for number in range(len(outcome.downloads))]
            receipt = render_template("receipt.html", downloads=zip(links, outcome.downloads, strict=True))
            return {"downloads": links, "receipt": receipt}
        pool.forget(job)
        if outcome.failure:
            return {"failure": outcome.failure}
        html = render_template(f"{page_name}.html", **context(page_name, outcome))
        return {"html": html, "problems": outcome.problems}

    def find(name: str) -> Task:
        return pool.jobs.get(name) or abort(404, "That has been cleared away. Make it again.")

    @app.get("/")
    @app.get("/<page_name>")
    def page(page_name: str = "packet") -> ResponseReturnValue:
        if page_name not in pages:
            abort(404, "There is no such page.")
        form = request.args.to_dict(flat=False)
        outcome = pool.finish(page_name, FORM_ONLY, form, store.find(request.args.get("files", "")))
        if outcome.failure:
            abort(503, outcome.failure)
        return render_template("page.html", **context(page_name, outcome))

    @app.post("/<page_name>/<action>")
    def order(page_name: str, action: str) -> ResponseReturnValue:
        checking = (page_name, action) == ("check", "report") and pool.workbench
        if not (checking or (page_name in pages and action in (PREVIEW, *pages[page_name][1]))):
            abort(404, "There is no such page.")
        form = request.form.to_dict(flat=False)
        return news(pool.start(page_name, action, form, store.find(request.form.get("files", ""))))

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
            return {"files": store.keep(files, request.form.get("beside", ""))}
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
        return {"stamp": loaded_games.stamp(pool.workbench) if pool.workbench else ""}

    @app.errorhandler(HTTPException)
    def explain(error: HTTPException) -> ResponseReturnValue:
        message, status = uploads.TOO_LARGE if error.code == 413 else error.description, error.code or 500
        if request.accept_mimetypes.best == "text/html":
            return render_template("refusal.html", message=message), status
        return {"failure": message}, status

    return app
