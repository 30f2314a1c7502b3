// Pinching, the wheel, and panning by mouse. One finger pans the frame as it would any page.

/** In pixels: the least length of a drag. */
const DRAG = 6;
const QUICKEST_WHEEL = 30;

/** `scaleBy(factor, point)` zooms about a point of the screen, if `zoomable()`. */
export function listenForGestures(frame, zoomable, scaleBy) {
  let grip, span;

  function pinch(event) {
    if (!zoomable() || event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    const [a, b] = event.touches;
    const apart = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    const between = { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2 };
    if (span) scaleBy(apart / span, between);
    span = apart;
  }

  /** A touchpad's pinch comes as the wheel with Ctrl held. */
  function wheel(event) {
    if (!zoomable() || !event.ctrlKey) return;
    event.preventDefault();
    const turned = Math.max(-QUICKEST_WHEEL, Math.min(QUICKEST_WHEEL, event.deltaY));
    scaleBy(Math.exp(-turned / 100), event);
  }

  function pan({ pointerType, buttons, x, y }) {
    if (!grip || pointerType === "touch" || buttons !== 1) return;
    if (!frame.matches(".zoomed:not(.gripping) *")) return;
    if (!grip.moved && Math.hypot(x - grip.x, y - grip.y) < DRAG) return;
    frame.scrollBy(grip.x - x, grip.y - y);
    grip = { x, y, moved: true };
  }

  const active = { passive: false };
  frame.addEventListener("touchstart", pinch, active);
  frame.addEventListener("touchmove", pinch, active);
  frame.addEventListener("touchend", () => (span = 0));
  frame.addEventListener("touchcancel", () => (span = 0));
  frame.addEventListener("wheel", wheel, active);
  frame.addEventListener("pointerdown", ({ x, y }) => (grip = { x, y }));
  frame.addEventListener("pointermove", pan);
  // The end of a drag is no click on a cell.
  frame.addEventListener("click", (event) => grip?.moved && event.stopPropagation(), true);
}
