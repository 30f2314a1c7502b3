// Requests to the analysis board, which keeps nothing: each says where it starts from.

import { post } from "../core/api.js";

const PARTS = ["state", "position", "status", "last", "render", "draft", "turns"];

/** The answer, with the `seat` that its draft is for. */
export async function play(game, body) {
  const answer = await post(`games/${game}/play?picture=true`, { parts: PARTS, ...body });
  const { to_move } = answer.status;
  const finished = body.finish && answer.turns.length > 0;
  return { ...answer, seat: !finished && to_move.includes(body.seat) ? body.seat : to_move[0] };
}

/**
 * Plays as many of the moves, each `{text, seat}`, as can be played. Resolves to the last answer,
 * with all of the `turns` and any `refusal`. A list that is refused is tried in halves, which both
 * finds a bad move and gets a long game within the work that one request may do.
 */
export async function replay(game, from, moves, view) {
  try {
    const seat = moves.length === 1 ? moves[0].seat : undefined;
    return await play(game, { ...from, ...view, seat, moves: moves.map(({ text }) => text) });
  } catch (refusal) {
    if (refusal.status !== 422 || !moves.length) throw refusal;
    if (moves.length === 1) return { ...(await replay(game, from, [], view)), refusal };
  }
  const half = Math.ceil(moves.length / 2);
  const first = await replay(game, from, moves.slice(0, half), view);
  if (first.refusal) return first;
  const rest = await replay(game, { state: first.state }, moves.slice(half), view);
  return { ...rest, turns: [...first.turns, ...rest.turns] };
}

/** A turn's `move` or `san`, so written that it cannot be read as another seat's. */
export const spelt = (info, turn, form = "move") =>
  (info.simultaneous ? `${turn.seat}:` : "") + turn[form];
