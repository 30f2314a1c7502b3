"""A view of a game with secrets, made from a second game that holds only what one viewer knows."""

from attrs import frozen

from fairykit.play.game import FairyGame
from heterodox import Click, Draft, GameInfo, IllegalMove, Played, Status
from heterodox.protocol import Json, check_seat


@frozen
class PartialView:
    """It has no reference to the whole game, so it cannot give anything else away."""

    info: GameInfo
    status: Status
    viewer: int | None
    #: The viewer's own men, with the viewer to move, under rules that offer what may be tried.
    known: FairyGame
    text: str
    played: Played | None

    def render(
        self, viewer: int | None = None, draft: str = "", display: str | None = None
    ) -> Json:
        if draft:
            self.compose(draft)
        scene = self.known.scene(self.viewer, draft, display)
        return self.known.referee.board.layout.draw(scene)

    def compose(
        self, draft: str = "", seat: int | None = None, click: Click | None = None
    ) -> Draft:
        try:
            if self.viewer is None or seat not in (None, self.viewer):
                raise IllegalMove("not_your_turn", "only a seat's own player can draft its turn")
            check_seat(self.info, self.viewer, self.status.to_move)
        except IllegalMove as refusal:
            if draft:
                raise
            return Draft("", False, refusal.message, (), refusal.code if click else None)
        return self.known.compose(draft, self.viewer, click)

    def position(self) -> str:
        return self.text

    def last(self) -> Played | None:
        return self.played
