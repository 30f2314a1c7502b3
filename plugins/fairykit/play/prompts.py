"""What a draft asks for next, in words that name the step."""

from collections.abc import Mapping

from fairykit.core.judge import Judge
from fairykit.core.pieces import Button, Clicks, Piece, Step
from fairykit.core.position import Position

_MOST_NAMED = 4
#: By the label of a tray of choices.
_TRAYS = {
    "Promote to": "Choose the piece to promote to",
    "Change into": "Choose the piece to change into",
    "Bring in": "Choose the piece to bring in",
    "Promote?": "Choose whether to promote",
    "Which side up?": "Choose which side is up",
}


def prompt(
    judge: Judge, position: Position, selection: Clicks, following: Mapping[Step, Clicks]
) -> str:
    """`following` has the steps that the selection begins, each with the clicks it still needs."""
    wanted = list(dict.fromkeys(clicks[0] for clicks in following.values()))
    buttons, steps = [each for each in wanted if isinstance(each, Button)], list(following)
    labels = [f"“{button.label}”" for button in buttons if not button.piece]
    press = _either(labels) if 0 < len(labels) <= _MOST_NAMED else "one of the buttons"
    otherwise = f", or press {press}" if labels else ""
    if len(labels) == len(wanted):
        return f"Press {press}."
    if buttons == wanted and (tray := next((b.label for b in buttons if b.is_choice), "")):
        # The names are in the tray's order, for those who do not know a figure.
        names = _either([button.piece.kind.name for button in buttons if button.piece])
        return f"{_TRAYS.get(tray, 'Choose a piece')}: {names}{otherwise}."
    for rule in judge.rulebook.using("prompt"):
        if words := rule.prompt(position, selection, steps):
            return words
    if buttons == wanted:
        return f"Choose a piece from beside the board{otherwise}."
    if not selection:
        return _beginning(judge, position, steps)
    return f"{_going_on(judge, position, selection, steps)}{otherwise}."


def _beginning(judge: Judge, position: Position, steps: list[Step]) -> str:
    men = list(dict.fromkeys(step.piece for step in steps if step.piece))
    origins = {step.origin for step in steps}
    if len(men) == 1 and origins == {None}:
        return f"Place the {men[0].kind.name}."
    if not (position.steps and men):
        return "Choose your move."
    if len(origins) == 1 and (origin := origins.pop()) is not None:
        return f"Now move the {men[0].kind.name} on {judge.board.names[origin]}."
    return "Go on with your turn."


def _going_on(judge: Judge, position: Position, selection: Clicks, steps: list[Step]) -> str:
    last = selection[-1]
    man: Piece | None = last.piece if isinstance(last, Button) else position.cells[last]
    if man and all(step.origin is None for step in steps):
        return f"Choose where to put the {man.kind.name}"
    if man and len(selection) == 1 and isinstance(last, int):
        return f"Choose where the {man.kind.name} on {judge.board.names[last]} goes"
    return "Choose a marked cell"


def _either(words: list[str]) -> str:
    *most, last = words
    return f"{', '.join(most)} or {last}" if most else last
