// A tree of turns, as a flat list that can be stored as it is. A node's `id` is its place in the
// list, and the first of its `children` continues its line. Beside `{seat, move, san}` it may have
// whatever a record's turn has.

export const ROOT = 0;

export const newTree = () => [{ id: ROOT, parent: null, children: [] }];

/** Adds the turn after a node, as its last choice. */
export function add(nodes, parent, turn) {
  const node = { ...turn, id: nodes.length, parent, children: [] };
  nodes.push(node);
  nodes[parent].children.push(node.id);
  return node;
}

/** The node for this turn after another, which is added unless it is there. */
export function reach(nodes, parent, turn) {
  const same = ({ seat, move }) => seat === turn.seat && move === turn.move;
  return childrenOf(nodes, nodes[parent]).find(same) ?? add(nodes, parent, turn);
}

/** The last node of these turns, played from the start. */
export const reachAll = (nodes, turns) =>
  turns.reduce((node, turn) => reach(nodes, node.id, turn), nodes[ROOT]);

export const childrenOf = (nodes, { children }) => children.map((id) => nodes[id]);

/** Takes the node, with all that follows it, out of its parent's choices. */
export function detach(nodes, { id, parent }) {
  nodes[parent].children = nodes[parent].children.filter((each) => each !== id);
}

/** Makes the node its parent's first choice, even if it was detached. */
export function prefer(nodes, node) {
  detach(nodes, node);
  nodes[node.parent].children.unshift(node.id);
}

/** The turns that lead to a node, ending with its own. */
export function pathTo(nodes, id) {
  const path = [];
  for (let node = nodes[id]; node.parent !== null; node = nodes[node.parent]) path.push(node);
  return path.reverse();
}

/** The turns that lead to a node, and those that continue its line. */
export function lineThrough(nodes, id) {
  const line = pathTo(nodes, id);
  for (let node = nodes[id]; node.children.length;) line.push((node = nodes[node.children[0]]));
  return line;
}

/** The turn at which the way to a node last left a line, if it is not on the main one. */
export const forkOf = (nodes, id) =>
  pathTo(nodes, id).findLast((node) => nodes[node.parent].children[0] !== node.id);

/** Whether there is such a node, with nothing on the way to it detached. */
export const isAttached = (nodes, id) =>
  id in nodes && pathTo(nodes, id).every((node) => nodes[node.parent].children.includes(node.id));
