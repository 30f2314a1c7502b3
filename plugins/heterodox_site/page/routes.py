"""Serves the files in static/ just as they are, and the wording in the visitor's language."""

from collections.abc import Iterator
from hashlib import blake2b
from html import escape
from importlib.resources import files
from importlib.resources.abc import Traversable
from urllib.parse import urlsplit

from heterodox.protocol import Json
from heterodox.refusals import NotFound
from heterodox.web import Call, Route
from heterodox_site import wording
from heterodox_site.wording import choosing

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; connect-src 'self'"
)
_MEDIA_TYPES = {
    "css": "text/css",
    "html": "text/html",
    "js": "text/javascript",
    "svg": "image/svg+xml",
    "toml": "text/plain",
}


def _files_in(folder: Traversable, prefix: str = "") -> Iterator[tuple[str, Traversable]]:
    for file in folder.iterdir():
        if file.is_dir():
            yield from _files_in(file, f"{prefix}{file.name}/")
        elif file.name.rpartition(".")[2] in _MEDIA_TYPES:
            yield prefix + file.name, file


_FILES = dict(_files_in(files(__package__) / "static"))


def static_file(call: Call, name: str) -> None:
    if name not in _FILES:
        raise NotFound("not_found", f"the page has no file {name!r:.60}")
    _send(call, name, _FILES[name].read_bytes(), _POLICY)


def page(call: Call) -> None:
    sockets, words = call.site.sockets, choosing.for_visitor(call)
    live = urlsplit(sockets.address(call.request.host)) if sockets else None
    policy = f"{_POLICY} {live.scheme}://{live.netloc}" if live else _POLICY
    said = {name: escape(words.say(f"site.{name}")) for name in ("name", "needs_script")}
    html = _FILES["index.html"].read_text("utf-8").format(language=words.language, **said)
    _send(call, "index.html", html.encode(), policy)


def _send(call: Call, name: str, content: bytes, policy: str) -> None:
    call.response.set_headers({"Content-Security-Policy": policy, "Referrer-Policy": "no-referrer"})
    if not call.unchanged(blake2b(content, digest_size=12).hexdigest()):
        call.response.content_type = f"{_MEDIA_TYPES[name.rpartition('.')[2]]}; charset=utf-8"
        call.response.data = content


def words(call: Call) -> Json | None:
    language, entries = choosing.for_visitor(call)
    offered = list(wording.languages(call.settings))
    return call.tagged(entries | {"language": language, "languages": offered})


ROUTES = [
    Route("GET", "/", page, public=True),
    Route("GET", "/static/wording.json", words, public=True),
    Route("GET", "/static/{name:path}", static_file, public=True),
]
