// The list of moves, with a column for each seat, and the buttons that step through it.

import { h } from "../core/view.js";
import { button } from "../core/widgets.js";
import { t } from "../core/words.js";
import { seatName } from "../games/info.js";

/** How many turns open a game as secret set-ups, given its status before any turn. */
export const setUpsOf = (info, { to_move }) =>
  info.hidden && !info.simultaneous && to_move.length > 1 ? to_move.length : 0;

/** Rounds of `{number, plies}`, where `plies` is by seat. The set-ups are a round with no number. */
export function rounds(moves, setUps) {
  const all = [];
  moves.forEach(({ seat }, index) => {
    const follows = index < setUps ? index > 0 : index > setUps && seat > moves[index - 1].seat;
    if (!follows)
      all.push({ number: index < setUps ? 0 : (all.at(-1)?.number ?? 0) + 1, plies: [] });
    all.at(-1).plies[seat] = index + 1;
  });
  return all;
}

/** Scrolls only when another move is current, so that the list can be browsed. */
function showCurrent(list, ply) {
  if (list.dataset.ply === String(ply)) return;
  list.dataset.ply = ply;
  list.scrollTop = (list.querySelector("[aria-current]")?.offsetTop ?? 0) - list.clientHeight / 2;
}

/** `moves` are `{seat, san}`, with no `san` where the move was not seen. */
export function moveList({ info, moves, ply, onPick, setUps = 0 }) {
  const seats = [...Array(info.seats).keys()];

  function cell(at) {
    if (!at) return h("span");
    const text = at <= setUps ? t("board.set_up") : (moves[at - 1].san ?? t("board.unseen"));
    return button(text, () => void onPick(at), { ariaCurrent: at === ply ? "step" : null });
  }

  const row = ({ number, plies }) =>
    h(
      "li",
      h("span.muted", number > 0 && `${number}.`),
      seats.map((seat) => cell(plies[seat])),
    );
  const headings = () =>
    h(
      "li.muted",
      h("span"),
      seats.map((seat) => h("span", seatName(info, seat))),
    );
  return h(
    "ol.moves",
    {
      ariaLabel: t("board.moves"),
      style: { "--seats": info.seats },
      drawn: (list) => showCurrent(list, ply),
    },
    moves.length > 0 && info.seats > 2 && headings(),
    rounds(moves, setUps).map(row),
  );
}

/** `ply` is the one last asked for, even if it is still on its way, so that no press is lost. */
export function stepButtons({ ply, length, onPick }, ...more) {
  const step = (symbol, label, to) =>
    button(symbol, () => void onPick(to), {
      ariaLabel: label,
      title: label,
      disabled: to === ply || to < 0 || to > length,
    });
  return h(
    "div.row.steps",
    more,
    step("«", t("board.first"), 0),
    step("‹", t("board.previous"), ply - 1),
    step("›", t("board.next"), ply + 1),
    step("»", t("board.latest"), length),
  );
}
