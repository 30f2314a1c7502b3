// How seats, results and times are put into words.

import { h, sentence } from "./dom.js";

export const seatName = (info, seat) => info.seat_names[seat] ?? `Seat ${seat + 1}`;

const list = (names) => new Intl.ListFormat("en").format(names);

/** `name(seat)` says what to call a seat. */
export function outcomeText({ ranks, reason, result }, name) {
  if (result === "*") return sentence(reason);
  const winners = ranks.flatMap((rank, seat) => (rank === 1 ? [name(seat)] : []));
  // Partners have one score between them, so a tie shows as the same share twice.
  const [best, ...rest] = result.split("-").filter((score) => score !== "0");
  const fate = rest.includes(best) ? "shared first place" : "won";
  const verdict = winners.length === ranks.length ? "Draw" : `${list(winners)} ${fate}`;
  return `${verdict}: ${reason} (${result})`;
}

export function statusLines({ status, last }, name) {
  const { outcome, to_move, lines } = status;
  const headline = outcome ? outcomeText(outcome, name) : `${list(to_move.map(name))} to move`;
  return [
    h("p.headline", { role: "status" }, headline),
    h("p", last?.announcements.map(sentence).join(". ")),
    h(
      "dl.facts",
      lines.map(({ label, text }) => [h("dt", label), h("dd", text)]),
    ),
  ];
}

export function duration(seconds) {
  const [size, unit] = [
    [86400, "day"],
    [3600, "hour"],
    [60, "minute"],
  ].find(([each]) => seconds >= each) ?? [1, "second"];
  const count = Number((seconds / size).toFixed(1));
  return `${count} ${unit}${count === 1 ? "" : "s"}`;
}

export function clockText(clock) {
  if (!clock) return "No clock";
  return duration(clock.start) + (clock.increment ? ` + ${duration(clock.increment)} a move` : "");
}
