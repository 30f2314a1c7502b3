// The turns of a match and who has left it, read again only as far as they can have changed.

import { get } from "../core/api.js";

async function readFrom(path, after) {
  const page = await get(`${path}/moves?after=${after}`);
  if (!page.next) return page;
  const rest = await readFrom(path, page.next);
  return { ...rest, moves: [...page.moves, ...rest.moves] };
}

/** Reads on from the last known turn, unless that has been taken back. */
async function readOn(path, known) {
  if (!known.length) return readFrom(path, 0);
  const page = await readFrom(path, known.length - 1);
  if (page.moves[0]?.at !== known.at(-1).at) return readFrom(path, 0);
  return { ...page, moves: [...known.slice(0, -1), ...page.moves] };
}

/** Turns that are made at the same time are sealed for a while, so the last few are read again. */
const settled = (moves, seats) => moves.slice(0, -2 * seats);

/** `match` is the feed of the match itself. */
export async function followHistory(screen, path, match) {
  async function read(known) {
    const { updated, ply, status, paused, players } = match.value;
    const [stamp, phase] = [`${updated} ${ply}`, `${status.outcome?.result} ${paused?.code}`];
    // The end of a game, or of a pause, can show what was hidden.
    if (known?.phase !== phase) return { ...(await readFrom(path, 0)), stamp, phase };
    if (known.stamp === stamp) return known;
    return { ...(await readOn(path, settled(known.moves, players.length))), stamp, phase };
  }
  const feed = await screen.follow(read);

  return {
    // A look that fails is made again by the feed.
    catchUp: () => feed.refresh().catch(() => {}),
    departures: () => feed.value.departures,
    canTakeBack: () => feed.value.can_take_back,
    /** The match names its last turn, which is listed without waiting for the next look. */
    moves() {
      const { ply, last } = match.value;
      const moves = feed.value.moves.slice(0, ply);
      return last && moves.length === ply - 1 ? [...moves, last] : moves;
    },
  };
}
