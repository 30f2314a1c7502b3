"""Links to the site, and the plain pages on which those sent by e-mail land.

Opening a link only shows a form, since mail scanners open links too. Sending the form acts.
"""

from collections.abc import Callable
from html import escape
from urllib.parse import parse_qsl

from heterodox.refusals import Refusal
from heterodox.site import Settings
from heterodox.web import Call, Route

_MAX_FORM_BYTES = 16 * 1024
_PASSWORD_FIELD = (
    '<p><label>New password <input type="password" name="password" required '
    'autocomplete="new-password"></label></p>'
)


def url(settings: Settings, path: str) -> str:
    """The bare path, on a site that has not been told its address and so sends no mail."""
    return settings.get("site_url").rstrip("/") + path


def landing(
    path: str, button: str, act: Callable[..., object], done: str, *, password: bool = False
) -> list[Route]:
    """A page with one button, which calls `act(site, **fields)`, a `password` too if asked."""
    form = (
        f'<form method="post">{_PASSWORD_FIELD if password else ""}<button>{button}</button></form>'
    )

    def show(call: Call, **fields: str) -> None:
        _page(call, button, form)

    def submit(call: Call, **fields: str) -> None:
        call.throttle("password", call.settings.password_rate)
        if password:
            sent = call.request.bounded_stream.read(_MAX_FORM_BYTES).decode(errors="replace")
            fields["password"] = dict(parse_qsl(sent)).get("password", "")
        try:
            act(call.site, **fields)
        except Refusal as refusal:
            call.response.status = refusal.status
            _page(call, button, f"<p>Sorry: {escape(refusal.message)}.</p>{form}")
        else:
            _page(call, done, '<p><a href="/">Go to the site</a></p>')

    return [Route("GET", path, show, public=True), Route("POST", path, submit, public=True)]


def _page(call: Call, title: str, body: str) -> None:
    call.response.content_type = "text/html; charset=utf-8"
    policy = "default-src 'none'; form-action 'self'; frame-ancestors 'none'"
    call.response.set_headers({"Content-Security-Policy": policy, "Referrer-Policy": "no-referrer"})
    call.response.text = (
        '<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">'
        f'<meta name="color-scheme" content="light dark"><title>{title}</title>'
        f"<h1>{title}</h1>{body}</html>"
    )
