// Zooming and panning a large picture. The frame scrolls, so one finger pans it as it would any page.

import { redraw } from "../core/view.js";
import { button } from "../core/widgets.js";
import { t } from "../core/words.js";

/** In pixels: the narrowest picture that can be zoomed, a drag's least length, a button's height. */
const LARGE = 560;
const DRAG = 6;
const FINGER = 40;
/** Times the picture's natural width. */
const OPENING = 0.8;
const CLOSEST = 2;
const STEP = 1.4;
const MARGIN = 4;

function crop(picture, box, scale = 1) {
  picture.setAttribute("viewBox", box.join(" "));
  picture.setAttribute("width", Math.round(box[2] * scale));
  picture.setAttribute("height", Math.round(box[3] * scale));
}

const box = (className) => Object.assign(document.createElement("div"), { className });

/**
 * `frame` holds the picture. While it is zoomed, the trays and buttons below the board are shown in
 * a dock that does not scroll. `stage` holds both.
 */
export function createZoom(frame) {
  const [stage, dock] = [box("stage"), box("dock")];
  stage.append(frame, dock);
  // `width` is the picture's in pixels, or 0 while it fits. `whole` is its view box as it came.
  let svg, whole, offered, grip, span;
  let width = 0;

  const natural = () => Number(svg.getAttribute("width"));
  const shownWidth = () => svg.getBoundingClientRect().width;
  const showButtons = () => width && stage.scrollIntoView({ block: "start" });

  function show(picture) {
    const { scrollLeft, scrollTop } = frame;
    frame.replaceChildren((svg = picture));
    whole = svg.getAttribute("viewBox").split(/[ ,]/).map(Number);
    offered = natural() >= LARGE;
    if (!offered) width = 0;
    lay();
    frame.scrollTo(scrollLeft, scrollTop);
  }

  /** A picture has its viewer's side at the bottom. */
  function open() {
    resize(Math.max(natural() * OPENING, shownWidth() * STEP));
    frame.scrollTo((frame.scrollWidth - frame.clientWidth) / 2, frame.scrollHeight);
    showButtons();
  }

  function lay() {
    stage.classList.toggle("zoomed", width > 0);
    stage.classList.toggle("zoomable", offered);
    redraw();
    stage.style.setProperty("--zoomed", `${width}px`);
    crop(svg, whole);
    dock.replaceChildren();
    if (width) moor();
  }

  /** Whatever is drawn after the board's last cell lies below it. */
  function moor() {
    const target = svg.querySelector('[data-row="-1"]:not([data-piece=_field])');
    if (!target) return;
    const parts = [...svg.querySelectorAll(":scope > :not(.cursor)")];
    const cell = '[data-piece=_field], [data-row]:not([data-row="-1"])';
    const last = parts.findLastIndex((part) => part.matches(cell) || part.querySelector(cell));
    const strip = svg.cloneNode();
    strip.append(...parts.slice(last + 1).map((part) => part.cloneNode(true)));
    dock.append(strip);
    const { x, y, width: across, height } = strip.getBBox();
    const scale = FINGER / target.getBBox().height;
    crop(strip, [x - MARGIN, y - MARGIN, across + 2 * MARGIN, height + 2 * MARGIN], scale);
    crop(svg, whole.with(3, y - MARGIN - whole[1]));
  }

  /** Keeps the point `at` where it is on the screen; by default, the middle of the frame. */
  function resize(wanted, at) {
    const view = frame.getBoundingClientRect();
    const { x, y } = at ?? { x: view.x + view.width / 2, y: view.y + view.height / 2 };
    const held = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM().inverse());
    stage.classList.remove("zoomed");
    const fitted = shownWidth();
    width = wanted > fitted + 1 ? Math.min(wanted, Math.max(natural(), fitted) * CLOSEST) : 0;
    lay();
    const moved = held.matrixTransform(svg.getScreenCTM());
    frame.scrollBy(moved.x - x, moved.y - y);
  }

  /** Draws the keyboard's cursor on the board or in the dock, and brings it into view. */
  function reveal(ring) {
    const { y, height } = svg.viewBox.baseVal;
    const docked = Number(ring.getAttribute("cy")) > y + height && dock.firstChild;
    (docked || svg).append(ring);
    if (width && frame.matches(":focus-visible")) ring.scrollIntoView({ block: "nearest" });
  }

  function pinch(event) {
    if (!offered || event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    const [a, b] = event.touches;
    const apart = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    const between = { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2 };
    if (span) resize((shownWidth() * apart) / span, between);
    span = apart;
  }

  function release() {
    if (span) showButtons();
    span = 0;
  }

  /** A touchpad's pinch comes as the wheel with Ctrl held. */
  function wheel(event) {
    if (!offered || !event.ctrlKey) return;
    event.preventDefault();
    resize(shownWidth() * Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 100), event);
  }

  function drag({ pointerType, buttons, x, y }) {
    if (stage.matches(".gripping")) return;
    if (!width || !grip || pointerType === "touch" || buttons !== 1) return;
    if (!grip.moved && Math.hypot(x - grip.x, y - grip.y) < DRAG) return;
    frame.scrollBy(grip.x - x, grip.y - y);
    grip = { x, y, moved: true };
  }

  const active = { passive: false };
  frame.addEventListener("touchstart", pinch, active);
  frame.addEventListener("touchmove", pinch, active);
  frame.addEventListener("touchend", release);
  frame.addEventListener("touchcancel", release);
  frame.addEventListener("wheel", wheel, active);
  frame.addEventListener("pointerdown", ({ x, y }) => (grip = { x, y }));
  frame.addEventListener("pointermove", drag);
  // The end of a drag is no click on a cell.
  frame.addEventListener("click", (event) => grip?.moved && event.stopPropagation(), true);

  const stepper = (label, ariaLabel, by) => button(label, () => resize(width * by), { ariaLabel });
  const controls = () => [
    width > 0 && [
      stepper("−", t("board.zoom_out"), 1 / STEP),
      stepper("+", t("board.zoom_in"), STEP),
    ],
    offered &&
      button(t("board.zoom"), () => (width ? resize(0) : open()), { ariaPressed: width > 0 }),
  ];

  return { stage, controls, show, reveal };
}
