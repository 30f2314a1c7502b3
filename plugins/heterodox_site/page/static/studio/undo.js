// Undo and Redo, one step at a time: a step of the turn in hand, or else the end of the line.

import { h } from "../core/view.js";
import { t } from "../core/words.js";
import { turnKey } from "./drafts.js";
import { detach, prefer } from "./tree.js";

const lastStep = ({ steps }) => steps.at(-1) ?? "";

/**
 * Each of `entry.undone` has the position `at` which it happened, the `seat`, and the last step that
 * it `left`. It has either the `draft` as it was, or the `id` of the turn that went.
 */
async function undo(table) {
  const { entry, drafts, composer } = table;
  const last = table.line.at(-1);
  if (composer.begun()) {
    const key = entry.composing.turn;
    const before = { at: entry.current, seat: table.answer.seat, draft: drafts.get(key) };
    await composer.undoStep();
    entry.undone.push({ ...before, left: lastStep(drafts.get(key)) });
  } else if (last) {
    const { id, parent, seat, steps = [] } = last;
    const left = lastStep({ steps });
    detach(entry.nodes, last);
    drafts.set(turnKey(parent, seat), { text: left, steps });
    entry.undone.push({ at: parent, seat, id, left });
    Object.assign(entry, { current: parent, mover: seat });
    await table.show();
  }
}

/** What was undone last, unless another step has been taken in its place. */
function redoable({ entry, drafts }) {
  const last = entry.undone.at(-1);
  return last && lastStep(drafts.get(turnKey(last.at, last.seat))) === last.left;
}

async function redo(table) {
  const { entry, drafts } = table;
  if (!redoable(table)) return;
  const { at, seat, id, draft } = entry.undone.pop();
  drafts.set(turnKey(at, seat), draft);
  if (id) prefer(entry.nodes, entry.nodes[id]);
  Object.assign(entry, id ? { current: id, mover: null } : { current: at, mover: seat });
  await table.show();
}

/** Unlike most buttons, these count a press that comes while the last is under way. */
export function undoButtons(screen, table) {
  const control = (label, action, enabled) => {
    const onclick = () => screen.act(() => action(table));
    return h("button", { type: "button", onclick, disabled: !enabled }, label);
  };
  return [
    control(t("studio.undo"), undo, table.composer.begun() || table.line.length > 0),
    control(t("studio.redo"), redo, redoable(table)),
  ];
}
