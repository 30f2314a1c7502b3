// The clocks' faces, and the timer that keeps them running.

import { now as serverTime } from "../core/api.js";
import { h, redraw } from "../core/view.js";
import { t } from "../core/words.js";

const LOW_SECONDS = 30;
const TICK_MS = 200;
const FLAG_POLL_MS = 1000;

function timeLeft(clock, seat) {
  const deadline = clock.deadlines[seat] ?? Infinity;
  // During a vacation the deadline is further off than the time that is left.
  return Math.max(0, Math.min(clock.remaining[seat], deadline - serverTime()));
}

function face(time) {
  const seconds = Math.ceil(time);
  const [days, hours] = [Math.floor(seconds / 86400), Math.floor(seconds / 3600) % 24];
  if (days) return t("match.days_and_hours", { days, hours });
  return new Date(seconds * 1000)
    .toISOString()
    .slice(hours ? 11 : 14, 19)
    .replace(/^0/, "");
}

export function clockView(clock, seat) {
  const left = timeLeft(clock, seat);
  return h("time", { role: "timer", className: left < LOW_SECONDS && "bad" }, face(left));
}

export const onVacation = (clock, seat) => clock?.paused_until[seat] > serverTime();

/** The seats whose clocks have run down. */
export const overdue = ({ clock, status }) =>
  status.to_move.filter((seat) => clock?.deadlines[seat] && timeLeft(clock, seat) === 0);

export function runClocks(screen, match) {
  if (!match.now.clock) return;
  let shown;

  function tick() {
    const { clock, players } = match.now;
    const faces = players.map((_, seat) => face(timeLeft(clock, seat))).join();
    if (faces !== shown) redraw();
    shown = faces;
  }

  /** A flag falls as soon as anyone looks. */
  function lookForFlag() {
    if (match.now.clock.hard && overdue(match.now).length) match.refresh().catch(() => {});
  }

  const timers = [setInterval(tick, TICK_MS), setInterval(lookForFlag, FLAG_POLL_MS)];
  screen.signal.addEventListener("abort", () => timers.forEach(clearInterval));
}
