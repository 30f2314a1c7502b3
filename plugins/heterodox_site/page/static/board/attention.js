// Which part of a board matters most, where only a part of it fits on the screen.

import { centreOf, FIELD, pointOf } from "./picture.js";

const CELLS = `[data-row]:not([data-row="-1"], [data-piece=${FIELD}])`;

/** The points at which the next click may be made. */
export function nextPoints(svg, steps) {
  const firsts = steps.map(({ clicks }) => clicks[0]).filter((click) => click?.row >= 0);
  const distinct = new Map(firsts.map((click) => [`${click.row} ${click.col}`, click]));
  return [...distinct.values()].map((click) => pointOf(svg, click));
}

/** The hindmost of the pieces that can move; with none, the viewer's side, which is the bottom. */
export function ownSide(svg, steps) {
  const points = nextPoints(svg, steps).sort((a, b) => a.x - b.x);
  if (points.length)
    return { x: points[points.length >> 1].x, y: Math.max(...points.map((point) => point.y)) };
  const { x, y, width, height } = svg.viewBox.baseVal;
  // Of boards that lie side by side, the first is the viewer's.
  return { x: width > 1.5 * height ? x : x + width / 2, y: y + height };
}

/** Where pieces have arrived since the picture before; if nearly all have, the board has turned. */
export function news(svg, before, steps) {
  const name = ({ dataset }) => `${dataset.row} ${dataset.col} ${dataset.piece}`;
  const had = new Set([...before.querySelectorAll(CELLS)].map(name));
  const pieces = [...svg.querySelectorAll(CELLS)].filter((cell) => cell.dataset.piece);
  const arrived = pieces.filter((cell) => !had.has(name(cell)));
  return arrived.length > pieces.length / 2 ? [ownSide(svg, steps)] : arrived.map(centreOf);
}
