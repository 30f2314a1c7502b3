"""The two commands, with their progress on standard error."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from heterodox.errors import HeterodoxError
from heterodox.refusals import Unavailable
from heterodox.site import Site
from heterodox.store import Item, Misconfigured, open_store
from heterodox_site.backup import archive
from heterodox_site.backup.progress import progress
from heterodox_site.command_line import StoreAddress, open_site

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def export(
    file: Annotated[Path, typer.Argument(help="Compressed if its name ends in .gz.")],
    store: StoreAddress = None,
    as_json: AsJson = False,
) -> None:
    """Write the whole site to a file."""
    from heterodox_site.backup import mending, succession

    settings = open_site(store).settings
    site = Site(settings, store=open_store(settings.store, patient=True))
    if file.is_dir() or not file.parent.is_dir():
        raise HeterodoxError(f"cannot write {file}: name a file in a folder that exists")
    if file.exists():
        succession.check(file, site.store)
    with progress("Exporting") as report:

        def items() -> Iterator[Item]:
            for done, item in enumerate(mending.scan(site.store), 1):
                report(done)
                if not item.expired(site.now()):
                    yield item

        count = archive.write(file, items())
    print(json.dumps({"items": count}) if as_json else f"Exported {count} items to {file}.")


def import_(
    file: Annotated[Path, typer.Argument(help="What `heterodox export` wrote.")],
    store: StoreAddress = None,
    as_json: AsJson = False,
) -> None:
    """Fill an empty store from an exported file."""
    from heterodox_site.backup.restore import Restore

    restore = Restore(file)
    where, count = open_site(store, create=True).settings.store, restore.backed_up
    try:
        with progress("Importing", restore.total) as report:
            for done in restore.run(open_store(where, patient=True)):
                report(done)
    except Misconfigured as error:
        raise HeterodoxError(f"cannot import: {error}") from error
    except Unavailable as error:
        raise HeterodoxError(f"{error}. The same command goes on from where it stopped") from error
    print(json.dumps({"items": count}) if as_json else f"Imported {count} items into {where}.")
