"""The pluggy markers, and the one hook that a game implements."""

import pluggy

from heterodox.protocol.contract import Rules

PROJECT = "heterodox"
hookspec = pluggy.HookspecMarker(PROJECT)
hookimpl = pluggy.HookimplMarker(PROJECT)


class Manager(pluggy.PluginManager):
    """A manager that knows these hooks and has no plugins yet."""

    def __init__(self, hooks: type) -> None:
        super().__init__(PROJECT)
        self.add_hookspecs(hooks)

    def parse_hookimpl_opts(self, plugin: object, name: str) -> pluggy.HookimplOpts | None:
        # pluggy would spend a cold start's time inspecting all that a plugin has from `object`.
        return None if name.startswith("__") else super().parse_hookimpl_opts(plugin, name)


class GameHooks:
    @hookspec(firstresult=True)
    def heterodox_game(self) -> Rules:
        """Return the game whose id is the name of this plugin's entry point."""
        raise NotImplementedError
