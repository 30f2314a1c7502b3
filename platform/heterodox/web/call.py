"""The call that a route's handler is given."""

from collections.abc import Callable
from functools import cached_property
from hashlib import blake2b
from typing import TYPE_CHECKING, TypeVar

import falcon
import orjson

from heterodox.protocol import Json
from heterodox.refusals import Forbidden, Malformed, Unauthorized
from heterodox.system.settings import Settings
from heterodox.web.bodies import read_body
from heterodox.web.throttle import Throttle

if TYPE_CHECKING:
    from heterodox.players import Player
    from heterodox.site import Site
    from heterodox.store import Page

T = TypeVar("T")
MAX_PAGE = 200


class Call:
    """One request, with Falcon's `request` and `response` for what the methods do not cover."""

    def __init__(
        self,
        request: falcon.Request,
        response: falcon.Response,
        settings: Settings,
        open_site: Callable[[], "Site"],
        throttle: Throttle,
    ) -> None:
        self.request = request
        self.response = response
        self.settings = settings
        self._open_site = open_site
        self._throttle = throttle

    @property
    def site(self) -> "Site":
        return self._open_site()

    def body(self, kind: type[T]) -> T:
        return read_body(self.request, kind)

    @property
    def token(self) -> str | None:
        if not self.request.auth:
            return None
        scheme, _, token = self.request.auth.partition(" ")
        if scheme.lower() != "bearer" or not token.isascii():
            raise Unauthorized("invalid_token", "send `Authorization: Bearer TOKEN`")
        return token.strip()

    @cached_property
    def viewer(self) -> "Player | None":
        """The caller, or None if no token was sent. A token that is sent must be good."""
        if self.token is None:
            return None
        site = self.site
        player: Player | None = site.ask(site.hook.heterodox_authenticate, token=self.token)
        if player is None:
            raise Unauthorized(
                "invalid_token", "this token is unknown or has expired; sign in again"
            )
        if player.suspended:
            raise Forbidden("suspended", "this account is suspended")
        return player

    @property
    def player(self) -> "Player":
        """The caller, who must be signed in."""
        if self.viewer is None:
            raise Unauthorized("not_signed_in", "sign in and send `Authorization: Bearer TOKEN`")
        return self.viewer

    def text(self, name: str) -> str | None:
        """A query parameter."""
        return self.request.get_param(name) or None

    def number(self, name: str, least: int, most: int) -> int | None:
        try:
            return self.request.get_param_as_int(name, min_value=least, max_value=most)
        except falcon.HTTPInvalidParam:
            message = f"{name} must be a number from {least} to {most}"
            raise Malformed("invalid_parameter", message) from None

    def page(self, partition: str, prefix: str = "", *, reverse: bool = False) -> "Page":
        """The page that `?after=` and `?limit=` ask for. Its `next` is safe in a URL."""
        after = self.text("after")
        if after is not None:
            try:
                after = prefix + bytes.fromhex(after[:1000]).decode()
            except ValueError:
                raise Malformed("invalid_parameter", "after must be a page's `next`") from None
        limit = self.number("limit", 1, MAX_PAGE) or 50
        page = self.site.store.query(partition, prefix, after=after, limit=limit, reverse=reverse)
        return page._replace(next=page.next and page.next.removeprefix(prefix).encode().hex())

    def unchanged(self, etag: str) -> bool:
        """Tag the answer. If the caller has it already, make it a 304 and return True."""
        self.response.etag = f'W/"{etag}"'
        self.response.cache_control = ["private", "no-cache"]
        if etag not in (self.request.if_none_match or ()):
            return False
        self.response.status = 304
        return True

    def tagged(self, answer: Json) -> Json | None:
        """The answer with an ETag made from it, or None and a 304 if the caller has it already."""
        etag = blake2b(orjson.dumps(answer), digest_size=12).hexdigest()
        return None if self.unchanged(etag) else answer

    def throttle(self, name: str, per_minute: int) -> None:
        self._throttle.take(name, self.request.remote_addr, per_minute)
