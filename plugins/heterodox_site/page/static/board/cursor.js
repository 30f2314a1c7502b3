// Playing by keyboard: the arrow keys move a ring from cell to cell, and Enter clicks.

import { centreOf, clickOf, FIELD, shape } from "./picture.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export function createCursor(frame, zoom, report) {
  const ring = shape("circle", { class: "cursor", r: 21 });
  let at;
  let steps = [];

  /** Where a board has no cells, the cursor must still reach every useful click. */
  function stops() {
    const cells = [...frame.querySelectorAll(`[data-row]:not([data-piece=${FIELD}])`)];
    const free = frame.querySelector(`[data-piece=${FIELD}]`);
    const points = free ? steps.map(({ clicks }) => clicks[0]).filter(({ row }) => row >= 0) : [];
    return [
      ...cells.map((cell) => ({ ...centreOf(cell), click: clickOf(cell) })),
      ...points.map((click) => ({ x: click.col, y: click.row, click })),
    ];
  }

  function cheapest(cost) {
    const costs = stops().map((stop) => [cost(stop), stop]);
    return costs.filter(([each]) => each < Infinity).sort(([a], [b]) => a - b)[0]?.[1];
  }

  const nearest = ({ x, y }) => cheapest((stop) => Math.hypot(stop.x - x, stop.y - y));

  const towards = ([right, down]) =>
    cheapest((stop) => {
      const [dx, dy] = [stop.x - at.x, stop.y - at.y];
      const [ahead, aside] = [dx * right + dy * down, dx * down + dy * right];
      return ahead > 1 ? ahead + 2 * Math.abs(aside) : Infinity;
    });

  function moveTo(stop) {
    if (!stop) return;
    at = stop;
    ring.setAttribute("cx", stop.x);
    ring.setAttribute("cy", stop.y);
    zoom.reveal(ring);
  }

  frame.addEventListener("keydown", (event) => {
    const [arrow, svg] = [ARROWS[event.key], frame.querySelector("svg")];
    if (!svg || !(arrow || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    const { x, y, height } = svg.viewBox.baseVal;
    if (!at) moveTo(nearest({ x, y: y + height }));
    else if (arrow) moveTo(towards(arrow));
    else report(nearest(at).click);
  });

  return {
    show(offered) {
      steps = offered;
      if (!ring.isConnected) moveTo(at);
    },
  };
}
