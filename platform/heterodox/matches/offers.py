"""Draws and takebacks, which take the consent of all who are still playing."""

from heterodox.matches import takebacks
from heterodox.matches.journal import Journal
from heterodox.matches.model import Declined, Match, Offer
from heterodox.refusals import Refusal, Stale

KINDS = ("draw", "takeback")


def propose(journal: Journal, seat: int, kind: str) -> None:
    journal.check_playing(seat)
    if kind not in KINDS:
        raise Refusal("unknown_offer", f"an offer is a draw or a takeback, not {kind!r:.40}")
    standing = journal.match.offers.get(kind)
    if standing and (kind == "draw" or standing.by == seat):
        accept(journal, seat, kind)
        return
    if standing:
        raise Stale("offer_pending", "accept or decline the takeback that is already asked for")
    if kind == "takeback":
        takebacks.check(journal, seat)
    journal.match.offers[kind], journal.match.declined = Offer(seat, [seat]), None
    journal.announce("offer", offer=kind, by=seat, seats=sorted(journal.playing() - {seat}))


def accept(journal: Journal, seat: int, kind: str) -> None:
    offer = _standing(journal, seat, kind)
    offer.accepted = sorted({*offer.accepted, seat})
    if journal.playing() <= set(offer.accepted):
        if kind == "draw":
            journal.advance("end", journal.game.agree(), None, reason="agreement")
        else:
            takebacks.take_back(journal, offer.by)


def decline(journal: Journal, seat: int, kind: str) -> None:
    _standing(journal, seat, kind)
    _turn_down(journal.match, seat, kind)


def lapse(match: Match, mover: int) -> None:
    """Drop the offers that a move answers."""
    if "takeback" in match.offers:
        _turn_down(match, mover, "takeback")
    if "draw" in match.offers and mover not in match.offers["draw"].accepted:
        _turn_down(match, mover, "draw")


def _turn_down(match: Match, seat: int, kind: str) -> None:
    maker = match.offers.pop(kind).by
    if seat != maker:
        match.declined = Declined(kind, maker, seat)


def _standing(journal: Journal, seat: int, kind: str) -> Offer:
    journal.check_playing(seat)
    if kind not in journal.match.offers:
        raise Stale("no_offer", f"no {kind:.40} is on offer")
    return journal.match.offers[kind]
