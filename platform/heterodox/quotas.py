"""Limits on what one player may cause. They are kept in the store, so every process agrees."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from heterodox.context import Context
from heterodox.refusals import Throttled
from heterodox.store import Item, Key, Put

#: The advised wait where it is not time that frees a quota.
_RETRY_SECONDS = 60


class Quota(NamedTuple):
    """At most `most` uses, each of which counts for `seconds`."""

    #: A refusal's code is `too_many_` and this.
    name: str
    most: int
    seconds: int
    #: Completes "at most N ..." in a refusal.
    what: str

    def use(
        self,
        site: Context,
        owner: str,
        thing: str = "",
        standing: Callable[[list[str]], Collection[str]] | None = None,
    ) -> Put:
        """The change that counts a use, to be written with it. Of two at once, one conflicts.

        Once the quota is full, `standing` is asked which of the things used still count.
        """
        key, now = Key(f"quota#{owner}", self.name), site.now()
        item = site.store.get(key) or Item(key, {"uses": []})
        uses = [(at, used) for at, used in item.data["uses"] if at > now - self.seconds]
        if standing and len(uses) >= self.most:
            counted = standing([used for _, used in uses])
            uses = [(at, used) for at, used in uses if used in counted]
        if len(uses) >= self.most:
            wait = _RETRY_SECONDS if standing else uses[0][0] + self.seconds - now
            message = f"at most {self.most} {self.what}"
            raise Throttled(f"too_many_{self.name}", message, retry_after=wait)
        return Put(item.changed(uses=[*uses, (now, thing)])._replace(expires=now + self.seconds))
