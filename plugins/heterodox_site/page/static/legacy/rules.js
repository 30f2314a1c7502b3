// What a game says about itself, which for a player's own variant comes from its definition.

import { get, picture, post } from "./api.js";
import { fold, h } from "./dom.js";

/** A game's info; for a player's own variant, with a diagram of each of its `pieces`. */
export async function describe(game, options) {
  if (game !== "custom" || !options?.definition) return seated(await get(`games/${game}`), options);
  const { info, pieces } = await post("diagrams", { definition: options.definition });
  const drawn = pieces.map(async ({ letter, name, render }) => ({
    letter,
    name,
    svg: await picture(render),
  }));
  return { ...info, pieces: await Promise.all(drawn) };
}

/** The info for the number of seats that the options ask for, where a game has a range. */
export function seated(info, options) {
  const seats = info.players?.includes(options?.players) ? options.players : info.seats;
  return { ...info, seats };
}

export function diagrams({ pieces = [] }) {
  const figure = ({ letter, name, svg }) =>
    h("figure.card", svg, h("figcaption", h("b", letter), ` ${name}`));
  const key = h("p.muted", "A dot marks a move, and red a capture.");
  return pieces.length > 0 && [key, h("div.cards.diagrams", pieces.map(figure))];
}

const withCode = (text) =>
  text.split("`").map((part, index) => (index % 2 ? h("code", part) : part));

export const rulesText = ({ rules, credit }) => [
  rules.split(/\n\s*\n/).map((text) => h("p", withCode(text))),
  h("p.muted", credit),
];

export const rulesPanel = (info, open) =>
  Object.assign(fold("Rules", rulesText(info), diagrams(info)), { open });
