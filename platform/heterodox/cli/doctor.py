"""The command that tries a site's running matches with what is installed now."""

from pathlib import Path
from typing import Annotated

import typer

from heterodox.cli.common import AsJson, print_json
from heterodox.cli.hosting import register_folder
from heterodox.protocol import Json
from heterodox.system.settings import InvalidSetting, Settings
from heterodox.system.text import printable


def doctor(
    store: Annotated[
        str | None, typer.Option(help="sqlite:PATH or dynamodb:TABLE; else HETERODOX_STORE.")
    ] = None,
    variants: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The folder of variant files, as for serve.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """List the running matches that would pause, changing nothing. Run it before an upgrade."""
    from heterodox.matches.survey import examine
    from heterodox.site import Site

    settings = Settings.from_environment()
    address = store or settings.store
    kind, _, place = address.partition(":")
    if kind == "sqlite" and not Path(place).expanduser().exists():
        raise InvalidSetting(f"there is no store {address}; name one with --store")
    if variants:
        register_folder(variants)
    running, paused, changed = 0, list[Json](), 0
    for found in examine(Site(settings._replace(store=address))):
        running += 1
        changed += found.changes_version
        if fault := found.fault:
            about = {"match": found.match.id, "game": found.match.game, "code": fault.pause.code}
            paused.append(about | {"detail": f"{fault.pause.detail}: {fault.__cause__}"})
    if as_json:
        print_json({"running": running, "would_pause": paused, "would_change_version": changed})
    else:
        for each in paused:
            print(printable(f"{each['match']}: {each['detail']}"))
        print(f"Running: {running}. Would pause: {len(paused)}. Would change version: {changed}.")
    raise typer.Exit(bool(paused))
