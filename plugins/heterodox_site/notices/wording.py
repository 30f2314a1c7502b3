"""Who is told of an event, and in what words. No notice says anything of the board."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from heterodox import GameInfo, HeterodoxError, matches, players, registry
from heterodox.outbox import Event
from heterodox.protocol import Outcome
from heterodox.site import Site

#: What a mail calls a variant whose name is a player's own words, which are never mailed.
_UNNAMED = "a home-made variant"


class Notice(NamedTuple):
    player_id: str
    text: str
    #: Where the web page shows its subject.
    path: str
    #: What a mail would say. Empty if it is out of date, or would be by the time it was read.
    subject: str
    #: The id of the player who chose to send it.
    cause: str | None = None


def notices(site: Site, event: Event) -> Iterator[Notice]:
    try:
        info = registry.rules(event.data["game"]).info
        game, own_words = info.name, not _takes_free_text(info)
    except HeterodoxError:  # It has been uninstalled since.
        game, own_words = event.data["game"], False
    if event.kind == "challenge":
        title = event.data.get("title")
        worded = partial(_of_challenge, event, players.get(site, event.data["by"]))
    else:
        match = matches.read(site, event.data["match"])
        title, worded = match.title, partial(_of_match, event, own_words, match)
    for shown, mailed in zip(
        worded(title or game), worded(_UNNAMED if title else game), strict=True
    ):
        yield shown._replace(subject=mailed.subject)


def _of_challenge(event: Event, challenger: players.Player | None, game: str) -> Iterator[Notice]:
    if challenger and not challenger.suspended:
        text = f"{challenger.name} challenges you to {game}"
        path = f"/#/challenges/{event.data['challenge']}"
        for player_id in event.data["players"]:
            yield Notice(player_id, text, path, text, challenger.id)


def _of_match(event: Event, own_words: bool, match: matches.Match, game: str) -> Iterator[Notice]:
    names = [player["name"] for player in match.players]
    slow = match.clock is None or match.clock.control.correspondence
    for seat in event.data.get("seats", range(len(names))):
        where = f"{game} with {', '.join(names[:seat] + names[seat + 1 :])}"
        current, cause = seat in match.to_move, None
        if event.kind == "turn":
            text = f"It is your turn in {where}"
            current &= match.latest[seat] <= event.data["ply"]
        elif event.kind == "low_time":
            text = f"You are short of time in {where}"
        elif event.kind == "offer":
            text = f"{names[event.data['by']]} proposes a {event.data['offer']} in {game}"
            current = event.data["offer"] in match.offers
            cause = match.players[event.data["by"]]["id"]
        if event.kind == "result":
            assert match.outcome
            fate = f"{_fate(match.outcome, seat)} {where}"
            text = f"{fate} ({match.outcome.reason})"
            subject = text if own_words else fate
        else:
            subject = text if current and slow else ""
        yield Notice(match.players[seat]["id"], text, f"/#/matches/{match.id}", subject, cause)


def _takes_free_text(info: GameInfo) -> bool:
    """Whether the game's reasons could be a player's own words, which are never mailed."""
    return any(
        not each.choices and each.type not in ("boolean", "integer") for each in info.options
    )


def _fate(outcome: Outcome, seat: int) -> str:
    rank, last = outcome.ranks[seat], max(outcome.ranks)
    if outcome.result == "*":
        return "There is no result in"
    if last == 1:
        return "You drew in"
    scores = [score for score in outcome.result.split("-") if score != "0"]
    if rank == 1 and len(scores) > 1 and len(set(scores)) == 1:
        return "You shared first place in"
    return {1: "You won in", last: "You lost in"}.get(rank, f"You took place {rank} in")
