"""Serves the files in static/ just as they are."""

from hashlib import blake2b
from importlib.resources import files

from heterodox.refusals import NotFound
from heterodox.web import Call, Route

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_MEDIA_TYPES = {
    "css": "text/css",
    "html": "text/html",
    "js": "text/javascript",
    "svg": "image/svg+xml",
    "toml": "text/plain",
}
_FILES = {
    file.name: file
    for file in (files(__package__) / "static").iterdir()
    if file.name.rpartition(".")[2] in _MEDIA_TYPES
}


def static_file(call: Call, name: str = "index.html") -> None:
    if name not in _FILES:
        raise NotFound("not_found", f"the page has no file {name!r:.60}")
    content = _FILES[name].read_bytes()
    call.response.set_headers(
        {"Content-Security-Policy": _POLICY, "Referrer-Policy": "no-referrer"}
    )
    if not call.unchanged(blake2b(content, digest_size=12).hexdigest()):
        call.response.content_type = f"{_MEDIA_TYPES[name.rpartition('.')[2]]}; charset=utf-8"
        call.response.data = content


ROUTES = [
    Route("GET", "/", static_file, public=True),
    Route("GET", "/static/{name}", static_file, public=True),
]
