// Whether the server can be reached, and whether the page is waiting for it.

import { redraw } from "./view.js";

const PROBE_MS = 2000;
let lost = false;
let waiting = 0;

export const offline = () => lost;
export const busy = () => waiting > 0;

/** The page counts as busy until the promise settles, and is then drawn again. */
export async function working(promise) {
  waiting++;
  redraw();
  try {
    return await promise;
  } finally {
    // A moment later, so that one request that leads to another is a single wait.
    setTimeout(() => (waiting--, redraw()));
  }
}

export function noteLoss() {
  if (lost) return;
  lost = true;
  redraw();
  setTimeout(probe, PROBE_MS);
}

/** The first answer after a loss is a `reconnect` event. */
export function noteAnswer() {
  if (!lost) return;
  lost = false;
  redraw();
  dispatchEvent(new Event("reconnect"));
}

const knock = () => fetch("static/icon.svg", { cache: "no-store" }).then(noteAnswer, () => {});

async function probe() {
  if (lost) await knock();
  if (lost) setTimeout(probe, PROBE_MS);
}

addEventListener("offline", noteLoss);
addEventListener("online", knock);
