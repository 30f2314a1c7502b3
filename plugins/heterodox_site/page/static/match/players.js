// The players of a match, with their sides, partners, clocks and changes of rating.

import { get, unlessMissing } from "../core/api.js";
import { h } from "../core/view.js";
import { playerLink } from "../core/widgets.js";
import { list, t } from "../core/words.js";
import { seatName } from "../games/info.js";
import { clockView, onVacation } from "./clocks.js";

/** The API's name for whoever has deleted their account. */
export const hasLeftTheSite = ({ name }) => name === "(anonymous)";

/** A feed of `{before, after}` by seat. They are worked out shortly after a rated match ends. */
export function followRatings(screen, match) {
  async function read(known) {
    const { rated, status } = match.now;
    if (!rated || !status.outcome) return [];
    if (known === null || known?.length) return known;
    return (await get(`${match.path}/ratings`).catch(unlessMissing({ changes: null }))).changes;
  }
  return screen.follow(read);
}

function ratingChange(change) {
  const [before, rating] = [Math.round(change.before), Math.round(change.after)];
  const key = rating < before ? "match.rating_fell" : "match.rating_rose";
  return h("span.rating", t(key, { rating, points: Math.abs(rating - before) }));
}

function notes({ now, info, partners, name }, seat) {
  const names = list(partners(seat).map(name));
  // A player of one of two teams knows who the others are.
  const evident = now.seat !== null && info.teams.length === 2;
  const partner = partners(seat).includes(now.seat)
    ? t("match.your_partner")
    : names && !evident && t("match.partner_of", { names });
  return [
    seatName(info, seat),
    seat === now.seat ? t("match.you") : partner,
    !now.status.outcome && now.status.out.includes(seat) && t("match.out"),
    !now.status.outcome && onVacation(now.clock, seat) && t("match.on_vacation"),
  ].filter(Boolean);
}

export function playerList(match, ratings) {
  const { players, status, clock } = match.now;
  const row = (seat) =>
    h(
      "li",
      { className: status.to_move.includes(seat) && "moving" },
      h("b", hasLeftTheSite(players[seat]) ? t("match.anonymous") : playerLink(match.name(seat))),
      h("span.muted.name", notes(match, seat).join(", ")),
      ratings?.[seat] && ratingChange(ratings[seat]),
      clock && clockView(clock, seat),
    );
  // Partners stand together.
  const seats = new Set([...match.info.teams.flat(), ...players.keys()]);
  return h("ul.players", { ariaLabel: t("match.players") }, [...seats].map(row));
}
