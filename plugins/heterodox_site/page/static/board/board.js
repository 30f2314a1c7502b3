// The board: shows the server's picture, and reports clicks by pointer or key.

import { h, redraw, redrawing } from "../core/view.js";
import { t } from "../core/words.js";
import { news, nextPoints, ownSide } from "./attention.js";
import { createCursor } from "./cursor.js";
import { createDragging } from "./dragging.js";
import { clickAt, parsed, pointOf } from "./picture.js";
import { createZoom } from "./zoom.js";

/** Trays come and go beside a board, which must not change its size under the pointer. */
const STEADY_WIDTH = 25;

/** `onClicks(...clicks)` hears of a click, or of the two ends of a drag. */
export function createBoard(onClicks = () => {}) {
  const report = redrawing(onClicks);
  const frame = Object.assign(document.createElement("div"), {
    className: "board",
    tabIndex: 0,
    role: "application",
    ariaLabel: t("board.label"),
  });
  const zoom = createZoom(frame, () => selected ?? ownSide(svg, steps));
  const cursor = createCursor(frame, zoom, report);
  const dragging = createDragging(zoom.stage, report);
  let shown, svg, fitted, clicked, selected, pressed;
  let steps = [];

  zoom.stage.addEventListener("click", (event) => {
    const click = clickAt(event.target, event);
    if (!click) return;
    clicked = click;
    report(click);
  });

  // A click or a drag is lost if the picture under it is replaced, so a new one waits for its end.
  zoom.stage.addEventListener("pointerdown", ({ button }) => {
    if (button || pressed) return;
    pressed = new AbortController();
    for (const end of ["pointerup", "pointercancel", "blur"])
      addEventListener(end, () => setTimeout(release), { signal: pressed.signal });
  });

  function release() {
    pressed?.abort();
    pressed = undefined;
    redraw();
  }

  function show(picture, offered, openings) {
    if (pressed) return;
    const playedOn = steps.length > 0;
    steps = offered;
    if (picture && picture !== shown)
      draw(picture, offered !== openings && offered.length > 0, playedOn);
    else if (svg && !playedOn) zoom.keepInView(movable());
    cursor.show(steps);
    dragging.offer(openings);
  }

  function draw(picture, selecting, playedOn) {
    const before = svg;
    [shown, svg] = [picture, parsed(picture)];
    fit(Number(svg.getAttribute("width")), Number(svg.getAttribute("height")));
    zoom.show(svg);
    selected = selecting && clicked?.row >= 0 ? pointOf(svg, clicked) : undefined;
    if (!before) return;
    if (selecting) return zoom.keepInView(nextPoints(svg, steps));
    const arrived = news(svg, before, steps);
    // Another's move does not draw the view away from a turn that is being thought about.
    zoom.keepInView(playedOn || !arrived.length ? [...arrived, ...movable()] : arrived);
  }

  function movable() {
    const points = nextPoints(svg, steps);
    return points.length ? [ownSide(svg, steps), ...points] : [];
  }

  function fit(width, height) {
    if (Math.abs(width - fitted) < STEADY_WIDTH) return;
    fitted = width;
    frame.style.setProperty("--natural", `${width}px`);
    frame.style.setProperty("--aspect", width / height);
  }

  /**
   * `picture` is SVG text. `steps` may be played next, and `openings` may if nothing is selected.
   * `tools` go beside Zoom.
   */
  const view = (picture, { steps: offered = [], openings = [], tools } = {}) =>
    h(
      "div.boarded",
      {
        className: offered.length > 0 && "playable",
        drawn: () => show(picture, offered, openings),
      },
      zoom.stage,
      h("div.tools.row", [tools], zoom.controls()),
    );

  return { view };
}
