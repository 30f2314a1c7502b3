// The list of moves, and the buttons that step through it.

import { button, fill, h } from "./dom.js";

export function createHistory(onPick) {
  const list = h("ol.moves", { ariaLabel: "Moves" });
  let shown, length;
  const step = (symbol, ariaLabel, ply) =>
    button(symbol, () => onPick(ply()), { ariaLabel, title: ariaLabel });
  const back = [
    step("«", "First position", () => 0),
    step("‹", "Previous position", () => shown - 1),
  ];
  const forward = [
    step("›", "Next position", () => shown + 1),
    step("»", "Latest position", () => length),
  ];

  /** `moves` are `{seat, san}`, with no `san` where the move was not seen. */
  function show(moves, ply) {
    [shown, length] = [ply, moves.length];
    const rounds = [];
    moves.forEach(({ seat, san }, index) => {
      if (!index || seat <= moves[index - 1].seat) rounds.push([]);
      const ariaCurrent = index + 1 === ply ? "step" : null;
      rounds.at(-1).push(button(san ?? "(unseen)", () => onPick(index + 1), { ariaCurrent }));
    });
    fill(
      list,
      rounds.map((round) => h("li", round)),
    );
    list.scrollTop = (list.querySelector("[aria-current]")?.offsetTop ?? 0) - list.clientHeight / 2;
    for (const each of back) each.disabled = ply === 0;
    for (const each of forward) each.disabled = ply === length;
  }

  return { node: h("div.stack", list, h("div.row.steps", back, forward)), show };
}
