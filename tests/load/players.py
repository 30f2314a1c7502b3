"""Players who play whatever waits for them over HTTP, and note what the site acknowledged."""

import random
import threading
import time
from collections import defaultdict
from http.client import HTTPConnection, HTTPException
from urllib.parse import urlsplit

import chess
import orjson

#: How often a player looks for a new match. The opponent's move wakes them, as a socket would.
_POLL_SECONDS = 2
#: The share of acknowledged moves that are sent again, as if the answer had been lost.
_REPEATED = 0.05


class Witness:
    """What the players were told, to be held against what the site has kept."""

    def __init__(self):
        #: By match: the ply and text of each acknowledged move, and the acknowledged result.
        self.moves, self.results = defaultdict(list), {}
        #: From each move's first sending to its acknowledgement.
        self.seconds = []
        #: What made a request be sent again.
        self.setbacks = []


class Room:
    """What the players share: where the site is now, and when to give up."""

    def __init__(self, *, plies, think, seconds):
        self.url, self.plies, self.think = None, plies, think
        self.give_up, self.over = time.monotonic() + seconds, threading.Event()
        self.witness, self.bells = Witness(), defaultdict(threading.Event)

    def check_time(self):
        if time.monotonic() > self.give_up:
            raise TimeoutError("the run did not end in the time allowed")


class Connection:
    """Sends a request until it gets an answer other than a 503. That must be a success."""

    def __init__(self, room, token):
        self._room, self._headers = room, {"Authorization": f"Bearer {token}"}
        self._http = None

    def __call__(self, method, target, body=None, key=None):
        headers = self._headers | ({"Idempotency-Key": key} if key else {})
        while True:
            self._room.check_time()
            try:
                self._http = self._http or HTTPConnection(
                    urlsplit(self._room.url).netloc, timeout=60
                )
                self._http.request(method, target, body and orjson.dumps(body), headers)
                response = self._http.getresponse()
                status, content = response.status, response.read()
            except (OSError, HTTPException):
                self.close()
                self._room.witness.setbacks.append("no answer")
                time.sleep(0.5)
                continue
            if status != 503:
                assert status in (200, 201), (method, target, status, content)
                return orjson.loads(content)
            self._room.witness.setbacks.append("503")

    def close(self):
        if self._http:
            self._http.close()
        self._http = None


def play(room, account):
    ask, bell, chance = Connection(room, account.token), room.bells[account.id], random.Random()
    try:
        while not room.over.is_set():
            bell.clear()
            if waiting := ask("GET", "/v1/me/matches?status=to_move&limit=1")["matches"]:
                time.sleep(chance.uniform(0, 2 * room.think))
                _take_turn(room, ask, waiting[0]["id"], chance)
            else:
                bell.wait(_POLL_SECONDS)
    finally:
        ask.close()


def _take_turn(room, ask, match_id, chance):
    """Move at random. Once the game is long enough, resign or offer a draw."""
    path, witness = f"/v1/matches/{match_id}", room.witness
    match = ask("GET", path)
    is_long = match["ply"] >= room.plies
    if match["offers"]:
        answer = ask("POST", f"{path}/offers/draw/accept", key="accept")
    elif is_long and chance.random() < 0.5:
        answer = ask("POST", f"{path}/resign", key="resign")
    else:
        if is_long and chance.random() < 0.4:
            ask("POST", f"{path}/offers", {"kind": "draw"}, key="offer")
        move = chance.choice(list(chess.Board(match["position"]).legal_moves)).uci()
        body, sent = {"move": move, "turn": match["turn"]}, time.perf_counter()
        answer = ask("POST", f"{path}/moves", body)
        witness.seconds.append(time.perf_counter() - sent)
        witness.moves[match_id].append((answer["ply"], move))
        if chance.random() < _REPEATED:
            assert ask("POST", f"{path}/moves", body) == answer, "a repeat got another answer"
    if outcome := answer["status"]["outcome"]:
        witness.results[match_id] = outcome["result"]
    room.bells[match["players"][1 - match["seat"]]["id"]].set()
