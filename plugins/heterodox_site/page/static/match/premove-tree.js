// The API's tree of premoves, and its lines: lists of steps `{seat, if, then}`.

export const linesOf = (tree) =>
  tree.flatMap(({ next, ...step }) =>
    (next.length ? linesOf(next) : [[]]).map((rest) => [step, ...rest]),
  );

const answersTheSame = (a, b) => a.seat === b.seat && a.if === b.if;

function grafted(tree, [first, ...rest]) {
  if (!first) return tree;
  const same = tree.find((branch) => answersTheSame(branch, first));
  const next = grafted(same?.then === first.then ? same.next : [], rest);
  return [...tree.filter((branch) => branch !== same), { ...first, next }];
}

/** Of two lines that contradict each other, the later stands. */
export const treeOf = (lines) => lines.reduce(grafted, []);

/** Whether the lines give different replies in one position. */
export function contradict([a, ...restOfA], [b, ...restOfB]) {
  if (!a || !b || !answersTheSame(a, b)) return false;
  return a.then !== b.then || contradict(restOfA, restOfB);
}

/** The line that these turns make for the seat, with each spelt by its `form`: `move` or `san`. */
export function lineOf(turns, own, form) {
  const line = [];
  for (const turn of turns) {
    if (turn.seat === own) line.at(-1).then = turn[form];
    else line.push({ seat: turn.seat, if: turn[form], then: null });
  }
  return line;
}
