"""Serves the document and its page."""

from heterodox.protocol import Json
from heterodox.web import Call, Route
from heterodox_site.reference.document import document_of
from heterodox_site.reference.page import page


def get_document(call: Call) -> Json | None:
    return call.tagged(document_of(call.site))


def get_page(call: Call) -> None:
    call.response.text = page(document_of(call.site))
    call.response.content_type = "text/html; charset=utf-8"
    call.response.set_header(
        "Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'"
    )


ROUTES = [
    Route("GET", "/v1/openapi.json", get_document, public=True),
    Route("GET", "/v1/reference", get_page, public=True),
]
