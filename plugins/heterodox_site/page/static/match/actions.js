// What can be done with a match other than moving. Each button is there only while it can work.

import { download } from "../core/api.js";
import { ask } from "../core/dialogs.js";
import { h } from "../core/view.js";
import { button } from "../core/widgets.js";
import { t } from "../core/words.js";
import { overdue } from "./clocks.js";
import { proposeButton } from "./offers.js";
import { isMyMove, playing, takesPart } from "./state.js";

function canAbort({ now, info, history }) {
  const moved = new Set(history.moves().map(({ seat }) => seat));
  const underWay = moved.size === now.players.length || history.departures().length > 0;
  const thrown = now.rated && info.chance && !now.paused;
  return playing(now).includes(now.seat) && !underWay && !thrown;
}

function canClaim({ now, partners }) {
  const ours = [now.seat, ...partners(now.seat)];
  return now.clock?.hard === false && overdue(now).some((seat) => !ours.includes(seat));
}

export function actionButtons(match) {
  const { now, history, act } = match;

  function final(action, label, question, detail) {
    const press = async () => (await ask(question, label, detail)) && act("POST", action);
    return button(label, press);
  }

  const active = takesPart(now);
  return [
    active && proposeButton(match, "draw"),
    active && history.canTakeBack() && proposeButton(match, "takeback"),
    active &&
      canClaim(match) &&
      button(t("match.claim"), () => act("POST", "claim"), { className: "primary" }),
    canAbort(match) && final("abort", t("match.abort"), t("match.ask_abort"), t("match.aborting")),
    active && final("resign", t("match.resign"), t("match.ask_resign")),
  ];
}

export function onwardLinks({ now, info, path }) {
  const { id, seat, paused, status } = now;
  // The secrets of a void match are never shown.
  const decided = status.outcome && status.outcome.result !== "*";
  const recorded = !paused && (decided || !info.hidden);
  const link = (href, label) => h("a.button", { href }, label);
  return [
    recorded && status.outcome && link(`#/analysis?match=${id}`, t("match.analyse")),
    recorded && now.ply > 0 && button(t("match.download"), () => download(`${path}/record`)),
    seat !== null && !isMyMove(now) && link(`#/next?after=${id}`, t("match.next")),
  ];
}
