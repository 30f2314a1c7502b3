// How the match stands, in words: whose move or what result, who has left, and what holds it up.

import { gameFacts, outcomeText, placings } from "../board/status.js";
import { h } from "../core/view.js";
import { date, list, t } from "../core/words.js";
import { isMyMove, takesPart } from "./state.js";

const DEPARTURES = {
  resignation: "match.left.resignation",
  timeout: "match.left.timeout",
  abandonment: "match.left.abandonment",
};

function headline({ now, name, info }) {
  const { outcome, to_move } = now.status;
  if (outcome) return outcomeText(outcome, name, info.teams);
  if (now.paused) return t("match.paused");
  if (isMyMove(now)) return t("match.your_move");
  return t("outcome.to_move", { names: list(to_move.map(name)) });
}

export function standing(match) {
  const { now, name, info, history } = match;
  const { outcome } = now.status;
  const departure = ({ seat, reason }) =>
    t(DEPARTURES[reason] ?? "match.left.otherwise", { name: name(seat) });
  return [
    h("p.headline.name", { role: "status" }, headline(match)),
    outcome && placings(outcome, name, info.teams),
    h("p.name", history.departures().map(departure).join(" ")),
    now.paused && h("p", t(outcome ? "match.cannot_be_shown" : "match.why_paused")),
  ];
}

/** For the tab's title. */
export function attention({ now }) {
  if (isMyMove(now)) return t("match.your_move");
  const asked = takesPart(now) && now.offers.some(({ accepted }) => !accepted.includes(now.seat));
  return asked ? t("match.offer_waits") : undefined;
}

/** What the game says of the position that is shown, and the changes to the game itself. */
export function facts({ info }, { status, last, paused, version_changes: changes }) {
  // The API adds a line for a pause and for each change, in an operator's words.
  const lines = paused ? [] : status.lines.slice(0, status.lines.length - changes.length);
  const logged = (line) => last?.announcements.includes(line.text);
  const changed = ({ at, ply }) =>
    h("p.muted", t("match.version_changed", { date: date(at), turn: ply + 1 }));
  return [
    // The announcements of a game with secrets have a list of their own.
    info.hidden
      ? gameFacts(lines.filter((line) => !logged(line)))
      : gameFacts(lines, last?.announcements),
    changes.map(changed),
  ];
}
