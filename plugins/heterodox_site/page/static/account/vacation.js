// Going on vacation, and coming back.

import { api } from "../core/api.js";
import { h } from "../core/view.js";
import { button, field, form, input } from "../core/widgets.js";
import { dateAndTime, duration, t } from "../core/words.js";

const DAY = 86400;
const USUAL_DAYS = 7;

export function vacationPanel(screen, change) {
  const entry = screen.kept("vacation", { days: null });
  const set = (method, body) =>
    change(async () => ({ vacation: await api(method, "me/vacation", body) }));

  function leaving(allowance) {
    // The last of them may be only part of a day.
    const max = Math.ceil(allowance / DAY);
    const value = entry.days ?? Math.min(USUAL_DAYS, max);
    const days = input(entry, "days", { value, type: "number", min: 1, max, required: true });
    return form(
      entry,
      () => set("PUT", { seconds: Math.min(value * DAY, allowance) }),
      field(t("account.days"), days),
      h("div.row", h("button", t("account.go_on_vacation"))),
    );
  }

  const away = (until) => [
    h("p", { role: "status" }, t("account.away_until", { time: dateAndTime(until) })),
    h(
      "div.row",
      button(t("account.come_back"), () => set("DELETE")),
    ),
  ];

  return ({ vacation: { until, allowance } }) => [
    h("h2", t("account.vacation")),
    h("p.muted", t("account.vacation_effect")),
    h(
      "p",
      allowance >= 1
        ? t("account.vacation_left", { time: duration(allowance) })
        : t("errors.no_vacation_left"),
    ),
    until ? away(until) : allowance >= 1 && leaving(allowance),
  ];
}
