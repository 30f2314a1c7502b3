// The way from a table's position to the solver.

import { h } from "../core/view.js";
import { t } from "../core/words.js";
import { solverLink } from "../studio/links.js";

export const hasProblems = (info) => info.seats === 2 && !info.hidden && !info.chance;

export function solveButton({ info, entry, answer }) {
  if (!hasProblems(info) || answer?.status.to_move.length !== 1) return null;
  const href = solverLink(info.id, { options: entry.start.options, position: answer.position });
  return h("a.button", { href }, t("solver.this_position"));
}
