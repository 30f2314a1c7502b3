// The server's part of a screen's state: one value, kept up to date, that never goes back in time.

import { listening } from "./live.js";
import { redraw } from "./view.js";

const TICK_MS = 250;
const QUICKEST_POLL_MS = 1000;
const SLOWEST_POLL_MS = 15_000;
/** A socket's message can be lost. */
const SPARE_POLL_MS = 20_000;
const CALM_SPARE_POLL_MS = 120_000;

export class Feed {
  value;
  #read;
  #signal;
  #onChange;
  #looking;
  #wanted = false;
  #changes = 0;
  #changing = Promise.resolve();
  #lookedAt = Date.now();
  #changedAt = Date.now();

  /**
   * `read(previous)` fetches the value. `live` is the socket's message that announces every change
   * to it, such as `{changed: "chat", match}`, or a test for such messages; without one it is
   * polled. A `calm` feed is polled seldom. `onChange(value, previous)` runs before the page is
   * drawn with a new value.
   */
  constructor(read, signal, { live, calm = false, onChange = () => {} } = {}) {
    [this.#read, this.#signal, this.#onChange] = [read, signal, onChange];
    // A look that fails is made again; the person's own actions report what is wrong.
    const look = () => this.refresh().catch(() => {});
    const concerns = (message) =>
      message.changed === "anything" ||
      (typeof live === "function"
        ? live(message)
        : Object.entries(live ?? {}).every(([name, value]) => message[name] === value));
    addEventListener("live", ({ detail }) => concerns(detail) && look(), { signal });
    addEventListener("reconnect", look, { signal });
    document.addEventListener("visibilitychange", () => document.hidden || look(), { signal });
    const timer = setInterval(() => this.#isDue(live, calm) && look(), TICK_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  /** Polls come each second after a change, then less and less often. */
  #isDue(live, calm) {
    const quiet = Math.min(QUICKEST_POLL_MS + (Date.now() - this.#changedAt) / 60, SLOWEST_POLL_MS);
    const [told, untold] = calm ? [CALM_SPARE_POLL_MS, SLOWEST_POLL_MS] : [SPARE_POLL_MS, quiet];
    const pause = live && listening() ? told : untold;
    return !document.hidden && !this.#looking && Date.now() - this.#lookedAt > pause;
  }

  /** Resolves once the value is at least as new as the call. */
  refresh() {
    this.#wanted = true;
    return (this.#looking ??= this.#look());
  }

  /** Resolves once no look is under way. */
  async settled() {
    await this.#looking?.catch(() => {});
  }

  async #look() {
    try {
      do {
        const changes = this.#changes;
        await this.#changing;
        this.#wanted = false;
        const value = await this.#read(this.value);
        if (changes === this.#changes) this.#take(value);
        else this.#wanted = true;
      } while (this.#wanted && !this.#signal.aborted);
    } finally {
      [this.#looking, this.#lookedAt] = [undefined, Date.now()];
    }
  }

  /**
   * `request(value)` changes the thing on the server, and resolves to its new value. Any look that
   * overlaps it is dropped. After a refusal the value is read again, since it may have been stale.
   */
  async change(request) {
    this.#changes++;
    const done = this.#changing.then(async () => this.#take(await request(this.value)));
    this.#changing = done.catch(() => {});
    try {
      await done;
    } catch (error) {
      if (error.status) await this.refresh().catch(() => {});
      throw error;
    }
  }

  #take(value) {
    const previous = this.value;
    if (this.#signal.aborted || JSON.stringify(value) === JSON.stringify(previous)) return;
    [this.value, this.#changedAt] = [value, Date.now()];
    this.#onChange(value, previous);
    redraw();
  }
}
