// Zooming a large picture, in a frame that scrolls.

import { redraw } from "../core/view.js";
import { button } from "../core/widgets.js";
import { t } from "../core/words.js";
import { moor } from "./dock.js";
import { listenForGestures } from "./gestures.js";
import { crop } from "./picture.js";

/** In pixels: the narrowest picture that can be zoomed. */
const LARGE = 560;
/** Times the picture's natural width, at which a cell has 50 pixels. */
const TOO_SMALL_TO_TAP = 0.51;
const OPENING = 0.8;
const CLOSEST = 2;
const STEP = 1.4;

const box = (className) => Object.assign(document.createElement("div"), { className });

/** `frame` holds the picture, and `focus()` gives the point of it on which the zoom opens. */
export function createZoom(frame, focus) {
  const [stage, dock] = [box("stage"), box("dock")];
  stage.append(frame, dock);
  // `width` is the picture's in pixels, or 0 while it fits. `whole` is its view box as it came.
  let svg, whole, panned;
  let width = 0;

  const natural = () => whole[2];
  const zoomable = () => Boolean(svg) && natural() >= LARGE;
  const shownWidth = () => svg.getBoundingClientRect().width;
  const onScreen = ({ x, y }) => new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());

  function show(picture) {
    const [first, { scrollLeft, scrollTop }] = [!svg, frame];
    frame.replaceChildren((svg = picture));
    whole = svg.getAttribute("viewBox").split(/[ ,]/).map(Number);
    if (!zoomable()) width = 0;
    lay();
    frame.scrollTo(scrollLeft, scrollTop);
    if (first && zoomable() && innerWidth < natural() * TOO_SMALL_TO_TAP) open();
  }

  function open() {
    resize(Math.max(natural() * OPENING, shownWidth() * STEP));
    centreOn(focus());
  }

  function lay() {
    stage.classList.toggle("zoomed", width > 0);
    stage.classList.toggle("zoomable", zoomable());
    stage.style.setProperty("--zoomed", `${width}px`);
    crop(svg, whole);
    const { scrollLeft } = dock;
    dock.replaceChildren();
    if (width) moor(svg, dock);
    dock.scrollLeft = scrollLeft;
    dock.tabIndex = dock.firstChild ? 0 : -1;
    redraw();
  }

  function middle() {
    const { x, y, width, height } = frame.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  }

  function pan(point, to) {
    const { x, y } = onScreen(point);
    frame.scrollBy(x - to.x, y - to.y);
  }

  const centreOn = (point) => pan(point, middle());

  /** Keeps the point `at` where it is on the screen. */
  function resize(wanted, at = middle()) {
    const held = new DOMPoint(at.x, at.y).matrixTransform(svg.getScreenCTM().inverse());
    stage.classList.remove("zoomed");
    const fitted = shownWidth();
    width = wanted > fitted + 1 ? Math.min(wanted, Math.max(natural(), fitted) * CLOSEST) : 0;
    lay();
    pan(held, at);
  }

  /** Pans to the first of these points of the picture, unless one of them can be seen. */
  function keepInView(points) {
    if (!width || !points.length) return;
    const { left, right, top, bottom } = frame.getBoundingClientRect();
    const seen = ({ x, y }) => left < x && x < right && top < y && y < bottom;
    if (!points.map(onScreen).some(seen)) centreOn(points[0]);
  }

  /** Draws the keyboard's cursor on the board or in the dock, and brings it into view. */
  function reveal(ring) {
    const { y, height } = svg.viewBox.baseVal;
    const docked = Number(ring.getAttribute("cy")) > y + height && dock.firstChild;
    (docked || svg).append(ring);
    if (width && frame.matches(":focus-visible")) ring.scrollIntoView({ block: "nearest" });
  }

  function toggle() {
    if (width) resize(0);
    else open();
    stage.scrollIntoView({ block: "nearest" });
  }

  // Where boards lie side by side, each one's trays stay below it.
  frame.addEventListener("scroll", () => {
    const across = frame.scrollLeft / (frame.scrollWidth - frame.clientWidth);
    if (across !== panned) dock.scrollLeft = across * (dock.scrollWidth - dock.clientWidth);
    panned = across;
  });
  listenForGestures(frame, zoomable, (factor, at) => resize(shownWidth() * factor, at));

  const stepper = (label, ariaLabel, by) => button(label, () => resize(width * by), { ariaLabel });
  const controls = () => [
    width > 0 && [
      stepper("−", t("board.zoom_out"), 1 / STEP),
      stepper("+", t("board.zoom_in"), STEP),
    ],
    zoomable() && button(t("board.zoom"), toggle, { ariaPressed: width > 0 }),
  ];

  return { stage, controls, show, keepInView, reveal };
}
