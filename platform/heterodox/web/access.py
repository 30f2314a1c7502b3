"""Who may reach a route at all, whichever plugin supplies it."""

from functools import partial

from heterodox.protocol import Json
from heterodox.refusals import Forbidden, Unauthorized
from heterodox.system.asking import Asking, asking
from heterodox.system.route import Route
from heterodox.web.call import Call


def guarded(call: Call, route: Route, fields: dict[str, str]) -> Json | None:
    """The route's answer. A private match that the path names is there only for its own people.

    It goes missing at the very read that would miss an unknown match, so no refusal differs.
    """
    if route.polled:
        call.glance()
    if call.settings.access == "members" and not route.public:
        _ = call.player
    if "/matches/{id}" not in route.path:
        return route.handler(call, **fields)
    token = asking.set(Asking(fields["id"], partial(_is_admin_or, call)))
    try:
        return route.handler(call, **fields)
    finally:
        asking.reset(token)


def _is_admin_or(call: Call, player_ids: list[str]) -> bool:
    try:
        return call.player.admin or call.player.id in player_ids
    except (Forbidden, Unauthorized):
        return False
