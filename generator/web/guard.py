"""Whom the server answers, and what it tells the browser to refuse."""

from urllib.parse import urlencode

from flask import Flask, Response, abort, redirect, request
from flask.typing import ResponseReturnValue

from generator.web import account

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_UNKNOWN = "Your drafts are private. To let this browser in, open the address with a key that ruinpress printed."


def guard(app: Flask, port: int, owner: account.Account) -> None:
    hosts = {
        name + ending
        for name in ("127.0.0.1", "localhost")
        for ending in ((":80", "") if port == 80 else (f":{port}",))
    }

    @app.before_request
    def refuse_other_sites() -> None:
        """Any site that the user visits can send requests to this port, or point a name of its own at it."""
        host = request.headers.get("Host", "").lower()
        ours = request.headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin")
        link = request.method == "GET" and request.headers.get("Sec-Fetch-Dest") == "document"
        if (
            host not in hosts
            or request.headers.get("Origin", f"http://{host}") != f"http://{host}"
            or not (ours or link)
        ):
            abort(403, "Ruinpress answers only its own page, on this computer.")

    @app.before_request
    def refuse_other_accounts() -> ResponseReturnValue | None:
        if owner.accepts(request.args.get("key", "")):
            rest = urlencode([pair for pair in request.args.items(multi=True) if pair[0] != "key"])
            response = redirect(f"/{request.path.lstrip('/')}?{rest}".rstrip("?"))
            response.set_cookie(account.COOKIE, owner.key, account.COOKIE_SECONDS, httponly=True, samesite="Lax")
            return response
        if not (
            request.endpoint in ("static", "font")
            or owner.accepts(request.cookies.get(account.COOKIE, ""))
            or account.owns_socket(int(request.environ["REMOTE_PORT"]), port)
        ):
            abort(403, _UNKNOWN)
        return None

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response
