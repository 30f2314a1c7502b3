// A game's guide, fetched when it is first shown and then kept.

import { post } from "../core/api.js";
import { explain } from "../core/failures.js";
import { redraw } from "../core/view.js";

/** An editor makes a new game with each change. */
const KEPT = 8;
/** As many as one answer has diagrams for. */
const DRAWN_AT_ONCE = 12;
const guides = new Map();

class Guide {
  /** The answer, once it has come, and why the latest request failed. */
  value;
  failure;
  #asking = false;

  constructor(game, body) {
    this.ask = (pieces) => post(`games/${game}/guide?picture=true`, { ...body, pieces });
  }

  /** Fetches it, unless that is done, under way or has failed. */
  open() {
    if (!this.value && !this.failure) this.more();
  }

  /** Fetches it or, once it is there, the next diagrams that it lacks from this piece on. */
  async more(piece) {
    if (this.#asking) return;
    [this.#asking, this.failure] = [true, undefined];
    try {
      if (this.value) await this.#draw(piece);
      else this.value = await this.ask();
    } catch (error) {
      this.failure = explain(error);
    }
    this.#asking = false;
    redraw();
  }

  async #draw(first) {
    const undrawn = this.value.pieces.filter(({ diagrams }) => !diagrams);
    const wanted = undrawn.slice(Math.max(undrawn.indexOf(first), 0)).slice(0, DRAWN_AT_ONCE);
    const { pieces } = await this.ask(wanted.map(({ letter }) => letter));
    wanted.forEach((piece, index) => Object.assign(piece, pieces[index]));
  }
}

/** `body` has the `options`, and perhaps a `seat` and a `display`. */
export function guideTo(game, body) {
  const name = JSON.stringify([game, body]);
  const guide = guides.get(name) ?? new Guide(game, body);
  guides.delete(name);
  guides.set(name, guide);
  if (guides.size > KEPT) guides.delete(guides.keys().next().value);
  return guide;
}

addEventListener("reconnect", () => {
  for (const guide of guides.values()) guide.failure = undefined;
  redraw();
});
