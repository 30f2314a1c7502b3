"""The legend: each key's layered glyphs, defined once and then used wherever it stands."""

from hashlib import blake2s

from heterodox.protocol import Json, aprender
from heterodox_site.pictures.artwork import ARTWORK
from heterodox_site.pictures.colours import INK, PAPER, colour, hides_ink, legible_on, mixed
from heterodox_site.pictures.markup import Undrawable, element, ems, escaped, number
from heterodox_site.pictures.tokens import SIGNS, TINTS

#: A glyph is drawn this wide, and is five times as wide in the units of `nudge`.
GLYPH = 100


class Legend:
    def __init__(self, render: Json, board_rotation: float) -> None:
        self._render = render
        self._board_rotation = board_rotation
        self._links: dict[str, str] = {}
        self._definitions: dict[str, str] = {}

    def link(self, key: str) -> str:
        """The `href` of a key's drawing, which is centred on the origin."""
        if key not in self._links:
            if key not in self._render.get("legend", ()):
                raise Undrawable(f"the legend has no {key!r:.60}")
            self._links[key] = self._define(self._layers(key))
        return self._links[key]

    def scale(self, key: str) -> float:
        """The size of a key's largest layer."""
        return float(max(glyph.get("scale", 1) for glyph in aprender.layers(self._render, key)))

    def definitions(self) -> str:
        return element("defs", "".join(self._definitions.values()))

    def _define(self, markup: str) -> str:
        # Named by content, so that several pictures in one page cannot disagree about an id.
        name = "g" + blake2s(markup.encode(), digest_size=4).hexdigest()
        self._definitions[name] = element("g", markup, id=name)
        return f"#{name}"

    def _layers(self, key: str) -> str:
        layers, beneath = [], PAPER
        for glyph in aprender.layers(self._render, key):
            if not (isinstance(glyph, dict) and ("text" in glyph or "name" in glyph)):
                raise Undrawable(f"{key!r:.60} is a polyomino or a solid, which is not drawn")
            if "text" in glyph:
                layers.append(self._text(glyph, colour(glyph.get("colour"), legible_on(beneath))))
            else:
                name = glyph["name"]
                usual = legible_on(beneath) if name in SIGNS else TINTS.get(name, PAPER)
                fill = colour(glyph.get("colour"), usual)
                outline = PAPER if hides_ink(fill) and hides_ink(beneath) else INK
                layers.append(self._figure(glyph, fill, outline))
                if name not in SIGNS:
                    beneath = mixed(fill, beneath, glyph.get("opacity", 1))
        return "".join(layers)

    def _figure(self, glyph: Json, fill: str, outline: str) -> str:
        name = glyph["name"]
        if name not in ARTWORK:
            # Other people's games may name any of Abstract Play's glyphs, and must stay playable.
            words = name.upper().split("-")
            initials = "".join(word if word.isdigit() else word[:1] for word in words[:3])
            label = {**glyph, "text": initials, "scale": 0.7 * glyph.get("scale", 1)}
            disc = self._figure({**glyph, "name": "piece"}, fill, outline)
            return disc + self._text(label, legible_on(fill))
        second = glyph.get("colour2") if "-outline-" not in name else None
        return element(
            "use",
            href=self._define(ARTWORK[name]),
            x=-GLYPH / 2,
            y=-GLYPH / 2,
            fill=fill,
            color=colour(second, PAPER if hides_ink(fill) else INK),
            stroke=outline,
            stroke_width=3.2,
            # A chessman fades whole. Other outlines stay, as games draw empty frames with them.
            **{"opacity" if name.startswith("chess") else "fill_opacity": glyph.get("opacity")},
            transform=self._transform(glyph, glyph.get("orientation", "fluid")),
        )

    def _text(self, glyph: Json, fill: str) -> str:
        size = 0.87 * GLYPH / max(1, 0.9 * ems(glyph["text"]))
        return element(
            "text",
            escaped(glyph["text"]),
            y=0.36 * size,
            font_size=size,
            font_weight=600,
            fill=fill,
            opacity=glyph.get("opacity"),
            transform=self._transform(glyph, glyph.get("orientation", "vertical")),
        )

    def _transform(self, glyph: Json, orientation: str) -> str | None:
        angle = glyph.get("rotate", 0)
        if angle is not None and orientation == "fluid":
            angle += self._board_rotation
        across = glyph.get("scale", 1) * (-1 if glyph.get("flipx") else 1)
        down = glyph.get("scale", 1) * (-1 if glyph.get("flipy") else 1)
        steps = []
        if angle and angle % 360:
            steps.append(f"rotate({number(angle)})")
        if (across, down) != (1, 1):
            steps.append(f"scale({number(across)} {number(down)})")
        if nudge := glyph.get("nudge"):
            steps.append(
                f"translate({number(nudge.get('dx', 0) / 5)} {number(nudge.get('dy', 0) / 5)})"
            )
        return " ".join(steps) or None
