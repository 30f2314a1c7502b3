"""Sends DynamoDB a request, and sends it again only where that cannot write twice."""

import logging
import time
from typing import Any, NamedTuple

import boto3
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError

from heterodox.refusals import Unavailable
from heterodox.store.contract import Conflict, Misconfigured

_READS = {"get_item", "batch_get_item", "query", "scan"}
_CONFLICTS = {
    "ConditionalCheckFailed",
    "ConditionalCheckFailedException",
    "TransactionConflict",
    "TransactionConflictException",
}
_THROTTLES = {
    "ProvisionedThroughputExceeded",
    "ProvisionedThroughputExceededException",
    "RequestLimitExceeded",
    "ThrottlingError",
    "ThrottlingException",
}
_FORBIDDEN = {
    "AccessDeniedException",
    "ExpiredTokenException",
    "InvalidSignatureException",
    "NoCredentialsError",
    "UnrecognizedClientException",
}

logger = logging.getLogger(__name__)


class Patience(NamedTuple):
    connect_seconds: int
    read_seconds: int
    #: Before each try.
    pauses: tuple[float, ...]
    #: How often a transaction of unknown fate is sent again.
    resends: int


#: A request has 15 seconds in all.
HURRIED = Patience(1, 2, (0, 0.05, 0.1), 1)
#: With its timeouts, this is within the ten minutes for which DynamoDB remembers a token.
PATIENT = Patience(5, 25, (0, 0.05, 0.1, 0.2, 0.5, 1, 1, 2, 4, 8, 15, 30, 30, 30), 13)


class Caller:
    def __init__(self, table: str, patience: Patience) -> None:
        self._table, self._patience = table, patience
        # Retries are ours: botocore would resend a lone write that had landed, as a conflict.
        config = Config(
            connect_timeout=patience.connect_seconds,
            read_timeout=patience.read_seconds,
            retries={"total_max_attempts": 1},
            max_pool_connections=32,
        )
        try:
            self.client = boto3.client("dynamodb", config=config)
        except BotoCoreError as error:
            raise Misconfigured(f"cannot open the table {table}: {error}") from error

    def __call__(self, operation: str, **request: Any) -> Any:
        resends = self._patience.resends if "ClientRequestToken" in request else 0
        unknown_fates = 0
        for pause in self._patience.pauses:
            time.sleep(pause)
            try:
                return getattr(self.client, operation)(**request)
            except (BotoCoreError, ClientError) as error:
                causes = _causes(error)
                if causes & _CONFLICTS:
                    if unknown_fates:  # Perhaps with itself, and `Conflict` says nothing landed.
                        break
                    raise Conflict from error
                logger.warning("DynamoDB %s on %s failed: %s", operation, self._table, error)
                if lasting := self._lasting(causes, request.get("IndexName"), str(error)):
                    raise Misconfigured(lasting) from error
                unknown_fates += operation not in _READS and not causes & _THROTTLES
                if unknown_fates > resends:
                    break
        raise Unavailable(f"DynamoDB failed ({', '.join(sorted(causes))}); try again")

    def _lasting(self, causes: set[str], index: str | None, message: str) -> str | None:
        """What is wrong, if it will stay so."""
        table = f"the table {self._table}"
        if index and "index" in message.lower() and not causes & (_THROTTLES | _FORBIDDEN):
            return f"{table} has no index `{index}`"
        if "ResourceNotFoundException" in causes:
            return f"{table} does not exist in {self.client.meta.region_name}"
        if causes & _FORBIDDEN:
            return f"AWS gives no access to {table} ({', '.join(sorted(causes))})"
        if "ValidationException" in causes:
            return f"{table} refused a request as invalid; are its keys `pk` and `sk`?"
        return None


def _causes(error: BotoCoreError | ClientError) -> set[str]:
    """The error's code, with those of the items for which a transaction was cancelled."""
    if not isinstance(error, ClientError):
        return {type(error).__name__}
    answer: Any = error.response
    parts = [answer.get("Error", {}), *answer.get("CancellationReasons", ())]
    return {part.get("Code", "None") for part in parts} - {"None"}
