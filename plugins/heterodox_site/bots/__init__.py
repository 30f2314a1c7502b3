"""The account `bot`, with `bot 2` to `bot 9` for games of more than two seats."""

from heterodox import hookimpl
from heterodox.outbox import BOTS, Event, announce
from heterodox.players import Player
from heterodox.site import Items, Site

_BOTS = [Player("bot", "bot"), *(Player(f"bot-{n}", f"bot {n}") for n in range(2, 10))]
_BY_ID = {bot.id: bot for bot in _BOTS}


@hookimpl
def heterodox_player(name: str) -> Player | None:
    return next((bot for bot in _BOTS if bot.name == name), None)


@hookimpl
def heterodox_event(site: Site, event: Event) -> None:
    if event.kind not in ("challenge", "turn", "offer", "bot_turn"):
        return
    bots = {seat: _BY_ID[id] for seat, id in enumerate(event.data["players"]) if id in _BY_ID}
    if event.kind == "turn":
        if bots.keys() & event.data["seats"]:  # Thinking is slow, so it has a queue of its own.
            site.write(announce(site.now(), ("bot_turn", event.data), queue=BOTS))
    elif bots:
        from heterodox_site.bots.conduct import react

        react(site, event, bots)


@hookimpl
def heterodox_mend(site: Site, items: Items) -> None:
    from heterodox_site.bots.mending import mend

    mend(site, items, _BY_ID)
