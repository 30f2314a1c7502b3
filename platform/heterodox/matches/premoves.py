"""Conditional premoves: each seat's private tree of "if this, then that".

A branch is `{"if": turn, "then": turn, "next": [branches]}`. Where several others move before the
owner does, a branch has no `then`, and its `next` waits for the following player.
"""

from collections.abc import Iterator
from typing import Any

from heterodox.errors import IllegalMove
from heterodox.protocol import GameBase, Json, Played
from heterodox.refusals import Refusal

MAX_BRANCHES = 64
#: With four seats, the longest chain and all else that a commit writes fit one transaction.
MAX_DEPTH = 12


def checked(game: GameBase, seat: int, branches: Any) -> list[Json]:
    """The tree in canonical text, once every line in it has been played out."""
    if game.info.hidden:
        raise Refusal("no_premoves", f"{game.info.name} has secrets, so it takes no premoves")
    if game.info.chance:  # Whether a line can be played would give the next throws away.
        raise Refusal("no_premoves", f"{game.info.name} has chance in it, so it takes no premoves")
    return _checked(game, seat, branches, 1, iter(range(MAX_BRANCHES)))


def _checked(
    game: GameBase, seat: int, branches: Any, depth: int, room: Iterator[int]
) -> list[Json]:
    if not isinstance(branches, list):
        raise _invalid("a branch's `next` is a list of branches")
    tree: list[Json] = []
    for branch in branches:
        if depth > MAX_DEPTH or next(room, None) is None:
            raise _invalid(f"premoves hold at most {MAX_BRANCHES} branches, {MAX_DEPTH} deep")
        if not isinstance(branch, dict) or branch.keys() - {"if", "then", "next", "seat"}:
            raise _invalid("a branch is an object with `if`, `then` and perhaps `next`")
        others = game.status.to_move - {seat}
        if branch.get("seat") is not None:
            others = frozenset(other for other in others if other == branch["seat"])
        after, trigger = _played(game, branch.get("if"), others)
        if any((kept["seat"], kept["if"]) == (trigger.seat, trigger.move) for kept in tree):
            raise _invalid(f"two branches answer {trigger.move}")
        reply = None
        if seat in after.status.to_move or branch.get("then") is not None:
            after, played = _played(after, branch.get("then"), frozenset({seat}))
            reply = played.move
        following = _checked(after, seat, branch.get("next") or [], depth + 1, room)
        tree.append({"seat": trigger.seat, "if": trigger.move, "then": reply, "next": following})
    return tree


def _played(game: GameBase, text: Any, seats: frozenset[int]) -> tuple[GameBase, Played]:
    if not isinstance(text, str):
        raise _invalid("a branch needs `if`, and `then` when that gives you the move, as text")
    reason = "nobody else is to move"
    for seat in sorted(seats):
        try:
            after = game.move(text, seat)
        except IllegalMove as refusal:
            reason = refusal.message
        else:
            return after, after.last() or Played(seat, text, text)
    raise IllegalMove("illegal_premove", f"{text!r:.80} cannot be played in its line: {reason}")


def _invalid(message: str) -> Refusal:
    return Refusal("invalid_premoves", message)


def follow(tree: list[Json], played: Played) -> tuple[str | None, list[Json]]:
    """The reply to another seat's turn, if there is one, and what is left of the tree."""
    for branch in tree:
        if (branch["seat"], branch["if"]) == (played.seat, played.move):
            return branch["then"], branch["next"]
    # In a game where several move at once, a turn on another board leaves the tree waiting.
    return None, [branch for branch in tree if branch["seat"] != played.seat]
