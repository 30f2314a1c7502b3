"""Every installed game works as a stored match, whatever its seats, turns and secrets."""

import heterodox
from heterodox import Sampler, matches
from heterodox.protocol.playout import random_turn
from tests.support.clients import start_match
from tests.support.samples import every_third_game
from tests.support.stores import on_sqlite


@on_sqlite
@every_third_game("info", 1)
def test_a_match_is_played_and_then_resigned_to_its_end(site, visitor, info):
    players = [visitor.sign_up(f"Seat {seat}") for seat in range(info.seats)]
    match, sampler = start_match(info.id, *players, clock={"start": 600}), Sampler(info.id)
    game, played = heterodox.load(matches.read(site, match.split("/")[-1]).state), []
    while not game.status.outcome and len(played) < 2 * info.seats:
        seat = sampler.choice(sorted(game.status.to_move))
        text = random_turn(game, seat, sampler)
        answer, game = players[seat].move(match, text).ok(), game.move(text, seat)
        assert answer["status"]["to_move"] == sorted(game.status.to_move)
        played.append(game.last().move)
    while not game.status.outcome:
        seat = min(game.status.to_move)
        players[seat].post(f"{match}/resign").ok()
        game = game.forfeit(seat, "resignation")
    ended = visitor.get(match).ok()
    assert (ended["position"], visitor.moves(match)) == (game.position(), played)
    assert ended["status"]["outcome"] == game.status.outcome.dump()
