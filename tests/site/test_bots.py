import random
from time import thread_time

import chess
import pytest

import heterodox
from heterodox import Sampler, matches
from heterodox.protocol.playout import random_turn
from heterodox.serving.sweeper import sweep
from heterodox.system.settings import Settings
from heterodox_site.bots import heterodox_event
from heterodox_site.bots.levels import LEVELS
from tests.support.samples import every_third_game
from tests.support.stores import on_sqlite


@pytest.fixture
def plugin_names():
    return ["accounts", "lobby", "bots"]


def challenge_bots(site, player, game, count=1, **terms):
    terms = {"game": game, "opponents": ["bot"] * count, "seat": 0, **terms}
    challenge = player.post("/v1/challenges", terms).ok()
    sweep(site)
    return "/v1/matches/" + player.get(f"/v1/challenges/{challenge['id']}").ok()["match"]


def test_the_bot_accepts_and_answers_outside_the_movers_request_and_only_once(site, ann, events):
    match = challenge_bots(site, ann, "chess", position="6k1/8/8/8/8/8/r4PPP/6K1 w - - 0 1")
    assert ann.move(match, "Kh1").ok()["ply"] == 1
    sweep(site)
    for event in list(events):
        heterodox_event(site, event)
    assert ann.moves(match) == ["g1h1", "a2a1"]
    assert ann.get(match).ok()["status"]["outcome"]["reason"] == "checkmate"


@on_sqlite
@pytest.mark.parametrize("settings", [Settings(bot_milliseconds=5)])
@every_third_game("info", 0)
def test_the_bot_plays_every_game(site, ann, info, caplog):
    match = challenge_bots(site, ann, info.id, info.seats - 1, clock={"start": 600})

    def play(revision):
        revision.move(0, random_turn(revision.game, 0, Sampler(1)))

    stored = matches.read(site, match.split("/")[-1])
    while not stored.outcome and stored.ply <= info.seats:
        site.commit(stored.id, play)
        sweep(site)
        stored = matches.read(site, stored.id)
        assert stored.to_move in ([0], [])
    assert all(stored.latest) or stored.outcome
    assert not [record for record in caplog.records if record.levelname != "INFO"]


def chess_positions(seed, plies=120):
    board, choose = chess.Board(), random.Random(seed).choice
    while board.ply() < plies and not board.is_game_over():
        yield board.copy(stack=False)
        board.push(choose(list(board.legal_moves)))


def after(board, move):
    board = board.copy()
    board.push(move)
    return board


def bots_choice(board):
    game, seat = heterodox.start("chess", board.fen()), int(not board.turn)
    text = LEVELS["normal"].turn(game, seat, 50_000, random.Random(0))
    return chess.Move.from_uci(text)


def test_it_takes_every_mate_in_one():
    mates = [
        board
        for seed in range(6)
        for board in chess_positions(seed)
        if any(board.gives_check(m) and after(board, m).is_checkmate() for m in board.legal_moves)
    ]
    assert len(mates) >= 5
    assert all(after(board, bots_choice(board)).is_checkmate() for board in mates)


@pytest.mark.parametrize(
    "fen",
    [
        # A defended pawn, a defended rook, and a queen that is attacked while a pawn is on offer.
        "rnbqkb1r/pppp1ppp/8/4p2Q/4n3/8/PPPP1PPP/RNB1KBNR w KQkq - 0 3",
        "3r2k1/2b2ppp/8/8/8/8/5PPP/3Q2K1 w - - 0 1",
        "rnbqkb1r/pppp1p1p/5np1/7Q/4p3/2NP4/PPP2PPP/R1B1KBNR w KQkq - 0 5",
        "rnb1kbnr/ppp1pppp/8/3q4/8/2N5/PPPP1PPP/R1BQKBNR b KQkq - 1 3",
    ],
)
def test_it_does_not_hang_its_queen(fen):
    board = after(chess.Board(fen), bots_choice(chess.Board(fen)))
    (queen,) = board.pieces(chess.QUEEN, not board.turn)
    assert not board.attackers(board.turn, queen)


def test_it_gives_its_queen_where_to_save_her_costs_more():
    # Fairy-Stockfish puts these two almost four pawns above any other move.
    board = chess.Board("2rnbrk1/1pq1bppp/p3pn2/3NN3/1P1P4/P3B3/B3QPPP/2RR2K1 b - - 2 18")
    assert bots_choice(board).uci() in ("e6d5", "f6d5")


def test_it_stops_looking_when_its_time_is_up():
    long_series = heterodox.start("progressive", chess.STARTING_FEN[:-1] + "3")
    begun = thread_time()
    turn = LEVELS["hard"].turn(long_series, 0, 10**9, random.Random(0), 0.05)
    assert thread_time() - begun < 1
    assert long_series.move(turn).last().seat == 0


@on_sqlite
def test_in_kriegspiel_it_cannot_see_a_mate_and_tries_until_the_umpire_agrees(site, ann):
    def reply(position):
        return ann.moves(end(challenge_bots(site, ann, "kriegspiel", position=position, seat=1)))[0]

    def end(match):
        ann.post(f"{match}/resign")
        return match

    assert len({reply("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1") for _ in range(8)}) > 1
    assert reply("6k1/8/8/8/8/8/PPPP1PPP/6qK w - - 0 1") == "h1g1"


@on_sqlite
def test_it_grants_a_casual_takeback_and_takes_a_draw_only_when_not_ahead(site, ann):
    ahead = challenge_bots(site, ann, "chess", position="3qk3/8/8/8/8/8/P7/4K3 w - - 0 1")
    behind = challenge_bots(site, ann, "chess", position="4k3/p7/8/8/8/8/8/3QK3 w - - 0 1")
    ann.move(ahead, "a3").ok()
    for match, kind in ((ahead, "takeback"), (ahead, "draw"), (behind, "draw")):
        sweep(site)
        ann.post(f"{match}/offers", {"kind": kind}).ok()
    sweep(site)
    refused, agreed = ann.get(ahead).ok(), ann.get(behind).ok()
    assert (refused["ply"], refused["offers"], refused["status"]["outcome"]) == (0, [], None)
    assert agreed["status"]["outcome"]["result"] == "1/2-1/2"


@on_sqlite
def test_bots_that_are_left_alone_stop_and_accept_a_rematch(site, ann):
    match = challenge_bots(site, ann, "count-3", 2)
    ann.post(f"{match}/resign").ok()
    sweep(site)
    assert ann.get(match).ok()["status"]["outcome"]["reason"] == "agreement"
    assert ann.post(f"{match}/rematch").ok()["invited"] == ["bot-2", "bot"]
