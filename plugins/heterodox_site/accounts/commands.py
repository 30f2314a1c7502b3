"""The command by which an upgraded site lists the players that it had."""

from heterodox_site.accounts import indexes
from heterodox_site.command_line import StoreAddress, open_site


def reindex(store: StoreAddress = None) -> None:
    """List the members, and their e-mail addresses, of a site that began on version 0.1."""
    site = open_site(store)
    print(f"Listed {indexes.build(site, site.store.scan())} members and addresses.")
