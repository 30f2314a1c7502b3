"""What an operator can set, each as a `HETERODOX_*` environment variable."""

import os
from collections.abc import Iterable, Mapping
from typing import Any, Literal, NamedTuple, Self

from heterodox.errors import HeterodoxError
from heterodox.protocol import plain

PREFIX = "HETERODOX_"
#: What the built-in plugins read with `Settings.get`.
_OF_PLUGINS = (
    "mail_from",
    "oidc_audience",
    "oidc_issuer",
    "oidc_keys",
    "oidc_registration",
    "oidc_secret",
    "site_url",
    "smtp_url",
    "wording",
)


class InvalidSetting(HeterodoxError):
    code = "invalid_setting"


class Settings(NamedTuple):
    store: str = "sqlite:heterodox.db"
    #: Origins whose pages may call the API, separated by commas.
    cors_origins: str = "*"
    registration: Literal["open", "invitation", "closed"] = "open"
    #: With `members`, nothing but the catalogue and the ways to sign in is open to strangers.
    access: Literal["public", "members"] = "public"
    token_days: int = 90
    vacation_days: int = 30
    #: The work that a game may do for one request, in units of `heterodox.spend`.
    work_budget: int = 200_000
    #: The processor time that a bot may spend on one turn.
    bot_milliseconds: int = 1000
    #: Requests a minute from one address to one process.
    play_rate: int = 6000
    password_rate: int = 300
    #: The processor time that one address may take of one process in a minute.
    work_seconds: int = 15
    #: The address of a proxy in front of `heterodox serve`, whose X-Forwarded-For is believed.
    trusted_proxy: str = ""
    #: The public address of the WebSockets, and the port on which `heterodox serve` takes them.
    live_url: str = ""
    live_port: int = 0
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    #: Every other `HETERODOX_*` variable, for plugins.
    others: tuple[tuple[str, str], ...] = ()

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> Self:
        _refuse_misspellings(environment)
        given = {
            name.removeprefix(PREFIX).lower(): value
            for name, value in environment.items()
            if name.startswith(PREFIX)
        }
        own: dict[str, Any] = {
            name: _read(name, given.pop(name))
            for name in cls._fields
            if name in given and name != "others"
        }
        if own.get("access") == "members":  # Otherwise any stranger could become one.
            own.setdefault("registration", "invitation")
        settings = cls(**own, others=tuple(sorted(given.items())))
        _check_site_url(settings)
        return settings

    def get(self, name: str, default: str = "") -> str:
        """A plugin's own setting: `get("smtp_url")` reads `HETERODOX_SMTP_URL`."""
        return dict(self.others).get(name) or default


VARIABLES = frozenset(
    PREFIX + name.upper() for name in (*Settings._fields, *_OF_PLUGINS) if name != "others"
)


_latest: tuple[object, Settings] = None, Settings()


def current() -> Settings:
    """The process's settings, which Lambda asks for at every request."""
    global _latest
    # Going through `os.environ` would decode each variable, which takes 20 times as long.
    variables = vars(os.environ)["_data"]
    if variables != _latest[0]:
        _latest = variables.copy(), Settings.from_environment()
    return _latest[1]


def _refuse_misspellings(variables: Iterable[str]) -> None:
    for variable in variables:
        # The prefix can be misspelt too, though hardly at both of its ends.
        start = variable[: len(PREFIX) + 1].upper()
        if variable not in VARIABLES and (start.startswith("HETE") or "DOX" in start):
            from heterodox.system.spelling import meant  # Slow to import, and seldom needed.

            if right := meant(variable, VARIABLES):
                raise InvalidSetting(f"there is no setting {variable}; did you mean {right}?")


def _check_site_url(settings: Settings) -> None:
    url = settings.get("site_url")
    if (url or settings.get("mail_from")) and not url.lower().startswith(("https://", "http://")):
        raise InvalidSetting(
            f"{PREFIX}SITE_URL must be the site's public address, such as "
            "https://play.example.org, since links in e-mail lead there"
        )


def _read(name: str, text: str) -> object:
    kind = Settings.__annotations__[name]
    value: object = text.lower() if name == "log_level" else text
    if kind is int and text.isdecimal():
        value = int(text)
    if not plain.checker(kind)(value):
        raise InvalidSetting(f"{PREFIX}{name.upper()} must be {plain.wanted(kind)}, not {text!r}")
    return value
