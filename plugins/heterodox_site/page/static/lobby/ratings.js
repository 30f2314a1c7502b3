// A table of ratings, for a player's games or a game's players.

import { button, table } from "../core/widgets.js";
import { number, t } from "../core/words.js";

/** `headings` and `cells(rating, index)` give the columns that say whose each rating is. */
export function ratingsTable(label, feed, headings, cells) {
  const { items, next } = feed.value;
  const figures = ({ rating, deviation, matches }) => [
    t("ratings.figure", { rating: Math.round(rating), margin: Math.round(2 * deviation) }),
    number(matches),
  ];
  return [
    table(
      label,
      [...headings, t("ratings.rating"), t("ratings.matches")],
      items.map((item, index) => [...cells(item, index), ...figures(item)]),
    ),
    next && button(t("common.show_more"), feed.more),
  ];
}
