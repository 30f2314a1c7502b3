"""What the commands that work on a site's store share."""

from pathlib import Path
from typing import Annotated

import typer

from heterodox.site import InvalidSetting, Settings, Site

StoreAddress = Annotated[
    str | None, typer.Option("--store", help="sqlite:PATH or dynamodb:TABLE; else HETERODOX_STORE.")
]


def open_site(store: str | None, *, create: bool = False) -> Site:
    settings = Settings.from_environment()
    address = store or settings.store
    kind, _, place = address.partition(":")
    if kind == "sqlite" and not create and not Path(place).expanduser().exists():
        raise InvalidSetting(f"there is no store {address}; name one with --store")
    return Site(settings._replace(store=address))
