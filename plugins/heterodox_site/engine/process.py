"""An engine as a child process that speaks UCI or USI."""

import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, Literal

from heterodox.errors import HeterodoxError

Dialect = Literal["uci", "usi"]
#: How long an engine may take to say what it is, and to load whatever it needs.
_GREETING_SECONDS, _READY_SECONDS = 10, 120
#: How long it may think past its time.
_GRACE_SECONDS = 15


class EngineFailed(HeterodoxError):
    code = "engine_failed"


class Engine:
    def __init__(
        self, command: Sequence[str], dialect: Dialect, settings: Mapping[str, str]
    ) -> None:
        self._command, self.dialect, self._settings = command, dialect, settings
        self._child: subprocess.Popen[str] | None = None
        #: Its options, by name in lower case, each with any values that it lists.
        self.options: dict[str, list[str]] = {}
        self._last_game: object = None

    def start(self) -> None:
        self._child = subprocess.Popen(
            self._command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
            # Ctrl-C is for this program, which then tells the engine to quit.
            start_new_session=True,
        )
        self._lines: SimpleQueue[str | None] = SimpleQueue()
        Thread(target=_relay, args=(self._child.stdout, self._lines), daemon=True).start()
        self._last_game = None
        # An engine of the other dialect is found out when it answers only the second.
        self._send(self.dialect, "isready")
        for words in self._heard(_GREETING_SECONDS):
            if words[0] == f"{self.dialect}ok":
                break
            if words[0] == "readyok":
                raise EngineFailed(f"the engine does not speak {self.dialect.upper()}")
            if words[:2] == ["option", "name"]:
                name, _, rest = " ".join(words[2:]).partition(" type ")
                self.options[name.lower()] = rest.split(" var ")[1:]
        self._await("readyok", _READY_SECONDS)
        self._set(self._settings)

    def best_move(
        self, game: object, rules: Mapping[str, str], start: str, moves: Sequence[str], ms: int
    ) -> str:
        """`rules` are the options that choose the variant. A failed engine is started afresh."""
        try:
            if self._child is None:
                self.start()
            if game != self._last_game:
                self._set(rules)
                self._send("isready")
                self._await("readyok", _READY_SECONDS)
                self._send(f"{self.dialect}newgame")
                self._last_game = game
            is_uci = self.dialect == "uci"
            history = ["moves", *moves] if moves else []
            self._send(
                " ".join(["position", "fen" if is_uci else "sfen", start, *history]),
                f"go movetime {ms}" if is_uci else f"go btime 0 wtime 0 byoyomi {ms}",
            )
            return next(iter(self._await("bestmove", ms / 1000 + _GRACE_SECONDS)), "")
        except EngineFailed:
            self.stop()
            raise

    def stop(self) -> None:
        if child := self._child:
            assert child.stdin is not None
            with suppress(OSError), child.stdin:
                child.stdin.write("quit\n")
            with suppress(subprocess.TimeoutExpired):
                child.wait(1)
            child.kill()
            child.wait()
            self._child = None

    def _set(self, options: Mapping[str, str]) -> None:
        self._send(*(f"setoption name {name} value {value}" for name, value in options.items()))

    def _send(self, *lines: str) -> None:
        assert self._child is not None
        assert self._child.stdin is not None
        if not all(map(str.isprintable, lines)):  # A site must not give the engine orders.
            raise EngineFailed("a position or an option holds a control character")
        try:
            self._child.stdin.writelines(f"{line}\n" for line in lines)
            self._child.stdin.flush()
        except OSError:
            raise EngineFailed("the engine has stopped") from None

    def _heard(self, seconds: float) -> Iterator[list[str]]:
        stop = time.monotonic() + seconds
        with suppress(Empty):
            while (left := stop - time.monotonic()) > 0:
                if (line := self._lines.get(timeout=left)) is None:
                    raise EngineFailed("the engine has stopped")
                if words := line.split():
                    yield words
        raise EngineFailed(f"the engine gave no answer in {seconds:.0f} seconds")

    def _await(self, word: str, seconds: float) -> list[str]:
        return next(words[1:] for words in self._heard(seconds) if words[0] == word)


def _relay(output: IO[str], lines: SimpleQueue[str | None]) -> None:
    with output:
        for line in output:
            lines.put(line)
    lines.put(None)
