"""Honours `Idempotency-Key` on a request that makes something new."""

from collections.abc import Callable
from contextlib import suppress
from hashlib import blake2b

import orjson
from attrs import AttrsInstance, asdict

from heterodox.players import profile_key
from heterodox.protocol import Json
from heterodox.refusals import Refusal
from heterodox.store import Change, Conflict, Item, Key, Put, attempts
from heterodox.web import Call

KEPT_SECONDS = 7 * 24 * 60 * 60


def once(call: Call, body: AttrsInstance, plan: Callable[[], tuple[Json, list[Change]]]) -> Json:
    """Write the changes that `plan` returns, and give its answer; to a repeat, the first one."""
    site, given = call.site, call.request.get_header("Idempotency-Key")
    key = Key(
        profile_key(call.player.id).partition, f"receipt#{_digest([call.request.path, given])}"
    )
    fingerprint = _digest(asdict(body))
    for _ in attempts():
        if given and (first := site.store.get(key)):
            if first.data["fingerprint"] != fingerprint:
                raise Refusal("key_reused", "this Idempotency-Key was used for a different request")
            answer: Json = first.data["answer"]
            break
        answer, changes = plan()
        if given:
            receipt = {"fingerprint": fingerprint, "answer": answer}
            changes.append(Put(Item(key, receipt, expires=site.now() + KEPT_SECONDS)))
        with suppress(Conflict):
            site.write(*changes)
            break
    return answer


def _digest(value: object) -> str:
    return blake2b(orjson.dumps(value, option=orjson.OPT_SORT_KEYS), digest_size=16).hexdigest()
