"""A player's own inbox, and their choice of what is also mailed."""

from attrs import frozen

from heterodox.players import profile_key
from heterodox.protocol import Json
from heterodox.refusals import Refusal
from heterodox.web import Call, Route
from heterodox_site import links
from heterodox_site.notices import delivery
from heterodox_site.notices.kinds import KINDS

_MOST_IDS = 100


@frozen
class Read:
    ids: list[str]


@frozen
class Choice:
    kinds: list[str]


def inbox(call: Call) -> Json | None:
    page = call.page(profile_key(call.player.id).partition, delivery.PREFIX, reverse=True)
    kept = [
        {name: value for name, value in item.data.items() if name != "queued"}
        for item in page.items
        if not item.expired(call.site.now())
    ]
    return call.tagged({"notices": kept, "next": page.next})


def mark_read(call: Call) -> None:
    player, ids = call.player, call.body(Read).ids
    if len(ids) > _MOST_IDS:
        raise Refusal("too_many_ids", f"at most {_MOST_IDS} notices are marked at a time")
    delivery.mark(call.site, player.id, ids, "read")


def get_choice(call: Call) -> Json:
    return {"kinds": delivery.mailed_kinds(call.site, call.player.id)}


def set_choice(call: Call) -> Json:
    player, wanted = call.player, set(call.body(Choice).kinds)
    if not wanted.issubset(KINDS):
        raise Refusal("unknown_kind", f"the kinds of notice are {', '.join(KINDS)}")
    kinds = [kind for kind in KINDS if kind in wanted]
    delivery.choose_mailed_kinds(call.site, player.id, kinds)
    return {"kinds": kinds}


ROUTES = [
    Route("GET", "/v1/me/notices", inbox, polled=True),
    Route("POST", "/v1/me/notices/read", mark_read, 204),
    Route("GET", "/v1/me/notices/mailed", get_choice),
    Route("PUT", "/v1/me/notices/mailed", set_choice),
    *links.landing("/unsubscribe/{player_id}/{code}", "unsubscribe", delivery.unsubscribe),
]
