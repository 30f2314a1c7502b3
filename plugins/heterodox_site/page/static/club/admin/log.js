// What admins and organisers have done.

import { h } from "../../core/view.js";
import { paged } from "../../core/widgets.js";
import { dateAndTime, duration, hasWords, rich, t } from "../../core/words.js";

function told({ by, action, details }) {
  const { player, match, tournament, seconds, ranks } = details;
  const key = `admin.did.${action === "adjudicate" && !ranks.length ? "void" : action}`;
  return rich(hasWords(key) ? key : "admin.did.something", {
    action,
    by: by?.name ?? t("admin.operator"),
    player: player?.name,
    match: h("a", { href: `#/admin?match=${match}` }, t("admin.a_match")),
    tournament: h("a", { href: `#/tournaments/${tournament}` }, t("admin.a_tournament")),
    time: seconds && duration(seconds),
    places: ranks?.join(", "),
  });
}

const row = (entry) =>
  h(
    "div.name",
    h("p.muted", dateAndTime(entry.at)),
    h("p", told(entry)),
    entry.details.note && h("q", entry.details.note),
  );

export async function log(screen) {
  const entries = await screen.followList("admin/log", "entries", { live: { changed: "log" } });
  return () => paged(entries, row, t("admin.log_empty"));
}
