// A knockout's bracket, with the rounds that are still to come.

import { h } from "../core/view.js";
import { number, t } from "../core/words.js";
import { tiesOf } from "./pairings.js";
import { score } from "./standings.js";
import { entrantLink } from "./terms.js";

const LAST_ROUNDS = ["tournament.final", "tournament.semi_finals", "tournament.quarter_finals"];

export function bracket(tournament) {
  const { rounds, standings, state } = tournament;
  const count = Math.ceil(Math.log2(standings.length));
  const drawn = rounds.map((_, index) => tiesOf(tournament, index));

  /** The seeds who went on from a round. */
  function through(index) {
    if (drawn[index + 1]) return drawn[index + 1].flatMap(([{ seeds }]) => seeds);
    return state === "finished" ? [standings[0].seed] : [];
  }

  function column(_, index) {
    const name = LAST_ROUNDS[count - 1 - index];
    const ties = drawn[index] ?? Array(2 ** (count - 1 - index)).fill([]);
    const winners = through(index);
    return h(
      "section",
      h("h2", name ? t(name) : t("tournament.round", { number: index + 1 })),
      h(
        "ol",
        ties.map((games) => h("li.panel", tie(games, winners))),
      ),
    );
  }

  const region = { role: "region", ariaLabel: t("tournament.bracket"), tabIndex: 0 };
  return h("div.bracket", region, Array.from({ length: count }, column));
}

function tie(games, winners) {
  if (!games.length) return h("p.muted", t("tournament.to_be_decided"));
  const [{ seeds, players }] = games;
  const side = (seed, seat) =>
    h(
      "p",
      { className: winners.includes(seed) && "through" },
      h("span.muted", number(seed)),
      h("span.entrant", entrantLink(players[seat])),
      seeds.length === 1
        ? h("span.muted", t("tournament.bye"))
        : games.map((game) => score({ ...game, seat: game.seeds.indexOf(seed) })),
    );
  return seeds.map(side);
}
