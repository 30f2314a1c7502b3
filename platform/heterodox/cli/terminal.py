"""Draws any APRender board as lines of text."""

import re
from collections import Counter
from collections.abc import Iterator
from math import inf
from statistics import fmean

from rich.text import Text

from heterodox.cli.labels import labels
from heterodox.protocol import Json
from heterodox.protocol.aprender import (
    WITHOUT_LEGEND,
    blocked,
    coordinates,
    half_steps,
    row_lengths,
    stacks,
)
from heterodox.system.text import printable

#: Text by (x, y), where a cell is two units across and two down.
Spots = dict[tuple[int, int], Text]
Places = list[list[tuple[int, int]]]

_EMPTY = Text(".")
_FREESPACE_ROWS = range(16, 49)


def draw(render: Json) -> list[Text]:
    if render.get("renderer") == "freespace":
        return [*_lines(_freespace(render)), *_areas(render)]
    if row_lengths(render["board"]) is not None:
        return [*_lines(_grid(render)), *_areas(render)]
    rows = stacks(render) or [[]]
    plain = {"style": "squares", "width": max(1, *map(len, rows)), "height": len(rows)}
    note = f"The style {render['board'].get('style')!r:.60} is not drawn. These are its rows:"
    return [Text(printable(note), "dim"), *draw(render | {"board": plain})]


def _lines(spots: Spots) -> Iterator[Text]:
    half_cell = (max((text.cell_len for text in spots.values()), default=1) + 2) // 2
    left = min((x for x, _ in spots), default=0)
    rows = sorted({y for _, y in spots})
    step = 1 if any((y - rows[0]) % 2 for y in rows) else 2
    half_cell = max(half_cell, 3 - step)
    for row in range(rows[0], rows[-1] + 1, step) if rows else ():
        line = Text()
        for x in sorted(x for x, y in spots if y == row):
            line.append(" " * ((x - left) * half_cell - line.cell_len))
            line.append(spots[x, row])
        yield line


def _grid(render: Json) -> Spots:
    board, rows = render["board"], stacks(render)
    men = {(r, c): stack for r, row in enumerate(rows) for c, stack in enumerate(row) if stack}
    keys = {key for stack in men.values() for key in stack}
    if render.get("renderer") in WITHOUT_LEGEND:
        names = {key: Text(printable(key), "bold") for key in keys}
    else:
        names = labels(render, keys)
    places, holes, spots = _places(board), blocked(board), {}
    for row, line in enumerate(places):
        for col, place in enumerate(line):
            text = _stack([names[key] for key in reversed(men.get((row, col), ()))])
            # An upper layer of a pyramid shows only its men.
            above = board["style"] == "squares-stacked" and row >= board["height"]
            if text or not (above or (row, col) in holes):
                spots[place] = text or _empty(board, row, col)
    if "hide-labels" not in render.get("options", ()):
        spots |= {at: Text(printable(name), "dim") for at, name in _coordinates(render, places)}
    for _ in range(round(board.get("rotate", 0) / 90) % 4):
        spots = {(-y, x): text for (x, y), text in spots.items()}
    return spots


def _stack(men: list[Text]) -> Text:
    """From the top down. A tall pile of like men is counted."""
    if len(men) > 2 and all(man == men[0] for man in men):
        return men[0] + f"×{len(men)}"
    return Text("/").join(men)


def _empty(board: Json, row: int, col: int) -> Text:
    if board["style"] != "hex-of-tri-f":
        return _EMPTY
    lengths = row_lengths(board | {"style": "hex-of-tri"}) or []
    flips = col + (lengths[row] > lengths[row + 1]) + (board.get("rotate", 0) % 360 == 180)
    return Text("△▽"[flips % 2], "dim")


def _places(board: Json) -> Places:
    """Tiles are a cell apart."""
    across, down = (2 * board.get(size, 0) or inf for size in ("tileWidth", "tileHeight"))
    return [
        [(x + 2 * int(max(x, 0) // across), y + 2 * int(max(y, 0) // down)) for x, y in line]
        for line in half_steps(board)
    ]


def _coordinates(render: Json, places: Places) -> Iterator[tuple[tuple[int, int], str]]:
    board = render["board"]
    style, (columns, rows) = board["style"], coordinates(render)
    if style.startswith("hex-of"):
        for (x, y), name in zip((line[0] for line in places), rows, strict=True):
            yield (x - 2, y), name
        numbered = style != "hex-of-tri-f" and "reverse-numbers" not in render.get("options", ())
        for col in range(max(map(len, places)) if numbered else 0):
            x, y = next(line[col] for line in places if col < len(line))
            yield (x + 1, y - 2), str(col + 1)
        return
    places, left = places[: board["height"]], min(x for line in places for x, _ in line) - 2
    starts = [(line[0][0] - 2 if style == "hex-slanted" else left, line[0][1]) for line in places]
    bottom = max(y for _, y in places[-1]) + 2
    feet = [(x + (style == "hex-slanted"), bottom) for x, _ in places[-1]]
    if style == "squares-stacked":
        starts = [(left, y) for y in range(len(rows))]
        feet = [(x, bottom) for x in range(len(columns))]
    yield from zip(starts, rows, strict=False)
    yield from zip(feet, columns, strict=False)


def _freespace(render: Json) -> Spots:
    """The smallest grid on which no two cells meet."""
    pieces = render["pieces"] or ()
    names = labels(render, {piece["glyph"] for piece in pieces})
    men = {(piece["x"], piece["y"]): names[piece["glyph"]] or _EMPTY for piece in pieces}
    # Invisible pieces stand for the empty cells; failing those, the shapes on the board do.
    shapes = [] if _EMPTY in men.values() else _centres(render["board"])
    for man in men:
        if shapes:
            shapes.remove(min(shapes, key=lambda at: abs(complex(*at) - complex(*man))))
    points = dict.fromkeys(shapes, _EMPTY) | men
    for rows in _FREESPACE_ROWS:
        unit = render["board"]["height"] / rows
        spots = {(round(2 * x / unit), 2 * round(y / unit)): t for (x, y), t in points.items()}
        if len(spots) == len(points) and not any((x + 1, y) in spots for x, y in spots):
            break
    return spots


def _centres(board: Json) -> list[tuple[float, float]]:
    paths = " ".join(mark["path"] for mark in board.get("markers", ()) if mark["type"] == "path")
    centres = []
    for shape in re.findall("M[^M]*Z", paths):
        numbers: list[float] = []
        for command, arguments in re.findall(r"([MLA])([^A-Za-z]*)", shape):
            values = [float(each) for each in re.findall(r"-?[\d.]+", arguments)]
            numbers += values[-2:] if command == "A" else values
        centres.append((fmean(numbers[::2]), fmean(numbers[1::2])))
    return centres


def _areas(render: Json) -> Iterator[Text]:
    for area in render.get("areas", ()):
        if area["type"] == "pieces":
            counts = Counter(area["pieces"])
            names = labels(render, counts)
            held = (names[key] + (f"×{n}" if n > 1 else "") for key, n in counts.items())
            yield Text(printable(f"{area.get('label', '')}: ")) + Text(" ").join(held)
        elif area["type"] == "key":
            names = labels(render, [entry["piece"] for entry in area["list"]])
            meanings = (names[e["piece"]] + printable(f" {e['name']}") for e in area["list"])
            yield Text("  ").join(meanings)
