"""The drawings behind glyph names."""

from heterodox_site.pictures.markup import element
from heterodox_site.pictures.pen import body, disc, lines, plain
from heterodox_site.pictures.tokens import SIGNS, STAR, TOKENS

_FOOT = "M20 93v-5q0-8 9-8h42q9 0 9 8v5z"
_SQUARE = "M3 3h94v94H3z"
_UPRIGHT_CROSS = "M43 3h14v40h40v14H57v40H43V57H3V43h40z"
_SALTIRE = "M14 3l36 36L86 3l11 11-36 36 36 36-11 11-36-36-36 36L3 86l36-36L3 14z"

_CHESSMEN = {
    "king": body(
        "M46 4h8v8h8v8h-8v16h-8V20h-8v-8h8z",
        "M28 80l2-10C20 62 11 55 11 44c0-15 22-20 39-2 17-18 39-13 39 2 0 11-9 18-19 26l2 10z",
        "M50 62C44 52 40 45 40 39a10 10 0 0 1 20 0c0 6-4 13-10 23z",
        _FOOT,
    )
    + lines("M33 70q17-5 34 0M30 80h40M50 62C44 52 40 45 40 39M50 62c6-10 10-17 10-23"),
    "queen": body(
        "M28 80l1-11L11 30l22 22-3-34 14 31 6-37 6 37 14-31-3 34 22-22-18 39 1 11z",
        disc(10, 27, 6) + disc(29, 16, 6) + disc(50, 11, 6) + disc(71, 16, 6),
        disc(90, 27, 6),
        _FOOT,
    )
    + lines("M33 69q17-5 34 0M30 80h40"),
    "rook": body("M23 13h12v9h9v-9h12v9h9v-9h12v20l-10 8 2 29 7 10H24l7-10 2-29-10-8z", _FOOT)
    + lines("M27 33h46M36 41h28M34 70h32M30 80h40"),
    "bishop": body(
        "M31 80q8-4 9-12h20q1 8 9 12z",
        "M50 16c13 10 22 21 22 32q0 10-9 15H37q-9-5-9-15c0-11 9-22 22-32z",
        "M36 62h28a4 4 0 0 1 0 8H36a4 4 0 0 1 0-8z",
        disc(50, 11, 6),
        _FOOT,
    )
    + lines("M59 31L48 47", 4.5)
    + lines("M39 62h22M33 80h34"),
    "knight": body(
        "M29 80c0-15 17-19 20-33-5 4-11 4-16 7-4 3-5 9-10 8l-2-3c-6 1-12-3-10-9 2-6 9-12 11-19"
        " 2-5 5-8 9-11L30 7l12 9 6-9 5 10c22 3 30 28 25 63z",
        _FOOT,
    )
    + lines("M34 31l-2 3", 5.5)
    + lines("M19 50v1M57 26c12 7 16 24 14 45M32 80h39"),
    "pawn": body(
        "M31 81c8-7 12-17 12-30h14c0 13 4 23 12 30z",
        disc(50, 31, 14),
        "M38 44h24a4 4 0 0 1 0 8H38a4 4 0 0 1 0-8z",
        "M25 93v-5q0-8 9-8h32q9 0 9 8v5z",
    ),
}
_HOUSE = body("M43 22v-9h14v9z", "M10 88V52C20 36 34 26 43 21h14c9 5 23 15 33 31v36z") + lines(
    "M10 52h80M40 88V63h20v25M45 24L32 52M55 24l13 28"
)

ARTWORK = {
    **{
        f"chess-{name}-{shade}-{design}": drawing
        for name, drawing in _CHESSMEN.items()
        for shade in ("outline", "solid")
        for design in ("traditional", "line", "millenia", "montreal")
    },
    **SIGNS,
    **TOKENS,
    "piece": body(disc(50, 50, 47)) + lines(disc(50, 50, 43), 1),
    "piece-borderless": plain(disc(50, 50, 48)),
    "piece-dashed": element("path", d=disc(50, 50, 47), stroke_dasharray="9 9.4"),
    "piece-square": body(_SQUARE),
    "piece-square-single": body(_SQUARE),
    "piece-square-borderless": plain("M0 0h100v100H0z"),
    "piece-pentagon": element("path", d="M50 3l31 13 10 78H9l10-78z", stroke_width=2.2),
    "piece-triangle": body("M50 4l32 90H18z"),
    "hex-flat": body("M3 50L26 9h48l23 41-23 41H26z"),
    "hex-pointy": body("M50 3l41 23v48L50 97 9 74V26z"),
    "circle": element(
        "path", d=disc(50, 50, 48) + disc(50, 50, 36), fill_rule="evenodd", stroke="none"
    ),
    "arrowhead": body("M50 2l32 48-32-17-32 17z"),
    "chevron": plain("M50 4l32 32-9 9-23-23-23 23-9-9z"),
    "cross-orth": plain(_UPRIGHT_CROSS),
    "cross-diag": plain(_SALTIRE),
    "cross-omni": plain(_UPRIGHT_CROSS) + plain(_SALTIRE),
    "chess-ex-solid-line": plain(_SALTIRE),
    "chess-ex-solid-millenia": plain(_SALTIRE),
    "x": plain("M11 5l39 39L89 5l6 6-39 39 39 39-6 6-39-39-39 39-6-6 39-39L5 11z"),
    "star-solid": plain(STAR),
    "star-outline": body(STAR),
    "crab": body(
        "M26 62L9 63 4 74M28 69L14 75l-2 11M35 75l-9 8 2 10M74 62l17 1 5 11M72 69l14 6 2 11"
        "M65 75l9 8-2 10M31 55L20 41M69 55l11-14M43 48V38M57 48V38",
        "M21 43C5 40 4 20 17 11l4 16 10-12c8 11 4 26-10 28zM79 43c16-3 17-23 4-32l-4 16-10-12"
        "c-8 11-4 26 10 28z",
        "M22 62c0-20 56-20 56 0 0 11-13 19-28 19s-28-8-28-19z",
        disc(43, 36, 4) + disc(57, 36, 4),
    )
    + lines("M42 66q8 6 16 0"),
    "arimaa-elephant": body(
        "M33 88V66c-5-2-9-6-11-11-3 7-3 15 1 22l-9 4C5 69 5 54 8 41c3-16 14-24 27-23 6 0 11 3 14 6"
        " 22-6 43 2 43 28v36H77V70q-14 5-29 0v18z"
    )
    + element("path", d="M24 50Q15 60 2 57q9 11 26-1z", fill="#fff8e6", stroke_width=2)
    + lines("M38 27c17-6 21 8 17 20-3 10-13 12-18 2")
    + lines("M22 35v1", 5.5),
    "cannon-piece": body(
        "M42 62L8 84l3 8h12l27-18z",
        "M17 43L82 15l9 19-61 36C12 78 1 52 17 43z",
        "M79 13l7-3 12 24-7 4z",
        disc(50, 69, 23),
    )
    + lines(disc(50, 69, 16) + "M50 53v32M36 61l28 16M36 77l28-16M62 24l7 19"),
    "phoenix": body(
        "M42 42C30 38 22 28 17 10 5 20 2 36 8 44l8-1-3 11 10-2v10l9-4 3 8 7-5 1 10-12 19 13-3 6 8"
        " 6-8 13 3-12-19 1-10 7 5 3-8 9 4V52l10 2-3-11 8 1c6-8 3-24-9-34-5 18-13 28-25 32"
        " 4-16 3-29-9-29-8 0-14 5-15 14l9-1z"
    )
    + lines("M49 20v1", 5)
    + lines("M16 43l-1-12M23 52l2-11M32 58l3-10M84 43l1-12M77 52l-2-11M68 58l-3-10"),
    **dict.fromkeys(("house", "streetcar-house"), _HOUSE),
    "hummingbird": element("path", d="M23 27Q14 31 4 30q3 13 21 9z", fill="#f08a24")
    + body("M31 47a19 19 0 1 1 24-3c6 8 24 9 38-5 5 27-8 51-42 51-24 0-36-10-36-24 0-9 7-16 16-19z")
    + lines("M36 26v1", 6)
    + lines("M40 64c4 15 28 15 35-3"),
}
