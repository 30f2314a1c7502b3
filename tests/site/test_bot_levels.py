"""What each level of bot can do, and what it is called."""

from random import Random

import chess
import pytest

import heterodox
from heterodox import players
from heterodox.protocol.budget import budget
from heterodox.serving.sweeper import sweep
from heterodox.system.settings import Settings
from heterodox_site import bots
from heterodox_site.bots.levels import LEVELS, level_of
from tests.support.clients import PASSWORD
from tests.support.problems import solved_by_popeye, variant_for
from tests.support.stores import on_sqlite

BUDGET = Settings().work_budget


@pytest.fixture
def plugin_names():
    return ["accounts", "lobby", "bots"]


def turn(game, level="hard", units=BUDGET, seed=0):
    with budget(units):
        return LEVELS[level].turn(game, min(game.status.to_move), units, Random(seed))


def test_hard_finds_every_mate_in_two():
    cases = [case for case in solved_by_popeye() if case["stipulation"] == "#2" and case["keys"]]
    assert len(cases) >= 9
    for case in cases:
        assert turn(variant_for(case).start(case["position"])) in case["keys"], case


def bare_king(man, seed):
    board, random = chess.Board(None), Random(seed)
    while not board.is_valid():
        men = map(chess.Piece.from_symbol, f"Kk{man}")
        board.set_piece_map(dict(zip(random.sample(range(64), 3), men, strict=True)))
    return board


@pytest.mark.parametrize("man", "QR")
@pytest.mark.parametrize(
    ("seed", "units"),
    [(0, 20_000), *(pytest.param(seed, BUDGET, marks=pytest.mark.slow) for seed in (1, 2, 3))],
)
def test_hard_mates_a_bare_king(man, seed, units):
    board = bare_king(man, seed)
    game = heterodox.start("chess", board.fen())
    while not game.status.outcome:
        text = turn(game, units=units if board.turn else 10_000)
        game = game.move(text)
        board.push_uci(text)
    assert board.is_checkmate()


def test_it_sees_a_fork_and_avoids_one():
    assert (
        turn(heterodox.start("chess", "r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 w - - 0 1"), "normal")
        == "d5c7"
    )
    board = chess.Board("r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 b - - 0 1")
    board.push_uci(turn(heterodox.start("chess", board.fen()), "normal"))
    assert (board.king(chess.BLACK), board.piece_type_at(chess.A8)) != (chess.E8, chess.ROOK)


def test_easy_varies_its_play_but_takes_a_mate():
    assert len({turn(heterodox.start("chess"), "easy", seed=seed) for seed in range(8)}) > 3
    mate = heterodox.start("chess", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")
    assert {turn(mate, "easy", seed=seed) for seed in range(4)} == {"a1a8"}


def seated(site, player, game, *opponents):
    made = player.post("/v1/challenges", {"game": game, "opponents": opponents, "seat": 0}).ok()
    sweep(site)
    return player.get(f"/v1/challenges/{made['id']}").ok()["seats"][1:]


@on_sqlite
def test_each_level_has_copies_and_the_old_ids_stay(site, ann):
    seats = seated(site, ann, "bughouse", "Bot Hard", "bot", "bot hard")
    assert [(seat["id"], seat["name"], seat["accepted"]) for seat in seats] == [
        ("bot-hard", "bot hard", True),
        ("bot", "bot", True),
        ("bot-hard-2", "bot hard 2", True),
    ]
    levels = [level_of(players.named(site, name)) for name in ("bot easy 3", "bot 2", "bot hard")]
    assert levels == [LEVELS["easy"], LEVELS["normal"], LEVELS["hard"]]
    assert players.named(site, "bot 2").id == "bot-2"
    assert ann.post("/v1/players", {"name": "Bot Easy", "password": PASSWORD}).status == 409


@on_sqlite
def test_a_player_who_had_the_name_first_keeps_it(site, manager, visitor, ann):
    manager.unregister(bots)
    person = visitor.sign_up("Bot Hard")
    manager.register(bots, "bots")
    signed_in = visitor.post("/v1/tokens", {"name": "bot hard", "password": PASSWORD}).ok()
    assert signed_in["player"]["id"] == person.id
    assert seated(site, ann, "chess", "bot hard") == [
        {"id": person.id, "name": "Bot Hard", "accepted": False}
    ]
    assert seated(site, ann, "chess", "bot:hard") == [
        {"id": "bot-hard", "name": "bot hard", "accepted": True}
    ]
