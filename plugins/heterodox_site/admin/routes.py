"""The routes under /v1/admin. An admin sees no more of a hidden game than anyone else."""

from collections.abc import Callable
from functools import partial

from attrs import Factory, evolve, frozen

from heterodox import Outcome, matches, outbox, players
from heterodox.matches import Receipt, Revision, show
from heterodox.players import Player
from heterodox.protocol import Json
from heterodox.refusals import Forbidden, Refusal
from heterodox.store import Put
from heterodox.web import Call, Route
from heterodox_site import links
from heterodox_site.accounts import registration, resets
from heterodox_site.admin import log
from heterodox_site.chat import messages

_RETRIED_AT_ONCE = 100


@frozen
class Grounds:
    #: Why, for the log.
    note: str = ""


@frozen(kw_only=True)
class Verdict(Grounds):
    ranks: list[int] = Factory(list)
    void: bool = False


@frozen(kw_only=True)
class Grant(Grounds):
    seat: int
    seconds: float


def _logged(call: Call, action: str, **details: object) -> Put:
    return log.entry(call.site, call.player, action, **details)


def _ordinary_player(call: Call, name: str) -> Player:
    player = players.named(call.site, name)
    if player.admin:
        raise Forbidden("is_an_admin", "an admin is dealt with only from the command line")
    return player


def set_suspended(call: Call, name: str, *, suspended: bool) -> None:
    player, note = _ordinary_player(call, name), call.body(Grounds).note
    action = "suspend" if suspended else "reinstate"
    logged = _logged(call, action, player=player.public(), note=note)
    players.update(call.site, player.id, lambda old: evolve(old, suspended=suspended), logged)


def reset_link(call: Call, name: str) -> Json:
    player = _ordinary_player(call, name)
    code = resets.issue(call.site, player, _logged(call, "reset_link", player=player.public()))
    return {"code": code, "link": links.url(call.settings, resets.path(code))}


def invite(call: Call) -> Json:
    return {"code": registration.invite(call.site, _logged(call, "invite"))}


def read_chat(call: Call, id: str) -> Json:
    match = matches.read(call.site, id)
    if match.seat_of(call.player.id) is not None and not match.outcome:
        raise Forbidden("own_match", "you play in this match, so you may not read every channel")
    page = call.page(messages.partition(id))
    call.site.store.write(_logged(call, "read_chat", match=id))
    return {"messages": [messages.show(match, item) for item in page.items], "next": page.next}


def set_hidden(call: Call, id: str, message: str, *, hidden: bool) -> None:
    action, note = "hide_chat" if hidden else "show_chat", call.body(Grounds).note
    logged = _logged(call, action, match=id, message=message, note=note)
    messages.set_hidden(call.site, id, message, hidden, logged)


def _intervene(
    call: Call, match_id: str, change: Callable[[Revision], None], action: str, **details: object
) -> Json:
    admin_id, key = call.player.id, call.request.get_header("Idempotency-Key")

    def act(revision: Revision) -> None:
        if revision.match.rated and revision.match.seat_of(admin_id) is not None:
            raise Forbidden("own_match", "you play in this rated match, so another admin must act")
        change(revision)
        revision.also.append(_logged(call, action, match=match_id, **details))

    def answer(revision: Revision) -> Json:
        return show(revision, revision.match.seat_of(admin_id))

    receipt = Receipt.of(match_id, admin_id, key, [action, details])
    return call.site.commit(match_id, act, answer=answer, receipt=receipt)


def adjudicate(call: Call, id: str) -> Json:
    body = call.body(Verdict)
    if body.void == bool(body.ranks):
        raise Refusal("invalid_ranks", "give either `ranks`, or `void` for no result")

    def end(revision: Revision) -> None:
        revision.end(None if body.void else _outcome(revision, body.ranks))

    return _intervene(call, id, end, "adjudicate", ranks=body.ranks, note=body.note)


def _outcome(revision: Revision, ranks: list[int]) -> Outcome:
    info = revision.game.info
    if len(ranks) != info.seats or min(ranks) != 1 or max(ranks) > info.seats:
        rule = f"give {info.seats} ranks from 1 to {info.seats}, by seat; at least one is 1"
        raise Refusal("invalid_ranks", rule)
    if any(len({ranks[seat] for seat in side}) > 1 for side in info.sides):
        raise Refusal("invalid_ranks", "partners share a rank")
    return Outcome.ranked(info, ranks, "adjudication")


def add_time(call: Call, id: str) -> Json:
    body = call.body(Grant)
    grant = partial(Revision.add_time, seat=body.seat, seconds=body.seconds)
    return _intervene(
        call, id, grant, "add_time", seat=body.seat, seconds=body.seconds, note=body.note
    )


def list_parked(call: Call) -> Json:
    page = call.page(outbox.PARKED)
    return {"entries": [item.data for item in page.items], "next": page.next}


def retry(call: Call, id: str) -> None:
    outbox.retry(call.site, id, _logged(call, "retry", entry=id))


def retry_oldest(call: Call) -> Json:
    page = call.site.store.query(outbox.PARKED, limit=_RETRIED_AT_ONCE)
    for item in page.items:
        retry(call, item.key.sort)
    return {"retried": len(page.items), "more": page.next is not None}


def read_log(call: Call) -> Json:
    page = call.page(log.PARTITION, reverse=True)
    return {"entries": [item.data for item in page.items], "next": page.next}


def _route(method: str, path: str, handler: Callable[..., Json | None], status: int = 200) -> Route:
    def guarded(call: Call, **fields: str) -> Json | None:
        if not call.player.admin:
            raise Forbidden("not_an_admin", "only an admin may do that")
        return handler(call, **fields)

    return Route(method, f"/v1/admin{path}", guarded, status)


ROUTES = [
    _route("PUT", "/players/{name}/suspension", partial(set_suspended, suspended=True), 204),
    _route("DELETE", "/players/{name}/suspension", partial(set_suspended, suspended=False), 204),
    _route("POST", "/players/{name}/reset-link", reset_link, 201),
    _route("POST", "/invitations", invite, 201),
    _route("GET", "/matches/{id}/chat", read_chat),
    _route("PUT", "/matches/{id}/chat/{message}/hidden", partial(set_hidden, hidden=True), 204),
    _route("DELETE", "/matches/{id}/chat/{message}/hidden", partial(set_hidden, hidden=False), 204),
    _route("POST", "/matches/{id}/adjudicate", adjudicate),
    _route("POST", "/matches/{id}/time", add_time),
    _route("GET", "/parked", list_parked),
    _route("POST", "/parked/retry", retry_oldest),
    _route("POST", "/parked/{id}/retry", retry, 204),
    _route("GET", "/log", read_log),
]
