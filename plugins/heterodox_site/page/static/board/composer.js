// Builds a turn from clicks or typing, step by step. The server says what each click means.

import { explain } from "../core/failures.js";
import { h } from "../core/view.js";
import { button } from "../core/widgets.js";
import { sentence, t } from "../core/words.js";
import { createBoard } from "./board.js";
import { samePlace } from "./picture.js";

const MOST_HINTS = 200;
/** A turn of more steps than this is too much work to lose by one key. */
const MOST_CANCELLED = 3;
const NO_DRAFT = { text: "", submittable: false, message: "", next: [] };

/** What is being entered: the draft's text, that text after each whole step, and what is typed. */
export const BLANK_ENTRY = { turn: null, text: "", steps: [], typed: null };

/**
 * `entry` starts as `BLANK_ENTRY`, and may be one that the screen keeps. A turn has:
 *
 * - `key`: what is entered lasts until a turn with another key is offered
 * - `compose(text, click, ending)`: resolves to `{draft, picture}`. If `ending`, it may instead play
 *   a turn to which nothing can be added, and resolve to null
 * - `send(text)`, and the `label` of the button that calls it
 * - `confirm()`: whether a turn to which nothing can be added still waits for that button
 * - `note`, which stands before the prompt, and `secret`, if its steps may be a hidden set-up
 */
export function createComposer(screen, entry = { ...BLANK_ENTRY }) {
  const board = createBoard((from, to) => choose(() => (to ? drag(from, to) : click(from))));
  let turn, picture, note, refusal;
  let draft = NO_DRAFT;
  /** The steps that may follow the last whole one, whatever is selected now. */
  let openings = [];
  let waiting = 0;
  /** Whether the field had the focus when it last went away, so that the next turn can be typed. */
  let typist = false;

  const settled = () => entry.steps.at(-1) ?? "";

  /** Queues an action, which takes the place of whatever is typed. */
  function choose(action) {
    if (turn) entry.typed = null;
    waiting++;
    screen.act(async () => {
      try {
        if (turn) await action();
      } catch (error) {
        refusal = explain(error);
      }
      waiting--;
    });
  }

  const click = (at) => advance(entry.text, at);

  async function drag(from, to) {
    const step = openings.find(
      ({ clicks }) => clicks.length === 2 && samePlace(clicks[0], from) && samePlace(clicks[1], to),
    );
    if (step) return advance(step.text);
    await advance(settled(), from);
    return click(to);
  }

  /** Resolves to whether the answer is shown. */
  async function compose(text, at, ending = false) {
    const { key } = turn;
    const answer = await turn.compose(text, at, ending);
    if (!answer || key !== turn?.key) return false;
    const reached = answer.draft;
    const listed = [...draft.next, ...openings].some((step) => step.text === reached.text);
    refusal = undefined;
    take(answer, !at || listed || reached.submittable);
    return true;
  }

  function take(answer, whole) {
    ({ draft, picture } = answer);
    const { text } = draft;
    const earlier = entry.steps.filter((step) => text.startsWith(step));
    const reached = earlier.at(-1)?.length ?? 0;
    const added = whole ? stepsOf(text).filter(({ length }) => length > reached) : [];
    Object.assign(entry, { text, steps: [...earlier, ...added] });
    if (text === settled()) openings = draft.next;
  }

  async function advance(text, at) {
    const ending = !turn.confirm?.();
    if (!(await compose(text, at, ending).catch(tryAgain)) || draft.code || !ending) return;
    if (draft.submittable && draft.text && !draft.next.length) await submit();
  }

  const submit = () => turn.send(entry.text).catch(tryAgain);

  /** In a game with secrets a move may be refused, and the player must try another. */
  async function tryAgain(error) {
    const single = entry.steps.length < (draft.submittable ? 2 : 1);
    if (error.code === "illegal_move" && entry.text && single) await compose("");
    throw error;
  }

  async function enter(typed) {
    try {
      await advance(typed.trim());
    } catch (error) {
      entry.typed ??= typed;
      throw error;
    }
  }

  const typing = () => entry.typed !== null && entry.typed.trim() !== entry.text;

  /** A second press of the button finds the draft gone, and does nothing. */
  function onsubmit(event) {
    event.preventDefault();
    const { turn: key, typed } = entry;
    if (typing()) choose(() => enter(typed));
    else choose(() => key === turn.key && draft.submittable && submit());
  }

  /** The text that Cancel leaves. A long turn or a set-up loses only what is selected or typed. */
  function cancelled() {
    const { length } = entry.steps;
    const single = length === 1 && draft.submittable;
    return length > MOST_CANCELLED || (turn.secret && !single) ? settled() : "";
  }

  const cancel = () => choose(() => compose(cancelled()));

  /** Goes further back if the game does not know a step that was read from typed text. */
  async function undoStep() {
    const { key } = turn;
    const earlier = entry.steps.filter((step) => step !== entry.text);
    const answer = await standingDraft(turn, [...earlier.toReversed(), ""]);
    if (!answer || key !== turn?.key) return;
    refusal = undefined;
    take(answer, false);
  }

  function controls() {
    const several = entry.steps.length > (draft.submittable ? 1 : 0);
    const field = h("input", {
      value: entry.typed ?? entry.text,
      oninput: ({ target }) => (entry.typed = target.value),
      mounted: (element) => typist && document.activeElement === document.body && element.focus(),
      ariaLabel: t("board.move"),
      placeholder: t("board.type_a_move"),
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: false,
    });
    return h(
      "form.row.sending",
      { onsubmit, className: draft.submittable && "ready" },
      field,
      h(
        "button.primary",
        { disabled: !typing() && !draft.submittable && !waiting },
        typing() && turn.confirm?.() ? t("board.preview") : turn.label,
      ),
      several && button(t("board.undo_step"), () => choose(undoStep)),
      button(t("common.cancel"), cancel, { disabled: !typing() && entry.text === cancelled() }),
    );
  }

  function hints() {
    const hint = ({ label, text }) => button(label, () => choose(() => advance(text)));
    const count = draft.next.length - MOST_HINTS;
    return h(
      "details",
      h("summary.muted", t("board.what_can_be_played")),
      h(
        "div.row.hints",
        draft.next.slice(0, MOST_HINTS).map(hint),
        count > 0 && t("board.and_more", { count }),
      ),
    );
  }

  function message() {
    if (!turn) return note;
    const prompt = refusal ? h("span.bad", refusal) : sentence(draft.message);
    return [turn.note && h("b", `${turn.note} `), prompt];
  }

  return {
    /** `tools` are buttons to stand below the board. */
    view: (tools) =>
      h(
        "div.composer.stack",
        { onkeydown: ({ key }) => key === "Escape" && cancel() },
        board.view(picture, { ...(turn && { steps: draft.next, openings }), tools }),
        h("p.message", { role: "status" }, message()),
        turn && [controls(), hints()],
      ),

    /**
     * Offers a turn. Call it within `screen.act`, and again whenever the position or the view of it
     * changes. `answer` is the server's for an empty draft, if it is at hand.
     */
    async offer(next, answer) {
      const continued = next.key === entry.turn && entry.text;
      const standing =
        continued && (await standingDraft(next, [entry.text, ...entry.steps.toReversed()]));
      const shown = standing || answer || (await next.compose(""));
      if (next.key !== entry.turn) {
        Object.assign(entry, { turn: next.key, steps: [] });
        refusal = undefined;
      }
      turn = next;
      openings = [];
      take(shown, false);
    },

    /** Shows a picture on which nothing can be played. What is entered waits for its turn. */
    watch(shown, text) {
      if (turn) typist = document.activeElement.matches(".sending input");
      [turn, picture, note] = [undefined, shown, text];
    },

    /** Whether something is entered for the turn on offer. */
    begun: () => Boolean(turn && entry.text),
    /** Takes back the selection, or else the last step. Call it within `screen.act`. */
    undoStep,
  };
}

/** The text after each of its steps, which commas part. Several can be typed at once. */
const stepsOf = (text) => [
  ...[...text.matchAll(/,/g)].map(({ index }) => text.slice(0, index)),
  text,
];

/** The answer for the first of these texts that the game still accepts. */
async function standingDraft(turn, texts) {
  for (const text of new Set(texts)) {
    try {
      return await turn.compose(text);
    } catch (error) {
      if (error.status !== 422) throw error;
    }
  }
  return undefined;
}
