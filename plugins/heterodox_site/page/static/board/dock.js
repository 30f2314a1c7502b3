// The trays and buttons below a zoomed board, in a strip of their own that stays on the screen.

import { crop, FIELD } from "./picture.js";

/** In pixels: the height of a button. */
const FINGER = 40;
const MARGIN = 4;

/** Copies into the dock whatever is drawn after the board's last cell, and crops it from the board. */
export function moor(svg, dock) {
  const target = svg.querySelector(`[data-row="-1"]:not([data-piece=${FIELD}])`);
  if (!target) return;
  const parts = [...svg.querySelectorAll(":scope > :not(.cursor, .landing)")];
  const cell = `[data-piece=${FIELD}], [data-row]:not([data-row="-1"])`;
  const last = parts.findLastIndex((part) => part.matches(cell) || part.querySelector(cell));
  const strip = dock.appendChild(svg.cloneNode());
  strip.append(...parts.slice(last + 1).map((part) => part.cloneNode(true)));
  const { x, y, width, height } = strip.getBBox();
  const scale = FINGER / target.getBBox().height;
  crop(strip, [x - MARGIN, y - MARGIN, width + 2 * MARGIN, height + 2 * MARGIN], scale);
  const board = svg.viewBox.baseVal;
  crop(svg, [board.x, board.y, board.width, y - MARGIN - board.y]);
}
