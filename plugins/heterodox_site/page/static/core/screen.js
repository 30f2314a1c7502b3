// What a screen is given: its address, a queue for actions, feeds, and a place for what is entered.

import { get, withQuery } from "./api.js";
import { Feed } from "./feed.js";
import { me } from "./session.js";
import { redraw } from "./view.js";

export class Screen {
  #leaving = new AbortController();
  #queue = Promise.resolve();

  /** `id` is the part of the address after the screen's name, and `query` its parameters. */
  constructor(id, query) {
    Object.assign(this, { id, query, signal: this.#leaving.signal, owner: me()?.id ?? "" });
  }

  leave() {
    this.#leaving.abort();
  }

  /**
   * Runs the task after all that were asked for before it, so that quick presses are neither lost
   * nor reordered. A task must not wait for another `act`.
   */
  act(task) {
    const done = this.#queue.then(() => (this.signal.aborted ? undefined : task()));
    this.#queue = done.catch(() => {}).then(redraw);
    return done;
  }

  /** A `Feed` that has its first value. `source` is a path to GET, or `read(previous)`. */
  async follow(source, settings) {
    const read = typeof source === "string" ? () => get(source) : source;
    const feed = new Feed(read, this.signal, settings);
    await feed.refresh();
    return feed;
  }

  /**
   * A feed of `{items, next}` for a paged list. `more()` adds a page, which updates then keep.
   * `path` may be a function, for a list that depends on what is entered.
   */
  async followList(path, key, settings) {
    let pages = 1;
    async function read() {
      const list = { items: [], next: null };
      const first = typeof path === "function" ? path() : path;
      for (let count = 0; !count || (list.next && count < pages); count++) {
        const page = await get(withQuery(first, { after: list.next }));
        list.items.push(...page[key]);
        list.next = page.next;
      }
      return list;
    }
    const feed = await this.follow(read, settings);
    return Object.assign(feed, { more: () => (pages++, feed.refresh()) });
  }

  /**
   * An object for what the person is entering, which outlives a reload and a visit elsewhere. It is
   * the signed-in player's own, unless it is `lasting`: then it is the browser's, for good.
   */
  kept(name, initial, { lasting = false } = {}) {
    const storage = lasting ? localStorage : sessionStorage;
    const keyOf = (owner) => `heterodox.${owner}.${name}`;
    const key = keyOf(lasting ? "" : this.owner);
    const blank = JSON.stringify(initial);
    // What a visitor entered before signing in is still theirs.
    const stored = storage.getItem(key) ?? storage.getItem(keyOf(""));
    const entry = { ...initial, ...JSON.parse(stored) };
    let saved = JSON.stringify(entry);
    function save() {
      const text = JSON.stringify(entry);
      if (text === saved) return;
      saved = text;
      storage.removeItem(keyOf(""));
      if (text === blank) storage.removeItem(key);
      else storage.setItem(key, text);
    }
    addEventListener("redrawn", save, { signal: this.signal });
    this.signal.addEventListener("abort", save);
    return entry;
  }

  /** Rewrites the address to say what is shown, without leaving the screen or adding to Back. */
  setAddress(fragment) {
    if (!this.signal.aborted) history.replaceState(history.state, "", fragment);
  }

  /** Makes Back lead to this address. */
  leaveTrail(fragment) {
    const { hash } = location;
    this.setAddress(fragment);
    if (!this.signal.aborted) history.pushState(null, "", hash);
  }

  /** Leaves for another screen, unless the person has already left this one. */
  go(fragment) {
    if (!this.signal.aborted) location.hash = fragment;
  }
}
