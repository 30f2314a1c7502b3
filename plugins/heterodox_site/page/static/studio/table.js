// A board at which one visitor plays every side, over a tree of turns that the browser holds.

import { BLANK_ENTRY, createComposer } from "../board/composer.js";
import { createDisplay } from "../board/display.js";
import { setUpsOf } from "../board/move-list.js";
import { t } from "../core/words.js";
import { createDrafts, turnKey } from "./drafts.js";
import { play, replay, spelt } from "./playing.js";
import { lineThrough, newTree, pathTo, prefer, reach, reachAll, ROOT } from "./tree.js";

/** All that a table needs to be opened again. `side` is a seat, "mover" or "all". */
export const blankTable = () => ({
  start: null,
  nodes: newTree(),
  current: ROOT,
  side: null,
  mover: null,
  composing: { ...BLANK_ENTRY },
  drafts: {},
  undone: [],
});

/**
 * The entry says what is wanted, and changes at once; the board follows in the screen's queue.
 * Begin with `load` or `open`, and call them, like `show`, within `screen.act`.
 */
export class Table {
  info;
  /** The server's answer for the position that is shown, and why the one wanted is not, if so. */
  answer;
  failure;
  setUps = 0;
  #screen;
  #settings;
  #states = new Map();
  #displays = new Map();
  #shown;

  /**
   * `onShow()` hears of each position that is shown. With `branching`, a new turn in an earlier
   * position is a variation; without, it takes the place of the later turns.
   */
  constructor(screen, entry, { onShow = () => {}, branching = false } = {}) {
    [this.#screen, this.entry, this.#settings] = [screen, entry, { onShow, branching }];
    this.composer = createComposer(screen, entry.composing);
    this.drafts = createDrafts(entry);
    addEventListener("reconnect", () => this.failure && this.refresh(), { signal: screen.signal });
  }

  /**
   * Sets up `{options, position, seed}` and plays the moves. Resolves to how many were `played`,
   * and to the `refusal` of the next. If the start is refused, nothing changes.
   */
  async load(info, start, texts = []) {
    const moves = texts.map((text) => ({ text }));
    const answer = await replay(info.id, start, moves, this.#view(info));
    const nodes = newTree();
    const turns = answer.turns.map(({ seat, move, san }) => ({ seat, move, san }));
    const current = reachAll(nodes, turns).id;
    await this.open(info, { start, nodes, current }, answer);
    return { played: turns.length, refusal: answer.refusal };
  }

  /** Shows another game, `{start, nodes, current}`, or without one the game that the entry has. */
  async open(info, game, answer) {
    const { start } = game ?? this.entry;
    this.setUps = info.hidden ? setUpsOf(info, (await play(info.id, start)).status) : 0;
    if (game) {
      Object.assign(this.entry, { current: ROOT, mover: null, undone: [] }, game);
      this.drafts.clear();
    }
    this.info = info;
    this.#states.clear();
    await this.show(answer);
  }

  get path() {
    return pathTo(this.entry.nodes, this.entry.current);
  }

  get line() {
    return lineThrough(this.entry.nodes, this.entry.current);
  }

  /** What a link to the end of these turns holds. */
  linkTo(turns) {
    return { ...this.entry.start, moves: turns.map((turn) => spelt(this.info, turn, "san")) };
  }

  get display() {
    return this.#displayOf(this.info);
  }

  #displayOf(info) {
    const key = [info.id, ...info.displays].join();
    if (!this.#displays.has(key))
      this.#displays.set(key, createDisplay(this.#screen, info, this.refresh));
    return this.#displays.get(key);
  }

  /** The entry's `side`, if this game has it, or else the game's usual one. */
  side(info = this.info) {
    const { side } = this.entry;
    const offered = info.hidden ? ["mover", "all"] : ["mover"];
    const valid = Number.isInteger(side) ? side < info.seats : offered.includes(side);
    return valid ? side : info.hidden ? "mover" : 0;
  }

  #view(info = this.info) {
    const side = this.side(info);
    const viewer = Number.isInteger(side) ? side : undefined;
    return { viewer, follow: side === "mover", display: this.#displayOf(info).chosen() };
  }

  /** The seat whose secrets alone are shown, if any. */
  get knower() {
    const { viewer, follow } = this.#view();
    return this.info.hidden ? (follow ? this.answer?.seat : viewer) : undefined;
  }

  go(id) {
    this.entry.current = id;
    this.refresh();
  }

  /** Queues a look at what the entry now wants. Quick presses share one. */
  refresh = () => void this.#screen.act(() => this.#shown !== this.#wanted() && this.show());

  #wanted = () => JSON.stringify([this.entry.current, this.entry.mover, this.#view()]);

  /** `answer` is the server's for the current position, if it is at hand. It never throws. */
  async show(answer) {
    const [{ current }, wanted] = [this.entry, this.#wanted()];
    try {
      answer = await this.#forMover(answer ?? (await this.#fetch(current)));
      this.#states.set(current, answer.state);
      await this.#offer(current, answer);
      [this.answer, this.#shown, this.failure] = [answer, wanted, undefined];
    } catch (error) {
      [this.#shown, this.failure] = [undefined, error];
      this.composer.watch();
    }
    this.#settings.onShow();
  }

  /** Plays on from the last position on the way whose state is known. */
  async #fetch(id) {
    const { nodes, start } = this.entry;
    const stateOf = (node) => this.#states.get(node.id) ?? node.state;
    const way = [nodes[ROOT], ...pathTo(nodes, id)];
    const known = Math.max(way.findLastIndex(stateOf), 0);
    const state = stateOf(way[known]);
    const moves = way.slice(known + 1).map((turn) => ({ ...turn, text: spelt(this.info, turn) }));
    const answer = await replay(this.info.id, state ? { state } : start, moves, this.#view());
    if (answer.refusal) throw answer.refusal;
    return answer;
  }

  /** Where several seats may move, the person chooses; where it has secrets, the one who looks. */
  #forMover(answer) {
    const view = this.#view();
    const seat = (this.info.hidden ? view.viewer : undefined) ?? this.entry.mover;
    if (seat === answer.seat || !answer.status.to_move.includes(seat)) return answer;
    return play(this.info.id, { state: answer.state, seat, ...view });
  }

  async #offer(id, answer) {
    const { state, seat, picture } = answer;
    const [view, key] = [this.#view(), turnKey(id, seat)];
    if (seat === undefined) return this.composer.watch(picture);
    if (this.info.hidden && (view.viewer ?? seat) !== seat)
      return this.composer.watch(picture, t("studio.not_this_side"));

    /** Resolves to null if the request played the turn. `before` is the draft that it was given. */
    const send = async (body, before) => {
      const reply = await play(this.info.id, { state, seat, ...view, ...body });
      if (!reply.turns.length) return reply;
      const earlier = (step) => before.startsWith(step) && (body.click || step !== before);
      await this.#took(id, reply, this.drafts.get(key).steps.filter(earlier));
      return null;
    };
    const turn = {
      key,
      label: t("studio.play"),
      secret: this.info.hidden,
      compose: (draft, click, finish) => send({ draft, click, finish }, draft),
      send: (move) => send({ moves: [move] }, move),
    };
    this.drafts.bringOut(key);
    return this.composer.offer(turn, answer);
  }

  /** `steps` led up to the turn, and let it be undone a step at a time. */
  async #took(parent, answer, steps) {
    const { entry } = this;
    const [{ seat, move, san }] = answer.turns;
    const node = reach(entry.nodes, parent, { seat, move, san });
    if (!this.#settings.branching) prefer(entry.nodes, Object.assign(node, { steps }));
    this.drafts.set(turnKey(parent, seat));
    // Another seat that was free to move may have begun its own turn.
    for (const other of answer.status.to_move) {
      const begun = this.drafts.get(turnKey(parent, other));
      if (begun.text) this.drafts.set(turnKey(node.id, other), begun);
    }
    Object.assign(entry, { current: node.id, mover: null, undone: [] });
    await this.show(node.state ? undefined : answer);
  }
}
