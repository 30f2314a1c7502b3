// What games say about themselves.

import { get, post } from "../core/api.js";
import { h } from "../core/view.js";
import { t } from "../core/words.js";

let catalogue;

export async function games() {
  return (catalogue ??= (await get("games")).games);
}

/** Whether it stands for any variant that a player defines. */
export const isHomeMade = ({ options }) => options.some(({ type }) => type === "document");

/** A game's info as it is with these options. A player's own variant has it from its definition. */
export async function describe(game, options) {
  const info = options?.definition
    ? (await post(`games/${game}/guide`, { options, pieces: [] })).info
    : await get(`games/${game}`);
  return seated(info, options);
}

/** The info for the number of seats that the options ask for, where a game has a range. */
export function seated(info, options) {
  const seats = info.players?.includes(options?.players) ? options.players : info.seats;
  return { ...info, seats };
}

export const seatName = (info, seat) =>
  info.seat_names[seat] ?? t("board.seat", { number: seat + 1 });

/** The seats that win and lose together with this one. */
export const partnersOf = ({ teams }, seat) =>
  teams.find((team) => team.includes(seat))?.filter((each) => each !== seat) ?? [];

export const thumbnail = (game) =>
  h("img", { loading: "lazy", alt: "", src: `v1/games/${game}/board.svg` });
