"""The referee's speed beside python-chess and pyffish.

A stateless move is: parse the stored JSON, load, validate and play one turn, work out the status
with repetition, and dump to JSON.
"""

import statistics

import chess
import orjson
import pyffish

import heterodox
from fairykit.core.pieces import footprint
from heterodox import Sampler, registry
from heterodox.protocol.playout import perft, random_play, random_turn
from tests.benchmarks.measure import Line, at_least, at_most, cpu_seconds
from tests.benchmarks.new_process import stateless_move

KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
PYFFISH_NAMES = {
    "king-of-the-hill": "kingofthehill",
    "three-check": "3check",
    "racing-kings": "racingkings",
    "chess960": "fischerandom",
}


def python_chess_move(stored, text):
    """The same work from a FEN and the repetition keys since the last irreversible move."""
    state = orjson.loads(stored)
    board = chess.Board(state["fen"])
    board.push_uci(text)
    key = hash(board._transposition_key())
    keys = [*state["keys"], key] if board.halfmove_clock else [key]
    over = board.outcome() or keys.count(key) >= 3 or board.halfmove_clock >= 100
    return over, orjson.dumps({"fen": board.fen(), "keys": keys})


def turns(game_id, seeds, plies):
    """The game before each turn of some random games, with the turn and its seat."""
    for seed in seeds:
        game = heterodox.start(game_id, seed=seed)
        for seat, text, after in random_play(game, Sampler(seed), plies):
            yield game, text, seat
            game = after


def ours(played):
    cases = [(orjson.dumps(game.dump()), text, seat) for game, text, seat in played]
    return lambda: [stateless_move(*case) for case in cases]


def python_chess(played):
    cases, keys = [], []
    for game, text, _ in played:
        board = chess.Board(game.position())
        keys = [*keys[len(keys) - board.halfmove_clock :], hash(board._transposition_key())]
        cases.append((orjson.dumps({"fen": board.fen(), "keys": keys}), text))
    return lambda: [python_chess_move(*case) for case in cases]


def chess_move():
    played = list(turns("chess", range(20), 80))
    seconds = cpu_seconds(ours(played), python_chess(played), rounds=21)
    mine, theirs = (each / len(played) * 1e6 for each in seconds)
    detail = f"{mine:.0f} us against {theirs:.0f} us"
    yield at_least("Stateless chess move, against python-chess", theirs / mine, 2, detail)


def python_chess_perft(board, depth):
    if depth == 1:
        return board.legal_moves.count()
    nodes = 0
    for move in board.legal_moves:
        board.push(move)
        nodes += python_chess_perft(board, depth - 1)
        board.pop()
    return nodes


def chess_perft():
    for name, position, depth in (("the start", chess.STARTING_FEN, 4), ("Kiwipete", KIWIPETE, 3)):
        game, board = (
            heterodox.start("chess", position, {"auto_draw": False}),
            chess.Board(position),
        )
        mine, theirs = cpu_seconds(
            lambda game=game, depth=depth: perft(game, depth),
            lambda board=board, depth=depth: python_chess_perft(board, depth),
            rounds=9,
        )
        what = f"Chess perft {depth} from {name}, against python-chess"
        yield at_least(what, theirs / mine, 1.5, f"{mine:.2f} s against {theirs:.2f} s")


def pyffish_move(name, position, text):
    """pyffish has no state but the FEN, so it is not even asked about repetition."""
    shuffled = name == "fischerandom"
    assert text in pyffish.legal_moves(name, position, [], shuffled)
    after = pyffish.get_fen(name, position, [text], shuffled)
    return after, pyffish.legal_moves(name, after, [], shuffled)


def pyffish_cases(name, plies):
    sampler, position, shuffled = Sampler(0), pyffish.start_fen(name), name == "fischerandom"
    for _ in range(plies):
        if moves := pyffish.legal_moves(name, position, [], shuffled):
            yield name, position, (text := sampler.choice(moves))
            position = pyffish.get_fen(name, position, [text], shuffled)


def against_pyffish():
    ratios = {}
    for game_id in registry.ids():
        if (name := PYFFISH_NAMES.get(game_id, game_id)) in pyffish.variants():
            played, cases = list(turns(game_id, [0], 30)), list(pyffish_cases(name, 30))
            mine, theirs = cpu_seconds(
                ours(played), lambda cases=cases: [pyffish_move(*case) for case in cases], rounds=3
            )
            ratios[game_id] = theirs / len(cases) / (mine / len(played))
    worst = min(ratios, key=ratios.get)
    detail = (
        f"{worst}; the median of {len(ratios)} games is {statistics.median(ratios.values()):.0f}x"
    )
    yield at_least("Stateless move against pyffish, in the worst game", ratios[worst], 20, detail)


def every_game():
    orthodox = list(turns("chess", range(5), 80))
    unit = cpu_seconds(python_chess(orthodox))[0] / len(orthodox)
    costs = {}
    for game_id in registry.ids():
        played = list(turns(game_id, range(2), 40))
        costs[game_id] = cpu_seconds(ours(played), rounds=3)[0] / len(played) / unit
    worst = max(costs, key=costs.get)
    what = "game over random play, in python-chess moves"
    yield at_most(f"Median {what}", statistics.median(costs.values()), 20, f"{len(costs)} games")
    yield at_most(f"Worst {what}", costs[worst], 1000, worst)


def tai_shogi_move():
    """Each position is met only once, by a process that has played no tai shogi before."""
    orthodox = list(turns("chess", range(5), 80))
    unit = cpu_seconds(python_chess(orthodox))[0] / len(orthodox)
    played = list(turns("tai-shogi", range(3), 300))
    run, count = ours(played), len(played)
    del played
    footprint.clear()
    seconds = cpu_seconds(run, rounds=1)[0] / count
    what, detail = "Stateless tai shogi move, in python-chess moves", f"{seconds * 1e3:.1f} ms"
    yield at_most(what, seconds / unit, 50, detail)


def late_against_early():
    games = (list(turns("chess", [seed], 305)) for seed in range(60))
    lasting = [played for played in games if len(played) == 305]
    early, late = (
        [turn for played in lasting for turn in played[n - 5 : n + 5]] for n in (10, 300)
    )
    at_10, at_300 = cpu_seconds(ours(early), ours(late))
    yield at_most("Chess at ply 300 against ply 10", at_300 / at_10, 1.3, f"{len(lasting)} games")


def largest_state(game_id):
    """Over 300 plies. A turn that ends the game is drawn again, to keep it going if possible."""
    game, sampler, largest = heterodox.start(game_id, seed=0), Sampler(0), 0
    for _ in range(300):
        seat = sampler.choice(sorted(game.status.to_move))
        tries = (game.move(random_turn(game, seat, sampler), seat) for _ in range(4))
        if (game := next((after for after in tries if not after.status.outcome), None)) is None:
            break
        largest = max(largest, len(orjson.dumps(game.dump())))
    return largest


def state_sizes():
    sizes = {game_id: largest_state(game_id) for game_id in registry.ids()}
    worst = max(sizes, key=sizes.get)
    measured = f"{sizes[worst] / 1024:.1f} KB ({worst})"
    yield Line("Largest state up to ply 300", measured, "under 16 KB", sizes[worst] < 16 * 1024)


BENCHMARKS = [
    chess_move,
    chess_perft,
    against_pyffish,
    every_game,
    tai_shogi_move,
    late_against_early,
    state_sizes,
]
