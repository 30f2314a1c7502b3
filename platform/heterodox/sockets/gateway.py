"""Sockets that API Gateway holds. The store lists the connections of each topic."""

import logging
from collections.abc import Iterable
from functools import cached_property
from typing import Any

from heterodox.context import Context
from heterodox.sockets.tickets import LIFETIME_SECONDS, redeem
from heterodox.store import Delete, Item, Key, Put, sortable

#: A crowd of spectators must not hold up the delivery of events. The rest of it polls.
MAX_LISTENERS = 200

logger = logging.getLogger(__name__)


class GatewaySockets:
    def __init__(self, site: Context) -> None:
        self._site = site

    def address(self, host: str) -> str:
        return self._site.settings.live_url

    def connect(self, connection: str, ticket: str) -> bool:
        """Whether the ticket was good."""
        site, topics = self._site, redeem(self._site, ticket)
        # The newest are told first, since the oldest are the likeliest to have gone.
        ends = site.now() + LIFETIME_SECONDS
        rows = [Key(f"listeners#{topic}", f"{sortable(ends)}#{connection}") for topic in topics]
        if rows:
            site.store.write(*(Put(Item(row, {}, expires=ends), force=True) for row in rows))
        return bool(rows)

    def send(self, topic: str, texts: Iterable[str]) -> None:
        from botocore.exceptions import BotoCoreError, ClientError

        site = self._site
        page = site.store.query(f"listeners#{topic}", limit=MAX_LISTENERS, reverse=True)
        rows = [row for row in page.items if not row.expired(site.now())]
        messages = [text.encode() for text in texts]
        for row in rows:
            try:
                connection = row.key.sort.partition("#")[2]
                for message in messages:
                    self._client.post_to_connection(ConnectionId=connection, Data=message)
            except self._client.exceptions.GoneException:
                site.store.write(Delete(row.key))
            except (BotoCoreError, ClientError) as error:
                logger.warning("a live update was lost: %s", error)
                break

    @cached_property
    def _client(self) -> Any:
        import boto3
        from botocore.config import Config

        once = Config(connect_timeout=1, read_timeout=1, retries={"total_max_attempts": 1})
        # wss becomes https, and ws http.
        endpoint = "http" + self._site.settings.live_url.removeprefix("ws")
        return boto3.client("apigatewaymanagementapi", endpoint_url=endpoint, config=once)
