// The server's part of the screen: the match as it stands, its past, and the requests that change it.

import { createDisplay } from "../board/display.js";
import { setUpsOf } from "../board/move-list.js";
import { api, get, withQuery } from "../core/api.js";
import { describe, partnersOf } from "../games/info.js";
import { followHistory } from "./history.js";

/** A match outlasts its game's place in the catalogue. */
async function infoOf({ game, options, players }) {
  const blank = { id: game, name: game, seat_names: [], teams: [], displays: [], hidden: true };
  const info = await describe(game, options).catch((error) => {
    if (![404, 422, 500].includes(error.status)) throw error;
    return { ...blank, lost: true };
  });
  return { ...info, seats: players.length };
}

export async function openMatch(screen) {
  const path = `matches/${encodeURIComponent(screen.id)}`;
  const listeners = [];
  let display;
  const drawn = (tail, query) =>
    withQuery(path + tail, { picture: true, display: display?.chosen(), ...query });
  const feed = await screen.follow(() => get(drawn("")), {
    live: { changed: "match", match: screen.id },
    onChange: (now, before) => listeners.forEach((listener) => listener(now, before)),
  });
  const [info, history] = await Promise.all([
    infoOf(feed.value),
    followHistory(screen, path, feed),
  ]);
  listeners.push(history.catchUp);
  display = createDisplay(screen, info, () => feed.refresh());
  const [start] = await Promise.all([
    info.hidden && get(`${path}?ply=0&parts=status`),
    display.chosen() && feed.refresh(),
  ]);

  /** A request that is repeated gets its first answer, which the match may have left behind. */
  const change = (method, action, body) =>
    feed.change(async (known) => {
      const answer = await api(method, drawn(`/${action}`), body);
      return answer.updated < known.updated ? known : answer;
    });

  return {
    path,
    info,
    display,
    history,
    /** How many turns open the game as secret set-ups. */
    setUps: start ? setUpsOf(info, start.status) : 0,
    get now() {
      return feed.value;
    },
    /** The match with its board as it was after that many turns. */
    at: (ply) => get(drawn("", { ply })),
    refresh: () => feed.refresh(),
    onChange: (listener) => listeners.push(listener),
    /** For use within `screen.act`. */
    change,
    act: (...request) => screen.act(() => change(...request)),
    kept: (name, ...rest) => screen.kept(`match.${screen.id}.${name}`, ...rest),
    name: (seat) => feed.value.players[seat].name,
    /** The seats that win and lose with this one. */
    partners: (seat) => partnersOf(info, seat),
  };
}

/** The seats that are still in the game. */
export const playing = ({ players, status }) =>
  status.outcome ? [] : [...players.keys()].filter((seat) => !status.out.includes(seat));

/** Whether the viewer has a seat in a game that is going on. */
export const takesPart = (now) => !now.paused && playing(now).includes(now.seat);

export const isMyMove = (now) => takesPart(now) && now.status.to_move.includes(now.seat);
