// A problem's solutions, as a tree that can be played through.

import { post, Refusal } from "../core/api.js";
import { reach } from "../studio/tree.js";
import { treeOf } from "./record.js";
import { isSeries, stipulationText } from "./stipulation.js";

/** About as many as one request can spell out. */
const MOST_LINES = 100;
const NULL_MOVE = "--";

/** In a series the other side passes, which is shown as part of the move before. */
function place(nodes, parent, turn) {
  if (turn.move === NULL_MOVE) return Object.assign(nodes[parent], { state: turn.state });
  return reach(nodes, parent, { ...turn, solves: true });
}

/** Resolves to the `count` of solutions, the `written` rows, and the `nodes` of the first lines. */
export async function solve(game, start, asked) {
  const { options, position } = start;
  const body = { stipulation: stipulationText(asked), options, position };
  const { solutions, written } = await post(`games/${game}/solve`, body).catch((error) => {
    throw error.code === "too_costly" ? new Refusal({ code: "problem_too_long" }) : error;
  });
  const all = solutions.flatMap((each) => each.variations ?? [each]);
  const passes = isSeries(asked) ? Number(asked.moves) - 1 : 0;
  const turnsOf = (moves) =>
    moves.flatMap((move, index) => [{ move }, ...(index < passes ? [{ move: NULL_MOVE }] : [])]);
  // Only a variation may hold a null move, so each line is one, beside a main line of one move.
  const variations = all
    .slice(0, MOST_LINES)
    .map((moves) => ({ parent: 0, at: 0, turns: turnsOf(moves) }));
  const lines = all.length ? [{ turns: [{ move: all[0][0] }] }, ...variations] : [];
  const { tree } = await post("records", { tree: { game, ...start, lines } });
  return {
    nodes: treeOf(tree.lines, place),
    count: solutions.length,
    cooked: solutions.length > 1 && "key" in solutions[0],
    partial: all.length > MOST_LINES,
    written: written.join("\n"),
  };
}
