// A tournament's log: what its organiser or an admin has overruled, and whom they have removed.

import { h } from "../core/view.js";
import { dateAndTime, rich, t } from "../core/words.js";
import { nameOf, scoreLine } from "./terms.js";

export function rulings({ rounds, standings }, entries) {
  function told({ by: role, action, match, was, scores, player }) {
    const by = t(role === "admin" ? "tournament.an_admin" : "tournament.the_organiser");
    if (action === "cancel") return t("tournament.log_cancel", { by });
    if (action === "withdraw") {
      const name = standings.find(({ id }) => id === player)?.player;
      return name
        ? t("tournament.log_withdraw", { by, player: nameOf(name) })
        : t("tournament.log_strike", { by });
    }
    const { players = [] } = rounds.flat().find((each) => each.match === match) ?? {};
    const link = h("a", { href: `#/matches/${match}` }, players.map(nameOf).join(" – "));
    const values = { by, match: link, score: scoreLine(scores), was: was && scoreLine(was) };
    return rich(was ? "tournament.log_overrule" : "tournament.log_score", values);
  }

  const row = (entry) =>
    h(
      "li.name",
      h("p.muted", dateAndTime(entry.at)),
      h("p", told(entry)),
      entry.note && h("q", entry.note),
    );
  return entries.length
    ? h("ol.stack.plain", entries.map(row))
    : h("p.muted", t("tournament.log_empty"));
}
