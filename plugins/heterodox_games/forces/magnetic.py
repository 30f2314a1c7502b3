"""Chess in which a man that moves repels friends and attracts enemies."""

from fairykit import Piece, Position, Rule, Step, Variant
from fairykit.core.rays import empty_run, rays_of
from fairykit.rules.castling import Castling
from fairykit.rules.king_capture import KingCapture
from fairykit.rules.late_promotion import LatePromotion
from heterodox_games.classic.chess import chess


class Magnetism(Rule):
    """Along a rook's lines from a man that lands, the nearest friend flees and enemy comes."""

    name = "magnetism"
    voids = ("no-back-pawns", "en-passant")
    undoes_progress = True

    def bind(self) -> None:
        self.rays = rays_of(self.board, (1, 0))

    def equip(self, piece: Piece) -> None:
        if piece.kind.pawn:
            piece.start_cells |= self.board.first_cells(piece.facing)

    def effects(self, before: Position, step: Step, after: Position) -> None:
        if step.origin is None or any(victim.royal for _, victim in after.taken):
            return
        # Going by the edits finds the rook in a castling.
        for cell, magnet in step.edits:
            if magnet and not magnet.royal:
                for ray in self.rays[cell]:
                    self._act_along(ray, magnet, after)

    def _act_along(self, ray: tuple[int, ...], magnet: Piece, after: Position) -> None:
        near = empty_run(ray, after.cells)
        if near == len(ray) or (man := after[ray[near]]).royal or man.kind.neutral:
            return
        attracted = man.owner in self.army.enemies[magnet.owner]
        end = 0 if attracted else empty_run(ray, after.cells, near + 1) - 1
        if end != near:
            after.shift(ray[near], ray[end])


magnetic = Variant(
    "magnetic",
    base=chess,
    name="Magnetic Chess",
    family="Push, pull and convert",
    summary="A piece that moves attracts enemies and repels friends.",
    about="""
        A man that moves acts on the nearest man in each of the four directions along the rank and
        file where it lands. An enemy is drawn to the next square; a friend is driven away until it
        meets another man or the edge. Those men cause nothing further and never capture. Kings
        neither exert nor feel the force, and they block it. In castling the rook exerts it.

        There is no check, so you may castle through attack, though not with a rook that has been
        displaced. Win by capturing the king; by our ruling, a player with no move draws.

        There is no en passant. A pawn has its double step on both of its first two ranks, and one
        that is driven to its last rank promotes as you choose: `a1c1,c8=Q`.
    """,
    credit="Invented by João Pedro Neto and Claude Chaunier, 1996.",
    rules=[Magnetism(), KingCapture(), LatePromotion(), Castling(through_check=True)],
)
