"""`?picture=true` adds the board as SVG to any answer that has a `render`, to save a request."""

from heterodox.errors import HeterodoxError
from heterodox.protocol import Json
from heterodox.web.call import Call


def add_picture(call: Call, answer: Json) -> None:
    if call.text("picture") != "true" or not answer.get("render"):
        return
    try:
        answer["picture"] = call.site.hook.heterodox_picture(render=answer["render"])
    except HeterodoxError:  # A move that is stored must not be reported as failed.
        answer["picture"] = None
