"""What an operator can set, each as a `HETERODOX_*` environment variable."""

import os
from collections.abc import Mapping
from typing import Any, Literal, NamedTuple, Self

from heterodox.errors import HeterodoxError
from heterodox.protocol.strict import WrongType, converter

PREFIX = "HETERODOX_"


class InvalidSetting(HeterodoxError):
    code = "invalid_setting"


class Settings(NamedTuple):
    store: str = "sqlite:heterodox.db"
    #: Origins whose pages may call the API, separated by commas.
    cors_origins: str = "*"
    registration: Literal["open", "invitation", "closed"] = "open"
    token_days: int = 90
    vacation_days: int = 30
    #: The work that a game may do for one request, in units of `heterodox.spend`.
    work_budget: int = 200_000
    #: The processor time that a bot may spend on one turn.
    bot_milliseconds: int = 1000
    #: Requests a minute from one address to one process.
    play_rate: int = 30_000
    password_rate: int = 300
    #: The address of a proxy in front of `heterodox serve`, whose X-Forwarded-For is believed.
    trusted_proxy: str = ""
    #: Every other `HETERODOX_*` variable, for plugins.
    others: tuple[tuple[str, str], ...] = ()

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> Self:
        given = {
            name.removeprefix(PREFIX).lower(): environment[name]
            for name in environment
            if name.startswith(PREFIX)
        }
        own: dict[str, Any] = {
            name: _read(name, given.pop(name))
            for name in cls._fields
            if name in given and name != "others"
        }
        return cls(**own, others=tuple(sorted(given.items())))

    def get(self, name: str, default: str = "") -> str:
        """A plugin's own setting: `get("smtp_url")` reads `HETERODOX_SMTP_URL`."""
        return dict(self.others).get(name) or default


def _read(name: str, text: str) -> object:
    kind = Settings.__annotations__[name]
    try:
        return converter.structure(int(text) if kind is int and text.isdecimal() else text, kind)
    except WrongType as error:
        message = f"{PREFIX}{name.upper()} must be {error.wanted}, not {text!r}"
        raise InvalidSetting(message) from None
