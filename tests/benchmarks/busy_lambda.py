"""A Lambda process's long life, which prints its peak memory in KB. It imports no test code.

Its argument is the number of requests to make in each game.
"""

import os
import random
import re
import sys
from pathlib import Path

import orjson

from heterodox.aws import api
from heterodox.store import dynamodb


def call(method, path, body=None, token=None):
    event = {
        "version": "2.0",
        "rawPath": f"/v1{path}",
        "headers": {"authorization": f"Bearer {token}"} if token else {},
        "requestContext": {"http": {"method": method, "protocol": "HTTP/1.1", "sourceIp": "::1"}},
        "body": orjson.dumps(body or {}).decode(),
    }
    answer = api(event, None)
    assert answer["statusCode"] < 300, answer["body"]
    return orjson.loads(answer["body"])


def sign_up():
    account = {"name": os.urandom(8).hex(), "password": "a long password"}
    return call("POST", "/players", account)["token"]


def play_stored(*tokens):
    challenge = call("POST", "/challenges", {"game": "chess", "seat": 0}, tokens[0])["id"]
    match = "/matches/" + call("POST", f"/challenges/{challenge}/accept", None, tokens[1])["match"]
    for move, token in zip(("e4", "e5", "Nf3", "Nc6"), tokens * 2, strict=True):
        turn = call("GET", match, None, token)["turn"]
        call("POST", f"{match}/moves", {"move": move, "turn": turn}, token)


def play(game_id, requests, chance):
    """Each request adds a step to the draft, or plays the draft once it is a whole turn."""
    body = {"seed": 0}
    for _ in range(requests):
        answer = call("POST", f"/games/{game_id}/play", body)
        if answer["status"]["outcome"]:
            return
        movers, seat = answer["status"]["to_move"], body.get("seat")
        draft, body = answer["draft"], {"state": answer["state"]}
        # The draft is the last seat's, for as long as that seat is to move.
        body["seat"] = seat if seat in movers else min(movers)
        if draft["submittable"]:
            body["moves"] = [draft["text"]]
        else:
            body["draft"] = chance.choice(draft["next"])["text"]


# On a busy machine moto can take seconds over a transaction.
dynamodb.HURRIED = dynamodb.HURRIED._replace(read_seconds=60)
# One address stands for many here.
os.environ.update(HETERODOX_PLAY_RATE="0", HETERODOX_WORK_SECONDS="0")
play_stored(sign_up(), sign_up())
for number, info in enumerate(call("GET", "/games")["games"]):
    play(info["id"], int(sys.argv[1]), random.Random(number))
    if number % 5 == 0:  # Hashing a password needs its memory on top of the games' tables.
        sign_up()
# getrusage would report the peak of the process that started this one, if that was higher.
print(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1])
