"""Who may reach a route at all, whichever plugin supplies it."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from heterodox.refusals import Forbidden, Unauthorized
from heterodox.system.asking import Asking, asking
from heterodox.system.route import Route
from heterodox.web.call import Call


@contextmanager
def guarded(call: Call, route: Route, fields: dict[str, str]) -> Iterator[None]:
    """Inside the block, a private match that the path names is there only for its own people.

    It goes missing at the very read that would miss an unknown match, so no refusal differs.
    """
    if call.settings.access == "members" and not route.public:
        _ = call.player
    is_of_a_match = "/matches/{id}" in route.path
    token = asking.set(Asking(fields["id"], partial(_is_admin_or, call)) if is_of_a_match else None)
    try:
        yield
    finally:
        asking.reset(token)


def _is_admin_or(call: Call, player_ids: list[str]) -> bool:
    try:
        return call.player.admin or call.player.id in player_ids
    except (Forbidden, Unauthorized):
        return False
