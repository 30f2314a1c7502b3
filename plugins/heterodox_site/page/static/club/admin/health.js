// How the site is doing, and the events that have been set aside.

import { post } from "../../core/api.js";
import { announce } from "../../core/failures.js";
import { h } from "../../core/view.js";
import { button, paged } from "../../core/widgets.js";
import { dateAndTime, list, t } from "../../core/words.js";

export async function health(screen) {
  const now = { live: { changed: "health" } };
  const [state, parked] = await Promise.all([
    screen.follow("health", now),
    screen.followList("admin/parked", "entries", now),
  ]);

  const retry = (path) =>
    screen.act(async () => {
      const count = (await post(`admin/parked/${path}`))?.retried ?? 1;
      announce(t("admin.retried", { count }));
      await parked.refresh();
    });

  const row = ({ id, events, errors }) =>
    h(
      "div.panel.pairing",
      { key: id },
      h(
        "div.name",
        h("p", h("code", events.map(({ kind }) => kind).join(", "))),
        h("p.muted", dateAndTime(events[0].at)),
        Object.entries(errors).map(([plugin, error]) =>
          h("p.bad", t("admin.plugin_failed", { plugin, error })),
        ),
      ),
      button(t("admin.retry"), () => retry(`${encodeURIComponent(id)}/retry`)),
    );

  return () => {
    const { status, sweeper, swept, writes, paused_games: paused } = state.value;
    return [
      h("p.club-headline", { role: "status" }, t(`admin.status.${status}`)),
      h(
        "ul",
        h("li", t(`admin.sweeper.${sweeper}`, { time: swept && dateAndTime(swept) })),
        h("li", t(`admin.writes.${writes}`)),
        h(
          "li",
          paused.length ? t("admin.games_paused", { games: list(paused) }) : t("admin.none_paused"),
        ),
      ),
      h("h2", t("admin.parked")),
      h("p.muted", t("admin.parked_help")),
      parked.value.items.length > 1 &&
        h(
          "div.row",
          button(t("admin.retry_oldest"), () => retry("retry")),
        ),
      paged(parked, row, t("admin.none_parked")),
    ];
  };
}
