// The players of a match, with their clocks.

import { now } from "./api.js";
import { fill, h } from "./dom.js";
import { seatName } from "./wording.js";

const LOW_SECONDS = 30;

function face(time) {
  const seconds = Math.ceil(time);
  const [days, hours] = [Math.floor(seconds / 86400), Math.floor(seconds / 3600) % 24];
  if (days) return `${days}d ${hours}h`;
  return new Date(seconds * 1000)
    .toISOString()
    .slice(hours ? 11 : 14, 19)
    .replace(/^0/, "");
}

function timeLeft({ clock }, seat) {
  const deadline = clock.deadlines[seat];
  // During a vacation the deadline is further off than the time that is left.
  return Math.max(0, Math.min(clock.remaining[seat], deadline ? deadline - now() : Infinity));
}

export function createClocks(info, signal) {
  const node = h("ul.players");
  let match;

  function tick() {
    node.querySelectorAll("time").forEach((time, seat) => {
      time.textContent = face(timeLeft(match, seat));
      time.classList.toggle("bad", timeLeft(match, seat) < LOW_SECONDS);
    });
  }

  function show(latest) {
    match = latest;
    const row = ({ name }, seat) => {
      const notes = [
        seatName(info, seat),
        seat === match.seat && "you",
        match.status.out.includes(seat) && "out",
        match.clock?.paused_until[seat] > now() && "on vacation",
      ];
      return h(
        match.status.to_move.includes(seat) ? "li.moving" : "li",
        h("b", name),
        h("span.muted", notes.filter(Boolean).join(", ")),
        match.clock && h("time", { role: "timer" }),
      );
    };
    fill(node, match.players.map(row));
    tick();
  }

  const timer = setInterval(tick, 250);
  signal.addEventListener("abort", () => clearInterval(timer));
  return { node, show };
}
