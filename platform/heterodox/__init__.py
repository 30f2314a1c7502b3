"""Heterodox: a host for play-by-web board games. This is all that a game plugin needs.

Each name is imported when first used, so that `heterodox.aws` can pause the collector before
any library loads. Editors and type checkers read the same names from `__init__.pyi`.
"""

from importlib import import_module

_EXPORTS = {
    "protocol.budget": "spend",
    "errors": "HeterodoxError IllegalMove InvalidOptions InvalidPosition InvalidState TooCostly"
    " UnknownGame",
    "protocol.game": "Game",
    "protocol.hooks": "hookimpl",
    "protocol.info": "GameInfo Option",
    "protocol": "Click Draft GameBase NextStep Outcome Played Rules Status View",
    "registry": "games load start",
    "protocol.sampler": "Sampler",
}
_MODULES = {name: module for module, names in _EXPORTS.items() for name in names.split()}
__all__ = list(_MODULES)


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    found = globals()[name] = getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
    return found


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
