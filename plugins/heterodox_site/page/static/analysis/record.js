// Between the page's tree of turns and a record's flat list of lines.

import { add, childrenOf, newTree, ROOT } from "../studio/tree.js";

/** `place(nodes, parent, turn)` gives each turn its node. */
export function treeOf(lines, place = add) {
  const nodes = newTree();
  const placed = [];
  for (const { parent, at, turns } of lines) {
    let id = parent === null ? ROOT : placed[parent][at].parent;
    placed.push(turns.map((turn) => nodes[(id = place(nodes, id, turn).id)]));
  }
  return nodes;
}

const bare = ({ seat, move }) => ({ seat, move });

function turnOf(node) {
  const { forfeit, preface, comments, glyphs } = node;
  return { ...bare(node), forfeit, preface, comments, glyphs };
}

export function linesOf(nodes) {
  const lines = [];

  function addLine(parent, at, turns, choices) {
    const number = lines.push({ parent, at, turns }) - 1;
    const forks = [];
    while (choices.length) {
      // A variation can only replace a move, so one at a forfeit begins with the move before.
      const anchor = choices[0].move ? turns.length : turns.findLastIndex(({ move }) => move);
      const first = anchor < 0 ? (choices.find(({ move }) => move) ?? choices[0]) : choices[0];
      const from = anchor < 0 ? turns.length : anchor;
      const lead = () => turns.slice(from).map((turn) => (turn.move ? bare(turn) : turn));
      for (const other of choices) if (other !== first) forks.push([from, lead(), [other]]);
      turns.push(turnOf(first));
      choices = childrenOf(nodes, first);
    }
    for (const fork of forks) addLine(number, ...fork);
  }

  addLine(null, null, [], childrenOf(nodes, nodes[ROOT]));
  return lines;
}

/** Records go on where a draw could have been claimed. */
export const startOf = ({ options, position, seed }) => ({
  options: { ...options, auto_draw: false },
  position,
  seed,
});
