"""Links to the site, and the pages on which those sent by e-mail land.

Opening a link only shows a form, since mail scanners open links too. Sending the form acts.
"""

from collections.abc import Callable
from html import escape
from urllib.parse import parse_qsl, urlsplit

from heterodox.refusals import Refusal
from heterodox.site import Settings
from heterodox.web import Call, Route
from heterodox_site.wording import ENGLISH, Words, choosing

_MAX_FORM_BYTES = 16 * 1024
_POLICY = (
    "default-src 'none'; style-src 'self'; img-src 'self'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>{title} · {site}</title>
<link rel="icon" href="{root}static/icon.svg">
<link rel="stylesheet" href="{root}static/base.css">
<header><a class="brand" href="{root}"><img src="{root}static/icon.svg" alt="">{site}</a></header>
<main><div class="panel stack narrow">
<h1>{title}</h1>
{body}
<p><a href="{root}">{home}</a></p>
</div></main>
</html>
"""
_FORM = '<form class="stack" method="post">{field}<button class="primary">{button}</button></form>'
_PASSWORD_FIELD = (
    '<label>{label} <input type="password" name="password" required '
    'autocomplete="new-password"></label>'
)


def url(settings: Settings, path: str) -> str:
    """The bare path, on a site that has not been told its address and so sends no mail."""
    return settings.get("site_url").rstrip("/") + path


def landing_url(settings: Settings, path: str, words: Words) -> str:
    """The link to a landing page, which will be in the language of the mail that has it."""
    query = "" if words.language == ENGLISH else f"?language={words.language}"
    return url(settings, path) + query


def landing(
    path: str, name: str, act: Callable[..., object], *, password: bool = False
) -> list[Route]:
    """A page with one button, which calls `act(site, **fields)`, a `password` too if asked.

    Its words are the catalogue's `link.NAME`, `link.NAME_button` and `link.NAME_done`.
    """

    def form(words: Words) -> str:
        field = _PASSWORD_FIELD.format(label=escape(words.say("account.new_password")))
        button = escape(words.say(f"link.{name}_button"))
        return _FORM.format(field=field if password else "", button=button)

    def show(call: Call, **fields: str) -> None:
        words = choosing.for_visitor(call)
        _page(call, words, f"link.{name}", form(words))

    def submit(call: Call, **fields: str) -> None:
        call.throttle("password", call.settings.password_rate)
        words = choosing.for_visitor(call)
        if password:
            sent = call.request.bounded_stream.read(_MAX_FORM_BYTES).decode(errors="replace")
            fields["password"] = dict(parse_qsl(sent)).get("password", "")
        try:
            act(call.site, **fields)
        except Refusal as refusal:
            call.response.status = refusal.status
            spent = refusal.code == "invalid_code"
            why = f'<p class="bad" role="alert">{escape(_reason(words, refusal))}</p>'
            _page(call, words, f"link.{name}", why if spent else why + form(words))
        else:
            _page(call, words, f"link.{name}_done", "")

    return [Route("GET", path, show, public=True), Route("POST", path, submit, public=True)]


def _reason(words: Words, refusal: Refusal) -> str:
    code = refusal.code if refusal.code in words.entries["errors"] else "internal_error"
    return words.say(f"errors.{code}", detail=refusal.message, wait=refusal.retry_after)


def _page(call: Call, words: Words, title: str, body: str) -> None:
    call.response.content_type = "text/html; charset=utf-8"
    call.response.set_headers(
        {"Content-Security-Policy": _POLICY, "Referrer-Policy": "no-referrer"}
    )
    call.response.text = _PAGE.format(
        language=words.language,
        root=escape(urlsplit(url(call.settings, "/")).path),
        site=escape(words.say("site.name")),
        title=escape(words.say(title)),
        home=escape(words.say("link.home")),
        body=body,
    )
