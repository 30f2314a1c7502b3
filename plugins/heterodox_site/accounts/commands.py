"""The command by which an upgraded site finds its players by e-mail address."""

from heterodox_site.accounts import address_index
from heterodox_site.command_line import StoreAddress, open_site


def index_addresses(store: StoreAddress = None) -> None:
    """Let a password be reset by an address that was confirmed under version 0.1."""
    site = open_site(store)
    print(f"Listed {address_index.build(site, site.store.scan())} addresses.")
