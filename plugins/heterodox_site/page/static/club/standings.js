// The standings with their tie-breaks, and the cross-table.

import { h } from "../core/view.js";
import { table } from "../core/widgets.js";
import { number, t } from "../core/words.js";
import { allRounds } from "./pairings.js";
import { entrantLink, nameOf, points } from "./terms.js";

const TIE_BREAKS = {
  "round-robin": ["sonneborn_berger", "wins"],
  swiss: ["buchholz", "sonneborn_berger", "wins"],
  manual: ["buchholz", "sonneborn_berger", "wins"],
  knockout: [],
};

const entrant = ({ player, withdrawn }) =>
  h(
    "span.entrant",
    entrantLink(player),
    withdrawn && h("span.muted", " ", t("tournament.withdrawn")),
  );

export function standings({ format, standings: rows }) {
  const breaks = TIE_BREAKS[format];
  const figures =
    format === "knockout" ? ["seed", "played", "wins"] : ["points", "played", ...breaks];
  const headings = ["rank", "player", ...figures].map((name) => t(`tournament.column.${name}`));
  const figure = (row, name) =>
    name === "points" ? h("b", points(row.points)) : number(row[name]);
  const cells = (row) => [
    number(row.rank),
    entrant(row),
    ...figures.map((name) => figure(row, name)),
  ];
  return [
    table(t("tournament.standings"), headings, rows.map(cells)),
    h("p.muted", t(`tournament.tie_breaks.${format === "manual" ? "swiss" : format}`)),
  ];
}

/** By seed: each of that player's pairings, with its `round` and their `seat`. */
function byPlayer(tournament) {
  const own = new Map(tournament.standings.map(({ seed }) => [seed, []]));
  for (const [round, pairings] of allRounds(tournament).entries())
    for (const pairing of pairings)
      pairing.seeds.forEach((seed, seat) => own.get(seed).push({ ...pairing, round, seat }));
  return own;
}

/** What the player scored, as a link to the match if there was one. */
export function score({ match, players, scores, seat }) {
  const text = scores ? points(scores[seat]) : "…";
  if (!match) return h("span.score", text);
  const values = { players: players.map(nameOf).join(" – "), score: text };
  const ariaLabel = t(scores ? "tournament.scored_in" : "tournament.playing_in", values);
  return h("a.score", { href: `#/matches/${match}`, ariaLabel }, text);
}

/** A round robin has a column for each opponent, and the other formats one for each round. */
export function crossTable(tournament) {
  const { format, standings: rows, rounds } = tournament;
  const own = byPlayer(tournament);
  const line = new Map(rows.map(({ seed }, index) => [seed, index + 1]));

  function against(row, { seed }) {
    if (seed === row.seed) return h("span.itself");
    return own
      .get(row.seed)
      .filter(({ seeds }) => seeds.includes(seed))
      .map(score);
  }

  function inRound(row, index) {
    const pairing = own.get(row.seed).find(({ round }) => round === index);
    if (!pairing) return null;
    const others = pairing.seeds.filter((seed) => seed !== row.seed).map((seed) => line.get(seed));
    const whom = others.length
      ? t("tournament.against", { lines: others.join(", ") })
      : t("tournament.bye");
    return [score(pairing), h("span.muted", whom)];
  }

  const everyone = format === "round-robin";
  const columns = everyone
    ? rows.map((_, index) => number(index + 1))
    : rounds.map((_, index) => t("tournament.round", { number: index + 1 }));
  const cells = (row, index) => [
    number(index + 1),
    entrant(row),
    h("b", points(row.points)),
    ...(everyone
      ? rows.map((other) => against(row, other))
      : rounds.map((_, n) => inRound(row, n))),
  ];
  const headings = ["line", "player", "points"].map((name) => t(`tournament.column.${name}`));
  return h(
    "div.cross",
    table(t("tournament.cross_table"), [...headings, ...columns], rows.map(cells)),
  );
}
