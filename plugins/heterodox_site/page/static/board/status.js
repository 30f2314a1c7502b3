// How a game stands, in words. `name(seat)` says what to call a seat.

import { h } from "../core/view.js";
import { list, ordinal, sentence, t } from "../core/words.js";

/** The seats that share each place, best first. */
function places(ranks) {
  const seats = [...ranks.keys()];
  const distinct = [...new Set(ranks)].sort((a, b) => a - b);
  return distinct.map((rank) => seats.filter((seat) => ranks[seat] === rank));
}

const isOneSide = (seats, teams) =>
  seats.length === 1 || teams.some((team) => seats.every((seat) => team.includes(seat)));

/** Who won, without the reason. `teams` are those of the game's info. */
export function verdict({ ranks, result }, name, teams = []) {
  if (result === "*") return t("outcome.void");
  const [first, ...rest] = places(ranks);
  if (!rest.length && ranks.length > 1) return t("outcome.draw");
  const names = list(first.map(name));
  return isOneSide(first, teams)
    ? t("outcome.won", { names, count: first.length })
    : t("outcome.shared_draw", { names });
}

export function outcomeText(outcome, name, teams) {
  const { reason, result } = outcome;
  const values = { verdict: verdict(outcome, name, teams), reason, result };
  return t(result === "*" ? "outcome.without_score" : "outcome.with_score", values);
}

/** Every place, where there are more than two sides. */
export function placings({ ranks, result }, name, teams = []) {
  if (result === "*" || (teams.length || ranks.length) < 3) return null;
  const row = (seats) =>
    h("li", t("outcome.place", { place: ordinal(ranks[seats[0]]), names: list(seats.map(name)) }));
  return h("ul.placings", { ariaLabel: t("outcome.placings") }, places(ranks).map(row));
}

/** `headline` replaces the line that says whose move it is. */
export function statusView({ status, last }, name, { teams, headline } = {}) {
  const { outcome, to_move, lines } = status;
  const moving = () => headline ?? t("outcome.to_move", { names: list(to_move.map(name)) });
  return [
    h("p.headline", { role: "status" }, outcome ? outcomeText(outcome, name, teams) : moving()),
    outcome && placings(outcome, name, teams),
    gameFacts(lines, last?.announcements),
  ];
}

/** The game's own lines, and whatever was announced that they do not repeat. */
export function gameFacts(lines, announced = []) {
  const told = (text) => lines.some((line) => line.text.toLowerCase().includes(text.toLowerCase()));
  const announcements = announced.filter((text) => !told(text));
  return [
    h("p", announcements.map(sentence).join(". ")),
    h(
      "dl.facts",
      lines.map(({ label, text }) => [h("dt", label), h("dd", text)]),
    ),
  ];
}
