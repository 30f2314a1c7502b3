// A tournament's terms and scores, in words.

import { h } from "../core/view.js";
import { playerLink } from "../core/widgets.js";
import { clockText, number, t } from "../core/words.js";
import { optionLabel, optionText, optionsOf } from "../games/options.js";

export const STATES = ["open", "running", "finished", "cancelled"];
export const FORMATS = ["round-robin", "swiss", "knockout", "manual"];
/** What the API calls one who has deleted their account. */
const DEPARTED = "(anonymous)";

export const stateName = (state) => t(`tournament.state.${state}`);
export const formatName = (format) => t(`tournament.format.${format}`);
export const formatHelp = (format) => t(`tournament.format_help.${format}`);

export const nameOf = (name) => (name === DEPARTED ? t("tournament.departed") : name);
export const entrantLink = (name) => (name === DEPARTED ? nameOf(name) : playerLink(name));

export const points = (value) =>
  value % 1 === 0.5 ? `${Math.floor(value) || ""}½` : number(value);

export const scoreLine = (scores) => scores.map(points).join("–");

function formatLine({ format, double, planned_rounds: count }) {
  if (format === "swiss") return t("tournament.swiss_of", { count });
  return double ? t("tournament.double") : formatName(format);
}

export function termsList(tournament, info) {
  const { game, title, options, clock, rated, entry, organiser, recurs, edition } = tournament;
  const homeMade = Boolean(options?.definition);
  const chosen = homeMade ? [] : Object.entries(optionsOf(info, options ?? {}));
  const gameLink = h("a", { href: `#/games/${game}` }, info.name);
  const facts = [
    [t("tournament.game"), homeMade ? (title ?? info.name) : gameLink],
    ...chosen.map(([name, value]) => [optionLabel(name), optionText(value)]),
    [t("tournament.format_label"), formatLine(tournament)],
    [t("clock.label"), clockText(clock)],
    [t("tournament.rated"), optionText(rated)],
    [t("tournament.entry"), t(entry === "open" ? "tournament.anyone" : "tournament.by_invitation")],
    [t("tournament.organiser"), entrantLink(organiser)],
    (recurs || edition > 1) && [t("tournament.edition"), number(edition)],
  ];
  return h(
    "dl.club-facts",
    facts.filter(Boolean).map(([label, value]) => h("div", h("dt", label), h("dd.name", value))),
  );
}
