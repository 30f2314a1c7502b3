"""A game's guide for its players, and what an editor shows beside a definition."""

from collections.abc import Callable
from typing import Any

from attrs import frozen

from heterodox import registry
from heterodox.protocol import Json, check_seat, checked_display, refereeing
from heterodox.web import Call, Route, show_info

_GAME = "custom"


@frozen
class DiagramsBody:
    definition: Any


@frozen
class GuideBody:
    options: Json | None = None
    seat: int = 0
    display: str | None = None
    pieces: list[str] | None = None


def game_guide(call: Call, id: str) -> Json:
    # Every site route is imported with the first, and most requests never need the toolkit.
    from heterodox_site.variants import guide

    call.throttle("play", call.settings.play_rate)
    listed, body, shown = registry.rules(id), call.body(GuideBody), _shown(call)
    with refereeing(id, call.settings.work_budget):
        game = listed.start(None, body.options, 0)
        check_seat(game.info, body.seat)
        teacher = guide.teacher_of(game, body.seat, checked_display(game.info, body.display))
        work = _share(call, min(len(body.pieces or ()) or guide.MOST_DRAWN, guide.MOST_DRAWN))
        built_in = registry.source_of(listed).edition.distribution == "heterodox"
        is_variant = not built_in or game.info.title(listed.info) is not None
        return {
            "info": show_info(game.info),
            "rules": guide.rules(game, spelt_out=is_variant),
            "pieces": guide.pieces(teacher, body.pieces, work, shown) if teacher else [],
            "key": guide.key(shown),
        }


def diagrams(call: Call) -> Json:
    from heterodox_site.variants import guide

    call.throttle("play", call.settings.play_rate)
    body = call.body(DiagramsBody)
    with refereeing(_GAME, call.settings.work_budget):
        game = registry.start(_GAME, options={"definition": body.definition}, seed=0)
        teacher = guide.teacher_of(game, 0, None)
        assert teacher
        pieces, lessons = [], teacher.lessons()
        for lesson in lessons:
            drawn = teacher.diagrams(lesson.letter, _share(call, len(lessons)))
            telling = next((each for each in drawn if "capture" in each.marks), drawn[0])
            pieces.append({"letter": lesson.letter, "name": lesson.name, "render": telling.render})
    return {"info": show_info(game.info), "pieces": pieces}


def _share(call: Call, pieces: int) -> int:
    """The work that the search for one piece's diagrams may take."""
    return call.settings.work_budget // (2 * pieces)


def _shown(call: Call) -> Callable[[Json], Json]:
    from heterodox_site.pictures.drawing import svg

    if call.text("picture") == "true":
        return lambda render: {"picture": svg(render, clickable=False)}
    return lambda render: {"render": render}


def variant_parts(call: Call) -> Json | None:
    from fairykit.files.parts import parts

    return call.tagged(parts())


ROUTES = [
    Route("POST", "/v1/games/{id}/guide", game_guide),
    Route("POST", "/v1/diagrams", diagrams),
    Route("GET", "/v1/variant-parts", variant_parts),
]
