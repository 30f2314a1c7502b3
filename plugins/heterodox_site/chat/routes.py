"""Players write. Anyone reads the public channel, and only a team reads its own."""

from attrs import frozen

from heterodox import matches
from heterodox.outbox import announce
from heterodox.protocol import Json, refereeing
from heterodox.refusals import Malformed, Refusal
from heterodox.store import Change, Put
from heterodox.web import Call, Route
from heterodox_site.accounts import blocks
from heterodox_site.chat import messages
from heterodox_site.once import once

_PER_MINUTE = 120


@frozen
class Message:
    text: str
    channel: str = "all"


def _prefix(call: Call, match: matches.Match, channel: str) -> str:
    if channel == "all":
        return messages.PUBLIC
    if channel != "team":
        raise Malformed("invalid_channel", "a channel is `all` or `team`")
    seat = match.own_seat(call.player.id)
    with refereeing(match.game, call.settings.work_budget):
        teams = matches.Revision(call.site, match, call.site.now()).game.info.teams
    for number, team in enumerate(teams):
        if seat in team:
            return messages.team_prefix(number)
    raise Refusal("no_teams", "this game has no teams, so it has no team channel")


def _audience(call: Call, match: matches.Match, seat: int, channel: str) -> Json:
    """Who may learn that something has been said."""
    everyone = channel == "all"
    sides = (
        [range(len(match.players))]
        if everyone
        else matches.Revision(call.site, match, call.site.now()).sides
    )
    told = [match.players[each]["id"] for side in sides if seat in side for each in side]
    return {"match": match.id, "players": told, "team": not everyone}


def read(call: Call, id: str) -> Json | None:
    viewer, match = call.viewer, matches.read(call.site, id)
    prefix = _prefix(call, match, call.text("channel") or "all")
    page = call.page(messages.partition(id), prefix, reverse=True)
    authors = [player["id"] for player in match.players]
    blocked = blocks.among(call.site, viewer.id, authors) if viewer else set()
    shown = [
        messages.show(match, item) | ({"text": None} if item.data["hidden"] else {})
        for item in page.items
        if authors[item.data["seat"]] not in blocked
    ]
    return call.tagged({"messages": shown, "next": page.next})


def write(call: Call, id: str) -> Json:
    player, body = call.player, call.body(Message)
    call.throttle("chat", _PER_MINUTE)
    match = matches.read(call.site, id)
    seat, prefix = match.own_seat(player.id), _prefix(call, match, body.channel)

    def plan() -> tuple[Json, list[Change]]:
        message = messages.following(call.site, id, prefix, seat, body.text)
        event = announce(call.site.now(), ("chat", _audience(call, match, seat, body.channel)))
        return messages.show(match, message), [Put(message), event]

    return once(call, body, plan)


ROUTES = [
    Route("GET", "/v1/matches/{id}/chat", read),
    Route("POST", "/v1/matches/{id}/chat", write, 201),
]
