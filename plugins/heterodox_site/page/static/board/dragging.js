// Dragging a piece. Nothing is asked of the server until it is dropped, so it follows at once.

import { clickAt, clickOf, FIELD, pointIn, pointOf, samePlace, shape } from "./picture.js";

/** In pixels: the least length of a drag. */
const LEAST = 8;
/** In the picture's units: how near to a point a drop must be, on a board with no cells. */
const NEAR = 30;
/** A piece in the air is larger than its cell, so that it shows round a finger. */
const LIFTED = 1.3;

function within(element, { x, y, width, height }) {
  const own = element.getBoundingClientRect();
  const [across, down] = [own.x + own.width / 2 - x, own.y + own.height / 2 - y];
  return Math.abs(across - width / 2) < width / 3 && Math.abs(down - height / 2) < height / 3;
}

/** A copy of the piece on the cell, to follow the pointer. */
function ghostOf(cell) {
  const [place, { x, y, width, height }] = [cell.getBoundingClientRect(), cell.getBBox()];
  const glyphs = [...cell.ownerSVGElement.querySelectorAll(":scope > use")];
  const ghost = cell.ownerSVGElement.cloneNode();
  ghost.append(...glyphs.filter((glyph) => within(glyph, place)).map((glyph) => glyph.cloneNode()));
  ghost.setAttribute("class", "ghost");
  ghost.setAttribute("viewBox", [x, y, width, height].join(" "));
  ghost.setAttribute("width", place.width * LIFTED);
  ghost.setAttribute("height", place.height * LIFTED);
  return ghost;
}

/** `report(from, to)` hears of a drop on another place, and `report(from)` of any other. */
export function createDragging(stage, report) {
  let openings = [];
  let grip, dropped;

  const board = () => stage.querySelector(".board svg");

  const targetsOf = (from) =>
    openings
      .filter(({ clicks }) => clicks[1] && samePlace(clicks[0], from))
      .map(({ clicks }) => clicks[1]);

  function ring(target) {
    const { x, y } = pointOf(board(), target);
    return shape("circle", { class: "landing", cx: x, cy: y, r: 19 });
  }

  function press(event) {
    release();
    dropped = false;
    if (!event.isPrimary || event.button || !event.target.dataset?.row) return;
    const [cell, from] = [event.target, clickOf(event.target)];
    const targets = targetsOf(from).filter(({ row }) => row !== -1);
    if (!targets.length) return;
    grip = { cell, from, targets, x: event.clientX, y: event.clientY, drawn: [] };
    stage.classList.add("gripping");
  }

  function move(event) {
    const { clientX, clientY } = event;
    if (!grip || !event.isPrimary) return;
    if (!grip.ghost) {
      if (Math.hypot(clientX - grip.x, clientY - grip.y) < LEAST) return;
      if (!grip.cell.isConnected || !event.buttons) return release();
      stage.setPointerCapture(event.pointerId);
      grip.ghost = stage.appendChild(ghostOf(grip.cell));
      grip.drawn = [grip.ghost, ...grip.targets.map((each) => board().appendChild(ring(each)))];
    }
    Object.assign(grip.ghost.style, { left: `${clientX}px`, top: `${clientY}px` });
  }

  function landing(event, targets) {
    const at = clickAt(document.elementFromPoint(event.clientX, event.clientY), event);
    if (!at || !board().querySelector(`[data-piece=${FIELD}]`)) return at;
    const { x, y } = pointIn(board(), event);
    const distance = ({ row, col }) => Math.hypot(col - x, row - y);
    const [nearest] = targets.toSorted((a, b) => distance(a) - distance(b));
    return distance(nearest) < NEAR ? nearest : at;
  }

  function drop(event) {
    const held = grip;
    release();
    if (!held?.ghost) return;
    dropped = true;
    const to = landing(event, held.targets);
    if (to && !samePlace(to, held.from)) report(held.from, to);
    else report(held.from);
  }

  function release() {
    for (const each of grip?.drawn ?? []) each.remove();
    grip = undefined;
    stage.classList.remove("gripping");
  }

  stage.addEventListener("pointerdown", press);
  stage.addEventListener("pointermove", move);
  stage.addEventListener("pointerup", drop);
  stage.addEventListener("pointercancel", release);
  // A finger on a piece that can move drags it; anywhere else it scrolls the page.
  stage.addEventListener(
    "touchmove",
    (event) => grip && event.cancelable && event.preventDefault(),
    { passive: false },
  );
  // The end of a drag is no click.
  stage.addEventListener("click", (event) => dropped && event.stopImmediatePropagation(), true);

  return { offer: (steps) => (openings = steps) };
}
