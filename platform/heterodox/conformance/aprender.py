"""Finds what Abstract Play's renderer cannot draw, even where its schema has no objection."""

import json
import re
from collections.abc import Iterator

from heterodox.protocol import Click, Json
from heterodox.protocol.aprender import (
    END_PITS,
    WITHOUT_LEGEND,
    blocked,
    layers,
    row_lengths,
    stacks,
)

_FIELDS = {"board", "pieces", "legend", "renderer", "options", "areas", "annotations"}
_KEY = re.compile("[A-Za-z][A-Za-z0-9_]*")
_RENDERER_IDS = {"board", "pieces", "labels", "tiles", "annotations"}
_COLOUR = re.compile("#[0-9a-fA-F]{3}|#[0-9a-fA-F]{6}|_context_[a-z]+")
#: Markers whose points are cells; the points of the others are corners.
_CELL_MARKERS = {"flood", "glyph", "dots", "outline"}
_MOST_PIPS = 30
#: Styles whose cells are mere points to Abstract Play's renderer.
_WITHOUT_FACES = (
    "vertex",
    "vertex-cross",
    "vertex-fanorona",
    "hex-of-tri",
    "sowing",
    "squares-stacked",
)


def faults(render: Json) -> Iterator[str]:
    json.dumps(render, allow_nan=False)
    if not {"board", "pieces"} <= set(render) <= _FIELDS:
        yield f"it needs board and pieces, and no field but {', '.join(sorted(_FIELDS))}"
        return
    yield from _legend_faults(render)
    yield from _piece_faults(render)
    yield from _mark_faults(render)
    for area in render.get("areas", ()):
        if area.get("pieces") == []:
            yield "an area has no pieces: leave it out"


def can_report(render: Json, click: Click) -> bool:
    """Whether a player who is shown this picture can make this click."""
    board = render["board"]
    if (click.row, click.col) == (-1, -1):
        return click.piece in (*_named_in_areas(render), *_named_on_board(render))
    if render.get("renderer") == "freespace":
        return bool(0 <= click.row <= board["height"] and 0 <= click.col <= board["width"])
    lengths = row_lengths(board)
    if board.get("style") == "squares-stacked":
        # A pyramid reports half steps, as it is seen from above.
        lengths = [2 * board["width"] - 1] * (2 * board["height"] - 1)
    elif render.get("renderer", "").startswith("sowing"):
        lengths = [board["width"]] * board["height"]
    return _within(lengths, click.row, click.col) and (click.row, click.col) not in blocked(board)


def _named_in_areas(render: Json) -> Iterator[str]:
    for area in render.get("areas", ()):
        match area["type"]:
            case "pieces":
                yield from area["pieces"]
            case "buttonBar":
                for button in area["buttons"]:
                    yield "_btn_" + button.get("value", "".join(button["label"].split()))
            case "key" if area.get("clickable", True):
                yield from (entry.get("value", entry["name"]) for entry in area["list"])
            case "scrollBar":
                yield from (
                    f"scroll_newval_{n}" for n in range(area.get("min", 0), area["max"] + 1)
                )


def _named_on_board(render: Json) -> Iterator[str]:
    board = render["board"]
    if render.get("renderer") == "freespace":
        # It has no button bar, so a button is a piece that reports its id.
        ids = (piece.get("id", "") for piece in render["pieces"] or ())
        yield from (each for each in ids if each.startswith("_btn_"))
    if board.get("style") == "sowing" and board.get("showEndPits", True):
        yield from END_PITS
    buffer = board.get("buffer", {})
    # A strip that is given a colour is only an ornament.
    if buffer.get("width") and not {"colours", "separated"} & set(buffer):
        yield from (f"_buffer_{side}" for side in buffer.get("show") or "NESW")


def _within(lengths: list[int] | None, row: float, col: float) -> bool:
    return lengths is None or (0 <= row < len(lengths) and 0 <= col < lengths[int(row)])


def _keys_in_areas(render: Json) -> list[str]:
    areas = render.get("areas", ())
    held = [key for area in areas if area["type"] == "pieces" for key in area["pieces"]]
    return held + [entry["piece"] for area in areas for entry in area.get("list", ())]


def _legend_faults(render: Json) -> Iterator[str]:
    legend = render.get("legend", {})
    for key in legend:
        if not _KEY.fullmatch(key) or key in _RENDERER_IDS:
            yield f"{key!r} cannot be a legend key"
        for glyph in layers(render, key):
            yield from _colour_faults(glyph)
    if render.get("renderer") == "freespace":
        used = {piece["glyph"] for piece in render["pieces"] or ()}
    elif render.get("renderer") in WITHOUT_LEGEND:
        used = set()
    else:
        used = {key for row in stacks(render) for stack in row for key in stack}
    used.update(_keys_in_areas(render))
    used.update(mark["glyph"] for mark in _marks(render) if "glyph" in mark)
    for key in sorted(used - set(legend)):
        yield f"the piece {key!r} is not in the legend"


def _piece_faults(render: Json) -> Iterator[str]:
    if render["pieces"] == "":
        yield "the pieces of an empty board are null, not an empty string"
    if render.get("renderer") == "freespace":
        return
    board = render["board"]
    if board.get("blocked") == []:
        yield "blocked is empty: leave it out"
    yield from _count_faults(render)
    lengths, holes = row_lengths(board), blocked(board)
    for row, cells in enumerate(stacks(render)):
        for col, stack in enumerate(cells):
            if stack and ((row, col) in holes or not _within(lengths, row, col)):
                yield f"the piece {stack[-1]!r} at row {row}, col {col} is off the board"


def _count_faults(render: Json) -> Iterator[str]:
    renderer = render.get("renderer", "")
    if renderer.startswith("sowing") and render["board"]["style"] != "sowing":
        yield f"the renderer {renderer} needs a board of style sowing"
    if renderer in WITHOUT_LEGEND:
        for count in sorted({key for row in stacks(render) for stack in row for key in stack}):
            if not count.isdecimal():
                yield f"the pieces of {renderer} are numbers, not {count!r}"
            elif renderer == "sowing-pips" and int(count) > _MOST_PIPS:
                yield f"sowing-pips shows {_MOST_PIPS} seeds in a pit, not {count}: use numerals"


def _marks(render: Json) -> list[Json]:
    return [*render["board"].get("markers", ()), *render.get("annotations", ())]


def _mark_faults(render: Json) -> Iterator[str]:
    lengths = row_lengths(render["board"])
    for mark in _marks(render):
        kind, points = mark["type"], mark.get("targets", mark.get("points"))
        yield from _colour_faults(mark)
        if kind == "flood" and render["board"].get("style") in _WITHOUT_FACES:
            yield f"a {render['board']['style']} board has no cells to flood"
        if points == []:
            yield f"a {kind} mark has no points: leave it out"
        elif kind == "move" and len(points or ()) < 2:
            yield "a move annotation needs two targets"
        elif points and ("targets" in mark or kind in _CELL_MARKERS):
            for point in points:
                if "row" in point and not _within(lengths, point["row"], point["col"]):
                    yield f"a {kind} mark at {point} is off the board"


def _colour_faults(item: Json) -> Iterator[str]:
    for field in ("colour", "colour2"):
        colour = item.get(field)
        if isinstance(colour, str) and not _COLOUR.fullmatch(colour):
            yield f"{colour!r} is not a colour: use #rrggbb or a player's number"
