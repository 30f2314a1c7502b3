// The server's SVG as elements of the page, and the places in it that can be clicked.

import { request } from "../core/api.js";

/** The whole of a board that has no cells: a click on it is reported as a point. */
export const FIELD = "_field";

export const parsed = (markup) =>
  document.adoptNode(new DOMParser().parseFromString(markup, "image/svg+xml").documentElement);

/** APRender as SVG text, for an answer that came without its `picture`. */
export const drawn = async (render) => (await request("POST", "pictures", { render })).text();

export const clickOf = ({ dataset }) => ({
  row: Number(dataset.row),
  col: Number(dataset.col),
  piece: dataset.piece,
});

/** Off the board, a click is told apart by what was clicked. */
export const samePlace = (a, b) =>
  a.row === b.row && a.col === b.col && (a.row !== -1 || a.piece === b.piece);

export const pointIn = (svg, { clientX, clientY }) =>
  new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM().inverse());

/** The click that the pointer makes on this element, if it makes any. */
export function clickAt(element, pointer) {
  if (!element?.dataset?.row) return undefined;
  const click = clickOf(element);
  if (click.piece !== FIELD) return click;
  const { x, y } = pointIn(element.ownerSVGElement, pointer);
  return { ...click, row: y, col: x };
}

export function centreOf(element) {
  const { x, y, width, height } = element.getBBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** The point of the picture at which a click on the board is made. */
export function pointOf(svg, { row, col }) {
  const cell = svg.querySelector(`[data-row="${row}"][data-col="${col}"]`);
  return cell ? centreOf(cell) : { x: col, y: row };
}

export function crop(svg, box, scale = 1) {
  svg.setAttribute("viewBox", box.join(" "));
  svg.setAttribute("width", Math.round(box[2] * scale));
  svg.setAttribute("height", Math.round(box[3] * scale));
}
