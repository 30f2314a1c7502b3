// Addresses that hold a game's start and moves: `m` for each move, `options`, `position` and `seed`.

import { Refusal } from "../core/api.js";

export const newSeed = () => String(crypto.getRandomValues(new Uint32Array(1))[0]);

function queryOf({ game, options = {}, position, seed, moves = [] }) {
  const query = new URLSearchParams(game ? { game } : {});
  for (const move of moves) query.append("m", move);
  if (Object.keys(options).length) query.set("options", JSON.stringify(options));
  if (position) query.set("position", position);
  if (seed) query.set("seed", seed);
  return query;
}

export const playgroundLink = (game, line) => `#/games/${game}?${queryOf(line)}`;
export const analysisLink = (game, line) => `#/analysis?${queryOf({ ...line, game })}`;
export const solverLink = (game, line) => `#/solver?${queryOf({ ...line, game })}`;
export const editorLink = (definition) => `#/editor?${new URLSearchParams({ definition })}`;

/** The `{options, position, seed}` that an address asks for. */
export function startIn(query) {
  const [position, seed] = [query.get("position"), query.get("seed") ?? newSeed()];
  try {
    return { options: JSON.parse(query.get("options")) ?? {}, position, seed };
  } catch {
    throw new Refusal({ code: "unreadable_link" });
  }
}
