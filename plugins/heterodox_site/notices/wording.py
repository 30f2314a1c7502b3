"""Who is told of an event, and in what words. No notice says anything of the board."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from heterodox import GameInfo, HeterodoxError, matches, players, registry
from heterodox.outbox import Event
from heterodox.protocol import Json, Outcome
from heterodox.site import Site
from heterodox_site.wording import Words, choosing


class Notice(NamedTuple):
    player_id: str
    text: str
    #: Where the web page shows its subject.
    path: str
    #: What a mail would say. Empty if it is out of date, or would be by the time it was read.
    subject: str
    #: The id of the player who chose to send it.
    cause: str | None = None


class _Gist(NamedTuple):
    """A notice before it is put into its reader's language."""

    player_id: str
    #: Its entry under `[notice]` in the catalogue, and what fills that in.
    name: str
    values: Json
    path: str
    worth_mailing: bool
    cause: str | None = None
    opponents: tuple[str, ...] = ()
    reason: str = ""


def notices(site: Site, event: Event) -> Iterator[Notice]:
    try:
        info = registry.rules(event.data["game"]).info
        game, own_words = info.name, not _takes_free_text(info)
    except HeterodoxError:  # It has been uninstalled since.
        game, own_words = event.data["game"], False
    if event.kind == "challenge":
        title = event.data.get("title")
        gists = _of_challenge(event, players.get(site, event.data["by"]))
    elif event.kind == "challenge_closed":
        title, gists = event.data.get("title"), _of_closing(event)
    else:
        match = matches.read(site, event.data["match"])
        title, gists = match.title, _of_match(event, match)
    for gist in gists:
        words = choosing.for_player(site, gist.player_id)
        text = _worded(words, gist, title or game, gist.reason)
        # A variant's name is a player's own words, which are never mailed.
        mailed_name = words.say("notice.unnamed_variant") if title else game
        subject = _worded(words, gist, mailed_name, gist.reason if own_words else "")
        yield Notice(
            gist.player_id, text, gist.path, subject if gist.worth_mailing else "", gist.cause
        )


def _worded(words: Words, gist: _Gist, game: str, reason: str) -> str:
    opponents = words.say("notice.separator").join(gist.opponents)
    text = words.say(f"notice.{gist.name}", game=game, opponents=opponents, **gist.values)
    return words.say("notice.with_reason", notice=text, reason=reason) if reason else text


def _of_challenge(event: Event, challenger: players.Player | None) -> Iterator[_Gist]:
    if challenger and not challenger.suspended:
        path, values = f"/#/challenges/{event.data['challenge']}", {"player": challenger.name}
        name = "rematch" if "rematch_of" in event.data else "challenge"
        for player_id in event.data["players"]:
            yield _Gist(player_id, name, values, path, True, challenger.id)


def _of_closing(event: Event) -> Iterator[_Gist]:
    status, by = event.data["status"], event.data["by"]
    names = dict(zip(event.data["players"], event.data["names"], strict=True))
    path = f"/#/challenges/{event.data['challenge']}"
    for player_id in names:
        if player_id != by or status == "started":
            others = tuple(name for each, name in names.items() if each != player_id)
            yield _Gist(player_id, status, {"player": names.get(by)}, path, False, opponents=others)


def _of_match(event: Event, match: matches.Match) -> Iterator[_Gist]:
    names, path = [player["name"] for player in match.players], f"/#/matches/{match.id}"
    slow = match.clock is None or match.clock.control.correspondence
    for seat in event.data.get("seats", range(len(names))):
        told = partial(
            _Gist, match.players[seat]["id"], opponents=(*names[:seat], *names[seat + 1 :])
        )
        if event.kind == "result":
            assert match.outcome
            place = {"place": match.outcome.ranks[seat]}
            yield told(_fate(match.outcome, seat), place, path, True, reason=match.outcome.reason)
        elif event.kind == "offer":
            offer, by = event.data["offer"], match.players[event.data["by"]]
            stands = offer in match.offers
            yield told(offer, {"player": by["name"]}, path, slow and stands, by["id"])
        else:
            answered = event.kind == "turn" and match.latest[seat] > event.data["ply"]
            yield told(event.kind, {}, path, slow and seat in match.to_move and not answered)


def _takes_free_text(info: GameInfo) -> bool:
    """Whether the game's reasons could be a player's own words, which are never mailed."""
    return any(
        not each.choices and each.type not in ("boolean", "integer") for each in info.options
    )


def _fate(outcome: Outcome, seat: int) -> str:
    rank, last = outcome.ranks[seat], max(outcome.ranks)
    if outcome.result == "*":
        return "void"
    if last == 1:
        return "drew"
    scores = [score for score in outcome.result.split("-") if score != "0"]
    if rank == 1 and len(scores) > 1 and len(set(scores)) == 1:
        return "shared"
    return {1: "won", last: "lost"}.get(rank, "placed")
