// The board: shows the server's picture of some APRender, and reports clicks by pointer or key.

import { picture } from "./api.js";
import { h } from "./dom.js";
import { createZoom } from "./zoom.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const SVG = "http://www.w3.org/2000/svg";

export function createBoard(onClick = () => {}) {
  const frame = h("div.board", {
    tabIndex: 0,
    role: "application",
    ariaLabel: "Board: arrow keys move the cursor, and Enter clicks",
    onclick,
    onkeydown,
  });
  const zoom = createZoom(frame, onclick);
  const ring = document.createElementNS(SVG, "circle");
  let svg, shown, fitted, cursor, offered;

  /** `clicks` are the useful ones, which the cursor must reach even where there are no cells. */
  async function show(render, clicks = []) {
    shown = render;
    const drawn = await picture(render);
    if (render !== shown) return;
    svg = drawn;
    fit(Number(svg.getAttribute("width")), Number(svg.getAttribute("height")));
    offered = render.renderer === "freespace" ? clicks.filter(({ row }) => row >= 0) : [];
    zoom.show(svg);
    if (cursor) moveCursor(cursor);
  }

  /** Trays come and go below the board, which must not change its size under the pointer. */
  function fit(width, height) {
    if (Math.abs(width - fitted) < 25) return;
    fitted = width;
    frame.style.setProperty("--natural", `${width}px`);
    frame.style.setProperty("--aspect", width / height);
  }

  function clickOf({ dataset }) {
    return { row: Number(dataset.row), col: Number(dataset.col), piece: dataset.piece };
  }

  function onclick(event) {
    if (!event.target.dataset.row) return;
    const click = clickOf(event.target);
    if (click.piece !== "_field") return onClick(click);
    const pointer = new DOMPoint(event.clientX, event.clientY);
    const { x, y } = pointer.matrixTransform(svg.getScreenCTM().inverse());
    onClick({ ...click, row: y, col: x });
  }

  function stops() {
    const drawn = [...svg.querySelectorAll("[data-row]:not([data-piece=_field])")].map((node) => {
      const { x, y, width, height } = node.getBBox();
      return { x: x + width / 2, y: y + height / 2, click: clickOf(node) };
    });
    return [...drawn, ...offered.map((click) => ({ x: click.col, y: click.row, click }))];
  }

  function cheapest(cost) {
    const costs = stops().map((stop) => [cost(stop), stop]);
    return costs.filter(([each]) => each < Infinity).sort(([a], [b]) => a - b)[0]?.[1];
  }

  const nearest = ({ x, y }) => cheapest((stop) => Math.hypot(stop.x - x, stop.y - y));

  function moveCursor(stop) {
    cursor = stop;
    for (const [name, value] of Object.entries({
      class: "cursor",
      cx: stop.x,
      cy: stop.y,
      r: 21,
    })) {
      ring.setAttribute(name, value);
    }
    zoom.reveal(ring);
  }

  function onkeydown(event) {
    const arrow = ARROWS[event.key];
    if (!svg || !(arrow || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    const { x, y, height } = svg.viewBox.baseVal;
    if (!cursor) return moveCursor(nearest({ x, y: y + height }));
    if (!arrow) return onClick(nearest(cursor).click);
    const next = cheapest((stop) => {
      const [dx, dy] = [stop.x - cursor.x, stop.y - cursor.y];
      const [ahead, aside] = [dx * arrow[0] + dy * arrow[1], dx * arrow[1] + dy * arrow[0]];
      return ahead > 1 ? ahead + 2 * Math.abs(aside) : Infinity;
    });
    moveCursor(next ?? cursor);
  }

  return { node: zoom.node, show };
}
