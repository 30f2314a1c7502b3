"""The accounts `bot easy`, `bot` and `bot hard`, each with copies 2 to 9 for further seats."""

from heterodox import hookimpl
from heterodox.outbox import BOTS, Event, announce
from heterodox.players import Player
from heterodox.site import Items, Site

_LEVELS = {"easy": "bot easy", "normal": "bot", "hard": "bot hard"}
_NAMES = [
    name + copy for name in _LEVELS.values() for copy in ("", *map(" {}".format, range(2, 10)))
]
_BY_NAME = {name: Player(name.replace(" ", "-"), name) for name in _NAMES}
_BY_ID = {bot.id: bot for bot in _BY_NAME.values()}
# A person who had a bot's name before the bot did keeps it. Nobody's name has a colon.
_BY_NAME |= {f"bot:{level}": _BY_NAME[name] for level, name in _LEVELS.items()}


@hookimpl
def heterodox_player(name: str) -> Player | None:
    return _BY_NAME.get(name)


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
