"""Keep other web sites, and other accounts, away from a server that can read and write the user's files."""

from __future__ import annotations

import hmac
import re

from flask import Response, abort, current_app, request

# A site that points its own name at this computer still sends that name.
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?", re.IGNORECASE)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "strict-origin",  # the page's address holds the token
    "X-Content-Type-Options": "nosniff",
}


def refuse_strangers() -> None:
    host = request.headers.get("Host", "")
    if not _OWN_HOST.fullmatch(host):
        abort(403, "the studio answers only at 127.0.0.1 and localhost. Use the address that it printed.")
    # A cookie would be sent to every port of this computer, and so to another account's server.
    token = request.args.get("token", "").encode()
    is_admitted = any(hmac.compare_digest(token, own.encode()) for own in (current_app.config["TOKEN"], _run_s_token()))
    if request.endpoint not in ("static", "run") and not is_admitted:
        abort(401, "This studio opens only at the whole address that it printed, which ends in a token. Use that one.")
    if request.endpoint == "page":
        return  # a link may lead here from anywhere
    from_elsewhere = (
        request.headers.get("Origin", f"http://{host}") != f"http://{host}"
        or request.headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none")
        # A browser adds a header to another site's request only if the server agrees, which this one never does.
        or (request.method not in ("GET", "HEAD") and "X-Bookmaker" not in request.headers)
    )
    if from_elsewhere:
        abort(403, "the studio answers only its own page.")


def this_run() -> dict[str, str]:
    """Anyone may know it. The port is the socket's own, as another server could pass a request on under any name."""
    return {"run": current_app.config["RUN"], "port": request.environ["SERVER_PORT"]}


def _run_s_token() -> str:
    """What the page sends, as server.js works it out. It is of no use to whoever holds the port after us."""
    run = " ".join(this_run().values())
    return hmac.new(current_app.config["TOKEN"].encode(), run.encode(), "sha256").hexdigest()


def add_safety_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    return response
