// Builds a turn from clicks or typing, step by step. The server says what each click means.

import { createBoard } from "./board.js";
import { button, fill, h, sentence } from "./dom.js";

const MOST_HINTS = 200;

/** The page has a Cancel of its own, which stays in one place. */
function withoutCancel({ areas = [], ...render }) {
  const kept = (area) =>
    area.buttons
      ? { ...area, buttons: area.buttons.filter(({ value }) => value !== "cancel") }
      : area;
  return { ...render, areas: areas.map(kept) };
}

/**
 * A turn is `{compose(text, click) -> {draft, render}, send(text), label, note, confirm()}`. Unless
 * it is to be confirmed, it is sent as soon as nothing can be added to it.
 */
export function createComposer() {
  let turn, draft;
  let queue = Promise.resolve();
  let waiting = 0;

  const board = createBoard((click) => act(() => advance(draft.text, click)));
  const message = h("p.message", { role: "status" });
  const input = h("input", {
    ariaLabel: "Move",
    placeholder: "Type a move",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: false,
    oninput: updateButtons,
  });
  const send = h("button.primary");
  const cancel = button("Cancel", () => act(() => advance("")));
  const hints = h("div.row.hints");
  const controls = h(
    "div.stack",
    h("form.row", { onsubmit }, input, send, cancel),
    h("details", h("summary.muted", "What can be played"), hints),
  );
  const node = h("div.composer.stack", { onkeydown }, board.node, message, controls);

  /** Actions run one after another, so that quick clicks are neither lost nor reordered. */
  function act(action) {
    node.ariaBusy = ++waiting > 0;
    queue = queue
      .then(() => turn && action())
      .catch((error) => fill(message, h("span.bad", sentence(error.message))))
      .finally(() => (node.ariaBusy = --waiting > 0));
  }

  async function advance(text, click) {
    const asked = turn;
    const answer = await asked.compose(text, click);
    if (asked !== turn) return;
    const complete = answer.draft.submittable && answer.draft.text && !answer.draft.next.length;
    if (complete && !turn.confirm?.()) await submit(answer.draft.text);
    else await display(answer);
  }

  async function submit(text) {
    try {
      await turn.send(text);
    } catch (error) {
      // In a game with secrets a whole turn may be refused, and the player must begin another.
      if (error.code === "illegal_move") await advance("");
      throw error;
    }
  }

  async function display(answer) {
    draft = answer.draft;
    await board.show(
      withoutCancel(answer.render),
      draft.next.map((step) => step.clicks[0]),
    );
    input.value = draft.text;
    fill(message, turn?.note && h("b", `${turn.note} `), sentence(draft.message));
    const hint = (step) => button(step.label, () => act(() => advance(step.text)));
    const browsing = hints.contains(document.activeElement);
    fill(hints, draft.next.slice(0, MOST_HINTS).map(hint));
    if (draft.next.length > MOST_HINTS) hints.append(`and ${draft.next.length - MOST_HINTS} more`);
    updateButtons();
    if (draft.submittable && !draft.next.length) send.scrollIntoView({ block: "nearest" });
    if (browsing) (hints.firstElementChild ?? send).focus();
  }

  function updateButtons() {
    const typed = input.value.trim() !== draft.text;
    send.textContent = typed && turn.confirm?.() ? "Preview" : turn.label;
    send.disabled = !typed && !draft.submittable;
    cancel.disabled = !typed && !draft.text;
  }

  function onsubmit(event) {
    event.preventDefault();
    const text = input.value.trim();
    act(() => (text === draft.text && draft.submittable ? submit(text) : advance(text)));
  }

  function onkeydown(event) {
    if (event.key === "Escape") act(() => advance(""));
  }

  return {
    node,
    /** The draft so far. */
    text: () => (turn ? draft.text : ""),
    /** Offers a turn, given the server's answer for its draft. */
    async offer(next, answer) {
      turn = next;
      await display(answer);
      controls.hidden = !turn;
    },
    /** Shows a position in which nothing can be played. */
    async watch(render, note = "") {
      turn = null;
      await board.show(render);
      controls.hidden = true;
      fill(message, note);
    },
  };
}
