"""The store on one DynamoDB table, laid out as docs/storage.md describes."""

import zlib
from collections.abc import Iterator
from itertools import islice
from typing import Any

import orjson

from heterodox.protocol import Json
from heterodox.store.contract import (
    FOUNDED,
    Change,
    Check,
    Delete,
    Item,
    Key,
    Page,
    Put,
    attempts,
    consistent,
    encode,
    new_id,
)
from heterodox.store.dynamodb_calls import HURRIED, PATIENT, Caller

#: Removing a shard strands the due items that are already stored in it.
_URGENT_SHARDS, _ROUTINE_SHARDS = ("0", "1"), ("2", "3")
_BATCH_KEYS = 100
_WRITE_UNIT_BYTES = 1024
#: The most that an item's attribute names, version and times take.
_ATTRIBUTE_BYTES = 64


class DynamoStore:
    def __init__(self, table: str, *, patient: bool = False) -> None:
        self._table = table
        self._patient = patient
        self._call = Caller(table, PATIENT if patient else HURRIED)
        self.client = self._call.client

    def _rows(self, operation: str, **request: Any) -> Iterator[Json]:
        """The rows of a query or scan, across the pages that DynamoDB cuts at 1 MB."""
        while True:
            answer = self._call(operation, TableName=self._table, **request)
            yield from answer["Items"]
            if "LastEvaluatedKey" not in answer:
                return
            request["ExclusiveStartKey"] = answer["LastEvaluatedKey"]

    def get(self, key: Key) -> Item | None:
        if not key.fits:
            return None
        answer = self._call(
            "get_item", TableName=self._table, Key=_key(key), ConsistentRead=consistent.get()
        )
        return _item(answer["Item"]) if "Item" in answer else None

    def get_many(self, *keys: Key) -> list[Item | None]:
        wanted = [_key(key) for key in dict.fromkeys(keys) if key.fits]
        found = {
            item.key: item
            for start in range(0, len(wanted), _BATCH_KEYS)
            for item in self._batch(wanted[start : start + _BATCH_KEYS])
        }
        return [found.get(key) for key in keys]

    def _batch(self, keys: list[Json]) -> Iterator[Item]:
        for _ in attempts():
            request = {self._table: {"Keys": keys, "ConsistentRead": consistent.get()}}
            answer = self._call("batch_get_item", RequestItems=request)
            yield from map(_item, answer["Responses"].get(self._table, ()))
            keys = answer.get("UnprocessedKeys", {}).get(self._table, {}).get("Keys")
            if not keys:
                return

    def query(
        self,
        partition: str,
        prefix: str = "",
        *,
        after: str | None = None,
        limit: int = 100,
        reverse: bool = False,
    ) -> Page:
        if not Key(partition, after or prefix or "any").fits:
            return Page([], None)
        condition, values = "pk = :pk", {":pk": {"S": partition}}
        if prefix:
            condition += " AND begins_with(sk, :prefix)"
            values[":prefix"] = {"S": prefix}
        rows = self._rows(
            "query",
            KeyConditionExpression=condition,
            ExpressionAttributeValues=values,
            ScanIndexForward=not reverse,
            ConsistentRead=consistent.get(),
            Limit=limit + 1,
            **({"ExclusiveStartKey": _key(Key(partition, after))} if after else {}),
        )
        return Page.of([_item(row) for row in islice(rows, limit + 1)], limit)

    def write(self, *changes: Change) -> None:
        requests = [
            {"TableName": self._table, **_target(change, text), **_condition(change.version)}
            for change, text in zip(changes, encode(changes), strict=True)
        ]
        # A lone write costs half as much outside a transaction, but cannot be resent.
        match changes:
            case ():
                pass
            case (Put(),) if not self._patient:
                self._call("put_item", **requests[0])
            case (Delete(),) if not self._patient:
                self._call("delete_item", **requests[0])
            case _:
                names = {Put: "Put", Delete: "Delete", Check: "ConditionCheck"}
                actions = [
                    {names[type(change)]: request}
                    for change, request in zip(changes, requests, strict=True)
                ]
                self._call(
                    "transact_write_items", TransactItems=actions, ClientRequestToken=new_id()
                )

    def due(self, now: float, limit: int) -> list[Key]:
        found: list[Json] = []
        for shard in (*_URGENT_SHARDS, *_ROUTINE_SHARDS):
            rows = self._rows(
                "query",
                IndexName="due",
                KeyConditionExpression="due_shard = :shard AND due_at <= :now",
                ExpressionAttributeValues={":shard": {"S": shard}, ":now": {"N": repr(now)}},
                Limit=limit,
            )
            found += islice(rows, limit)
        found.sort(key=lambda row: (not read_key(row).urgent, float(row["due_at"]["N"])))
        return [read_key(row) for row in found[:limit]]

    def purge(self, now: float) -> None:
        """The table's time to live does this."""

    def scan(self) -> Iterator[Item]:
        items = map(_item, self._rows("scan", ConsistentRead=True))
        return (item for item in items if item.key != FOUNDED)


def read_key(row: Json) -> Key:
    return Key(row["pk"]["S"], row["sk"]["S"])


def _key(key: Key) -> Json:
    return {"pk": {"S": key.partition}, "sk": {"S": key.sort}}


def _item(row: Json) -> Item:
    due, expires = (
        float(row[name]["N"]) if name in row else None for name in ("due_at", "expires")
    )
    text = row["data"].get("S") or zlib.decompress(row["data"]["B"])
    return Item(read_key(row), orjson.loads(text), int(row["v"]["N"]), due, expires)


def _data(key: Key, text: str) -> Json:
    """Compressed if that saves a write unit. Otherwise it stays legible in AWS's console."""
    plain, rest = text.encode(), len("".join(key).encode()) + _ATTRIBUTE_BYTES
    if further_units := (len(plain) + rest) // _WRITE_UNIT_BYTES:
        packed = zlib.compress(plain)
        if (len(packed) + rest) // _WRITE_UNIT_BYTES < further_units:
            return {"B": packed}
    return {"S": text}


def _target(change: Change, text: str) -> Json:
    if not isinstance(change, Put):
        return {"Key": _key(change.key)}
    item = change.item
    row = _key(item.key) | {"data": _data(item.key, text), "v": {"N": str(item.version + 1)}}
    if item.due is not None:
        shards = _URGENT_SHARDS if item.key.urgent else _ROUTINE_SHARDS
        row["due_shard"] = {"S": shards[zlib.crc32(item.key.partition.encode()) % len(shards)]}
        row["due_at"] = {"N": repr(item.due)}
    if item.expires is not None:
        row["expires"] = {"N": str(int(item.expires))}
    return {"Item": row}


def _condition(version: int | None) -> Json:
    if version is None:
        return {}
    if version == 0:
        return {"ConditionExpression": "attribute_not_exists(pk)"}
    return {
        "ConditionExpression": "v = :version",
        "ExpressionAttributeValues": {":version": {"N": str(version)}},
    }
