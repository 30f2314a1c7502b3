"""Draws any APRender board as lines of text."""

import re
from collections import Counter
from collections.abc import Iterator
from statistics import fmean

from rich.text import Text

from heterodox.cli.labels import labels
from heterodox.protocol import Json
from heterodox.protocol.aprender import blocked, row_lengths, stacks
from heterodox.system.text import printable

#: Text by (x, y), where a cell is two units across and two down.
Spots = dict[tuple[int, int], Text]

_EMPTY = Text(".")
_FREESPACE_ROWS = range(16, 49)


def draw(render: Json) -> list[Text]:
    spots = _freespace(render) if render.get("renderer") == "freespace" else _grid(render)
    return [*_lines(spots), *_areas(render)]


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
    lengths = row_lengths(board) or [len(row) for row in rows]
    men = {(r, c): stack for r, row in enumerate(rows) for c, stack in enumerate(row) if stack}
    names = labels(render, {key for stack in men.values() for key in stack})
    cells = {(row, col) for row, length in enumerate(lengths) for col in range(length)}
    texts = {
        cell: Text("/").join(names[key] for key in reversed(men.get(cell, ())))
        or _empty(board, lengths, *cell)
        for cell in cells - blocked(board)
    }
    if "hide-labels" not in render.get("options", ()):
        texts |= {cell: Text(printable(name), "dim") for cell, name in _coordinates(board, lengths)}
    spots = {}
    for (row, col), text in texts.items():
        x, y = _place(board, lengths, row, col)
        for _ in range(round(board.get("rotate", 0) / 90) % 4):
            x, y = -y, x
        spots[x, y] = text
    return spots


def _empty(board: Json, lengths: list[int], row: int, col: int) -> Text:
    if board["style"] != "hex-of-tri-f":
        return _EMPTY
    flips = col + (2 * row >= len(lengths)) + (board.get("rotate", 0) % 360 == 180)
    return Text("△▽"[flips % 2], "dim")


def _place(board: Json, lengths: list[int], row: int, col: int) -> tuple[int, int]:
    if board["style"].startswith("hex-of"):
        length = lengths[row] if row >= 0 else lengths[0] - 1
        return 2 * col + max(lengths) - length, 2 * row
    # Tiles are a cell apart. A label beyond the last tile belongs to it.
    across = min(max(col, 0), max(lengths) - 1) // board.get("tileWidth", max(lengths))
    down = min(row, len(lengths) - 1) // board.get("tileHeight", len(lengths))
    return 2 * (col + across), 2 * (row + down)


def _coordinates(board: Json, lengths: list[int]) -> Iterator[tuple[tuple[int, int], str]]:
    """Row labels run from the bottom. On hexagons and triangles, the letters name the rows."""
    letters = board.get("columnLabels") or "abcdefghijklmnopqrstuvwxyz"
    numbers = board.get("rowLabels") or [str(n + 1) for n in range(max(*lengths, len(lengths)))]
    upwards = range(len(lengths) - 1, -1, -1)
    if board["style"].startswith("hex-of"):
        yield from (((row, -1), name) for row, name in zip(upwards, letters, strict=False))
        for col in range(max(lengths) if board["style"] == "hex-of-hex" else 0):
            first = next(row for row, length in enumerate(lengths) if col < length)
            yield (first - 1, col), str(col + 1)
    else:
        yield from (((row, -1), name) for row, name in zip(upwards, numbers, strict=False))
        for col, name in zip(range(max(lengths)), letters, strict=False):
            yield (len(lengths), col), name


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
            yield Text(printable(f"{area['label']}: ")) + Text(" ").join(held)
