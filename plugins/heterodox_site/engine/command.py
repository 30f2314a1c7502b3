"""The command, which starts the engine and keeps looking at the site."""

import logging
import time
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from typing import TYPE_CHECKING, Annotated

import typer

from heterodox_site.engine.process import Dialect, Engine, EngineFailed

if TYPE_CHECKING:
    from heterodox_site.engine.player import Player

_DIALECTS: tuple[Dialect, ...] = ("uci", "usi")

logger = logging.getLogger(__name__)


def engine(
    command: Annotated[list[str], typer.Argument(help="After --, the engine and its arguments.")],
    site: Annotated[str, typer.Option(metavar="URL", help="The site's address.")],
    token: Annotated[str, typer.Option(envvar="SITE_TOKEN", help="The account's token.")],
    seconds: Annotated[float, typer.Option(min=0.001, max=3600, help="To think, each turn.")] = 1,
    option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="Set an option of the engine.")
    ] = None,
    variant: Annotated[
        list[str] | None, typer.Option(metavar="GAME=NAME", help="The engine's name for a game.")
    ] = None,
    accept: Annotated[bool, typer.Option(help="Accept challenges in the engine's games.")] = True,
    poll: Annotated[float, typer.Option(min=0.05, max=3600, help="Seconds between looks.")] = 1,
    once: Annotated[bool, typer.Option("--once", help="Play the waiting turns, and stop.")] = False,
) -> None:
    """Play an account's matches on a site with a UCI or USI engine."""
    # The other commands need no HTTP client.
    from heterodox_site.engine.api import Api
    from heterodox_site.engine.player import Player

    api, settings, names = Api(site, token.strip()), _pairs(option), _pairs(variant)
    logging.getLogger(__package__).setLevel(logging.INFO)
    logging.getLogger("urllib3").setLevel(logging.ERROR)
    with suppress(KeyboardInterrupt), ExitStack() as running:
        player = Player(api, _started(command, settings, running), names, seconds)
        while True:
            _look(player, accept=accept, patient=not once)
            if once:
                raise typer.Exit(min(player.failures, 1))
            time.sleep(poll)


def _pairs(given: Sequence[str] | None) -> dict[str, str]:
    for text in given or ():
        if "=" not in text:
            raise typer.BadParameter(f"{text!r} has no = between a name and a value")
    return {name.strip(): value.strip() for name, value in (t.split("=", 1) for t in given or ())}


def _started(command: list[str], settings: dict[str, str], running: ExitStack) -> list[Engine]:
    """A process for each dialect that the engine speaks."""
    engines, faults = [], []
    for dialect in _DIALECTS:
        each = Engine(command, dialect, settings)
        running.callback(each.stop)
        try:
            each.start()
            engines.append(each)
        except EngineFailed as error:
            each.stop()
            faults.append(f"to {dialect!r}, {error.message}")
    if not engines:
        raise EngineFailed(f"{command[0]} speaks neither UCI nor USI: {'; '.join(faults)}")
    for name in settings:
        if not any(name.lower() in each.options for each in engines):
            raise EngineFailed(f"the engine has no option {name!r}")
    return engines


def _look(player: "Player", *, accept: bool, patient: bool) -> None:
    from heterodox_site.engine.api import SiteFailed

    try:
        if accept:
            player.accept_challenges()
        player.take_turns()
    except SiteFailed as error:
        if not patient or error.status in (401, 403, 404):
            raise
        logger.warning("%r; trying again", error.message)
