// Choosing a clock: one of the usual ones, or any other.

import { Refusal } from "../core/api.js";
import { h } from "../core/view.js";
import { checkbox, field, input, select } from "../core/widgets.js";
import { clockText, t } from "../core/words.js";

const [MINUTE, HOUR, DAY] = [60, 3600, 86400];
const PRESETS = {
  none: null,
  blitz: { start: 5 * MINUTE, increment: 3 },
  rapid: { start: 15 * MINUTE, increment: 10 },
  days: { start: 3 * DAY, increment: DAY, cap: 7 * DAY },
  weeks: { start: 7 * DAY, increment: 3 * DAY, cap: 14 * DAY },
};

/** Spread these fields into the entry. */
export const BLANK_CLOCK = {
  clock: "none",
  soft: false,
  start: "10",
  startUnit: MINUTE,
  increment: "5",
  incrementUnit: 1,
  cap: "",
  capUnit: MINUTE,
};

const chosen = ({ clock }, needed) => (needed && clock === "none" ? "days" : clock);

/** Where a clock is `needed`, to play without one is not offered. */
export function clockFields(entry, { needed = false } = {}) {
  const presets = Object.entries(PRESETS).filter(([, clock]) => clock || !needed);
  const choices = presets.map(([name, clock]) => [name, clockText(clock)]);
  const value = chosen(entry, needed);
  const menu = select(entry, "clock", [...choices, ["custom", t("clock.custom")]], { value });
  return [
    field(t("clock.label"), menu),
    value === "custom" && [
      amount(entry, "start", t("clock.start"), { required: true }),
      amount(entry, "increment", t("clock.increment")),
      amount(entry, "cap", t("clock.cap"), { placeholder: t("clock.no_cap") }),
    ],
    value !== "none" && field(t("clock.soft_label"), checkbox(entry, "soft"), t("clock.soft_help")),
  ];
}

function amount(entry, name, label, properties) {
  const units = [
    [1, t("clock.seconds")],
    [MINUTE, t("clock.minutes")],
    [HOUR, t("clock.hours")],
    [DAY, t("clock.days")],
  ];
  return h(
    "div.amount",
    field(label, input(entry, name, { type: "number", min: 0, step: "any", ...properties })),
    select(entry, `${name}Unit`, units, { ariaLabel: t("clock.unit", { of: label }) }),
  );
}

/** The clock as the API takes it, or null. */
export function clockOf(entry, { needed = false } = {}) {
  const name = chosen(entry, needed);
  const clock = name === "custom" ? custom(entry) : PRESETS[name];
  return clock && { ...clock, hard: !entry.soft };
}

function custom(entry) {
  const seconds = (name) => Math.round(Number(entry[name]) * entry[`${name}Unit`]);
  const [start, increment] = [seconds("start"), seconds("increment")];
  const cap = entry.cap === "" ? null : seconds("cap");
  if (cap !== null && cap < start) throw new Refusal({ code: "cap_below_start" });
  return { start, increment, cap };
}
