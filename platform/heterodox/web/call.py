"""The call that a route's handler is given."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from hashlib import blake2b
from typing import TYPE_CHECKING, TypeVar
from urllib.parse import quote

import falcon
import orjson

from heterodox.errors import did_you_mean
from heterodox.protocol import Json
from heterodox.refusals import Forbidden, Malformed, Unauthorized, Unavailable
from heterodox.system.settings import Settings
from heterodox.web.bodies import read_body
from heterodox.web.throttle import Throttle, source

if TYPE_CHECKING:
    from heterodox.players import Player
    from heterodox.site import Site
    from heterodox.store import Item, Page

T = TypeVar("T")
MAX_PAGE = 200
_WARNINGS = 5
#: The work that is free in a request with no throttle, so that ordinary play is never refused.
_FREE_SECONDS = 0.05
_UNTHROTTLED = "site"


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
        #: Where the request comes from. All of an IPv6 network's addresses are one.
        self.address = source(request.remote_addr)
        self._open_site = open_site
        self._throttle = throttle
        self._asked: set[str] = set()
        self._glanced: Player | None = None
        #: The bucket to which this request's work is charged; None if it has no limit.
        self._account: str | None = _UNTHROTTLED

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

    def glance(self) -> None:
        """Check the token of a poll at half the price. That is trusted only for a 304."""
        from heterodox.store.contract import Glancing, glancing

        if self.request.auth and self.request.if_none_match:
            with glancing(), suppress(Forbidden, Unauthorized, Glancing):  # It is asked again.
                self._glanced = self.viewer

    def _confirm_glance(self) -> None:
        if glanced := self._glanced:
            self._glanced = None
            del self.viewer
            if self.viewer != glanced:
                raise Unavailable("this account has just changed; try again")

    @property
    def player(self) -> "Player":
        """The caller, who must be signed in."""
        if self.viewer is None:
            raise Unauthorized("not_signed_in", "sign in and send `Authorization: Bearer TOKEN`")
        return self.viewer

    def text(self, name: str) -> str | None:
        """A query parameter."""
        self._asked.add(name)
        return self.request.get_param(name) or None

    def number(self, name: str, least: int, most: int) -> int | None:
        self._asked.add(name)
        try:
            return self.request.get_param_as_int(name, min_value=least, max_value=most)
        except falcon.HTTPInvalidParam:
            message = f"{name} must be a number from {least} to {most}"
            raise Malformed("invalid_parameter", message) from None

    def warn_of_unused_parameters(self) -> None:
        """A misspelt one cannot be refused, since older clients may send it."""
        for name in sorted(self.request.params.keys() - self._asked)[:_WARNINGS]:
            hint = did_you_mean(name, self._asked)
            text = f"the query parameter '{quote(name[:64], errors='replace')}' was not used{hint}"
            self.response.append_header("Warning", f'299 - "{text}"')

    def page(
        self,
        partition: str,
        prefix: str = "",
        *,
        reverse: bool = False,
        keep: "Callable[[Item], object] | None" = None,
        read: "Callable[..., Page] | None" = None,
    ) -> "Page":
        """The page that `?after=` and `?limit=` ask for. Its `next` is safe in a URL.

        Items that `keep` rejects leave no trace in it: no gap, and no `next` that names one.
        `read` takes the place of the store's `query`, for a list that is not stored in order.
        """
        after = self.text("after")
        if after is not None:
            try:
                after = prefix + bytes.fromhex(after[:1000]).decode()
            except ValueError:
                raise Malformed("invalid_parameter", "after must be a page's `next`") from None
        limit = self.number("limit", 1, MAX_PAGE) or 50
        query = partial(read or partial(self.site.store.query, reverse=reverse), partition, prefix)
        page = _sifted(query, after, limit, keep) if keep else query(after=after, limit=limit)
        return page._replace(next=page.next and page.next.removeprefix(prefix).encode().hex())

    def unchanged(self, etag: str) -> bool:
        """Tag the answer. If the caller has it already, make it a 304 and return True."""
        self.response.etag = f'W/"{etag}"'
        self.response.cache_control = ["private", "no-cache"]
        if etag not in (self.request.if_none_match or ()):
            self._confirm_glance()
            return False
        self.response.status = 304
        return True

    def tagged(self, answer: Json) -> Json | None:
        """The answer with an ETag made from it, or None and a 304 if the caller has it already."""
        etag = blake2b(orjson.dumps(answer), digest_size=12).hexdigest()
        return None if self.unchanged(etag) else answer

    def throttle(self, name: str, per_minute: int) -> None:
        """Count the request and its work against the address, under this name. 0 is no limit."""
        self._account = name if per_minute else None
        if per_minute and self.settings.work_seconds:
            self._throttle.admit(name, self.address, self.settings.work_seconds)
        self._throttle.take(name, self.address, per_minute)

    def metered(self, work: Callable[..., T], *arguments: object) -> T:
        """Do the work, and charge the address for its processor time even if it fails."""
        allowance, began = self.settings.work_seconds, time.thread_time()
        if allowance:
            self._throttle.admit(_UNTHROTTLED, self.address, allowance)
        try:
            return work(*arguments)
        finally:
            free = _FREE_SECONDS if self._account == _UNTHROTTLED else 0
            seconds = time.thread_time() - began - free
            if allowance and self._account and seconds > 0:
                self._throttle.charge(self._account, self.address, allowance, seconds)


def _sifted(
    query: "Callable[..., Page]", after: str | None, limit: int, keep: "Callable[[Item], object]"
) -> "Page":
    kept: list[Item] = []
    size = limit + 1
    while True:
        page = query(after=after, limit=size)
        kept += filter(keep, page.items)
        if len(kept) > limit:
            return page._replace(items=kept[:limit], next=kept[limit - 1].key.sort)
        if page.next is None:
            return page._replace(items=kept)
        after, size = page.next, 1000
