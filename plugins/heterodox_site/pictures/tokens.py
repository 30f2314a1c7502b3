"""The drawings of counters, dice, pyramids and cards."""

from heterodox_site.pictures.markup import element
from heterodox_site.pictures.pen import body, disc, lines, plain, spots

_DIE = "M20 4h60q16 0 16 16v60q0 16-16 16H20Q4 96 4 80V20Q4 4 20 4z"
_COUNTER = body(disc(50, 50, 47))
#: Each face's pips, row by row, on a grid of three by three.
_FACES = (
    *("....o....", "..o...o..", "..o.o.o..", "o.o...o.o", "o.o.o.o.o", "o.oo.oo.o"),
    *("o.ooooo.o", "oooo.oooo", "ooooooooo"),
)


def _die(pips: int) -> str:
    """Up to nine pips stand on a grid of three by three, and more in four rows."""
    if pips <= 9:
        grid = _FACES[pips - 1]
        places: list[tuple[float, int]] = [
            (27 + 23 * (n % 3), 27 + 23 * (n // 3)) for n in range(9) if grid[n] == "o"
        ]
    else:
        rows = [pips // 4 + (turn < pips % 4) for turn in (0, 2, 3, 1)]
        places = [
            (50 + 20 * (n - (count - 1) / 2), 20 + 20 * row)
            for row, count in enumerate(rows)
            for n in range(count)
        ]
    return body(_DIE) + spots("".join(disc(x, y, 8.5 if pips <= 9 else 7) for x, y in places))


def _ring(inner: int, outer: int) -> str:
    hole = disc(50, 50, 16 * inner - 2) if inner else ""
    return element("path", d=disc(50, 50, 16 * outer - 1) + hole, fill_rule="evenodd")


def _pyramids(size: str, pips: int) -> dict[str, str]:
    """From the side, from above and in outline, each with a pip for every step of its size."""
    half, base = 9 + 6 * pips, 65 + 10 * pips

    def marks(y: float, radius: float) -> str:
        across = (50 + 2.6 * radius * (n - (pips - 1) / 2) for n in range(pips))
        return spots("".join(disc(x, y, radius) for x in across))

    def above(reach: float) -> str:
        low, side = 50 - reach, 2 * reach
        square = element("path", d=f"M{low} {low}h{side}v{side}H{low}z", stroke_width=2)
        ridges = lines(f"M{low} {low}l{side} {side}m0 {-side}l{-side} {side}", 0.8)
        return square + ridges + marks(50 + 0.78 * reach, 1.5 + reach / 18)

    side = body(f"M50 {100 - base}L{50 + half} {base}H{50 - half}z") + marks(base - 8, 3.6)
    foot = 50 + 8 * pips
    peak = f"M{44 - 7 * pips} {foot}L50 {94 - foot}L{56 + 7 * pips} {foot}"
    return {
        f"pyramid-flat-{size}": side,
        f"pyramid-flattened-{size}": side,
        f"pyramid-up-{size}": above(9 + 6 * pips),
        f"pyramid-up-{size}-upscaled": above(17 + 10 * pips),
        f"pyramid-up-{size}-3D": body(f"{peak}h-9L50 {108 - foot}L{53 - 7 * pips} {foot}z"),
    }


def _numeral(text: str) -> str:
    return element("text", text, x=50, y=88, font_size=106, font_weight=600, stroke="none")


_MOON = "M62 8a43 43 0 1 0 30 58A35 35 0 0 1 62 8z"
_SUN = (
    "M50 3l9 19 19-9-2 22 21 5-15 15 11 18"
    "-21 1-3 22-19-12-19 12-3-22-21-1 11-18L3 40l21-5-2-22 19 9z"
)
_CROWN = "M14 86L5 24l26 24 19-36 19 36 26-24-9 62z"
STAR = "M50 5l12 31 33 2-26 21 9 32-28-18-28 18 9-32L5 38l33-2z"
_SUITS = {
    "moons": _MOON,
    "suns": _SUN,
    "crowns": _CROWN,
    "stars": STAR,
    "hearts": "M50 92C20 66 6 50 6 32 6 8 40 2 50 28 60 2 94 8 94 32c0 18-14 34-44 60z",
    "diamonds": "M50 3l36 47-36 47-36-47z",
    "spades": "M50 4c22 24 42 34 42 54 0 18-26 24-38 8q1 20 12 29H34q11-9 12-29C34 82 8 76 8 58"
    "c0-20 20-30 42-54z",
    "clubs": disc(50, 27, 22)
    + disc(27, 58, 22)
    + disc(73, 58, 22)
    + "M46 45h8q0 40 12 50H34q12-10 12-50z",
    "anchors": "M44 4h12v16h16v11H56v49q17-2 24-18l-9-3 22-14 4 26-7-4"
    "C82 86 64 90 50 98 36 90 18 86"
    " 10 67l-7 4 4-26 22 14-9 3q7 16 24 18V31H28V20h16z",
}
_DECKTET_SUITS = {
    "moons": ("#c9ccd6", body(_MOON)),
    "suns": ("#f08a24", body(_SUN)),
    "waves": ("#4a94d6", body("M5 88V52C16 16 56 2 78 26 56 26 52 62 95 60v28z")),
    "leaves": ("#a3602f", body("M14 86C0 36 40 8 92 8c0 52-28 92-78 78z") + lines("M6 94l62-62")),
    "wyrms": (
        "#3a9d46",
        body(
            "M88 22C70-4 14 4 14 34c0 30 52 22 52 36S28 84 8 70c14 36 80 32 80 0"
            "S36 46 36 34s26-14 34 0z"
        )
        + lines("M68 19v1", 6),
    ),
    "knots": (
        "#f3dd62",
        body(disc(50, 29, 24), disc(28, 67, 24), disc(72, 67, 24))
        + lines(disc(50, 29, 10) + disc(28, 67, 10) + disc(72, 67, 10)),
    ),
}
_BUST = disc(50, 27, 21) + "M16 94q4-42 34-42t34 42z"

#: Drawings that are all ink unless they are given a colour.
SIGNS = {
    **{f"decktet-{n}": _numeral(str(n)) for n in range(10)},
    **{f"piecepack-number-{n}": _numeral(str(n)) for n in range(10)},
    **{f"piecepack-suit-{suit}": plain(outline) for suit, outline in _SUITS.items()},
    "piecepack-number-void": element(
        "path",
        d=disc(50, 50, 44) + disc(50, 50, 32) + disc(50, 50, 14),
        fill_rule="evenodd",
        stroke="none",
    ),
    "decktet-crown": plain(_CROWN),
    "decktet-pawn": plain(_BUST),
    "decktet-court": plain(
        disc(27, 30, 16) + disc(73, 30, 16) + "M3 90q3-40 24-40t23 36q2-36 23-36t24 40z"
    ),
    "hline": plain("M0 43h100v14H0z"),
    "vline": plain("M43 0h14v100H43z"),
    "dline-pos": plain("M0 90L90 0h10v10l-90 90H0z"),
    "dline-neg": plain("M0 10V0h10l90 90v10H90z"),
}
#: The colours of drawings that have one of their own.
TINTS = {f"decktet-{suit}": tint for suit, (tint, _) in _DECKTET_SUITS.items()}

_SHINE = element("path", d=disc(62, 34, 13), fill="#fff", fill_opacity=0.45, stroke="none")
TOKENS = {
    **{f"d6-{pips}": _die(pips) for pips in range(1, 17)},
    "d6-empty": body(_DIE),
    **{f"ring-{a}{b}": _ring(a, b) for a, b in ((0, 1), (0, 2), (1, 2), (1, 3), (2, 3))},
    **_pyramids("small", 1),
    **_pyramids("medium", 2),
    **_pyramids("large", 3),
    **{f"decktet-{suit}": drawing for suit, (_, drawing) in _DECKTET_SUITS.items()},
    **dict.fromkeys(("orb", "orb0", "orb1", "orb2", "orb3"), plain(disc(50, 50, 47)) + _SHINE),
    "piece-horse": _COUNTER
    + element(
        "path",
        d=disc(50, 50, 32),
        fill="none",
        stroke="currentColor",
        stroke_width=7,
        stroke_dasharray="0 16.75",
    ),
    "piece-chariot": _COUNTER + lines(disc(50, 50, 31), 8) + spots(disc(50, 50, 6)),
    "piece-triangle-dot": body("M50 4l32 90H18z") + spots(disc(50, 68, 9)),
    "meeple": body(
        "M36 34a17 17 0 1 1 28 0l30 12-5 14-21-4 16 38H60L50 76 40 94H16l16-38-21 4-5-14z"
    ),
    "cube": body("M50 3l41 23v48L50 97 9 74V26z") + lines("M9 26l41 23 41-23M50 49v48"),
    "tower": body("M22 95V30L50 5l28 25v65z") + lines("M22 34h56M42 95V70h16v25"),
    "palace": body("M8 92V48l42-26 42 26v44z") + lines("M8 52h84M30 62v20M50 62v20M70 62v20"),
}
