"""What an editor shows beside a definition: the game that it makes, and how each piece moves."""

from typing import Any

from attrs import frozen

from heterodox import registry
from heterodox.protocol import Json, refereeing
from heterodox.web import Call, Route, show_info

_GAME = "custom"


@frozen
class DiagramsBody:
    definition: Any


def diagrams(call: Call) -> Json:
    # Every site route is imported with the first, and most requests never need the toolkit.
    from fairykit.files.diagrams import diagram
    from fairykit.play.game import FairyGame

    call.throttle("play", call.settings.play_rate)
    body = call.body(DiagramsBody)
    with refereeing(_GAME, call.settings.work_budget):
        game = registry.start(_GAME, options={"definition": body.definition}, seed=0)
        assert isinstance(game, FairyGame)
        pieces = [
            {"letter": kind.letter, "name": kind.name, "render": diagram(game.referee, kind)}
            for kind in game.referee.army.kinds.values()
        ]
    return {"info": show_info(game.info), "pieces": pieces}


def variant_parts(call: Call) -> Json | None:
    from fairykit.files.parts import parts

    return call.tagged(parts())


ROUTES = [
    Route("POST", "/v1/diagrams", diagrams),
    Route("GET", "/v1/variant-parts", variant_parts),
]
