// What stands beside a table's board: how the game stands, its moves, and whose view it is.

import { moveList, stepButtons } from "../board/move-list.js";
import { statusView } from "../board/status.js";
import { explain } from "../core/failures.js";
import { h } from "../core/view.js";
import { button, field, select } from "../core/widgets.js";
import { t } from "../core/words.js";
import { seatName } from "../games/info.js";
import { ROOT } from "./tree.js";

/** `moves` shows the turns, and `buttons` stand before those that step through them. */
export function tablePanel(table, { moves = lineList(table), buttons } = {}) {
  const { info, answer, failure } = table;
  const called = (seat) => seatName(info, seat);
  return h(
    "div.panel.stack",
    // First, so that they stay under the finger while the list grows and shrinks.
    stepButtons(stepping(table), buttons),
    failure &&
      h(
        "div.row",
        h("p.bad", { role: "alert" }, explain(failure)),
        button(t("studio.retry"), table.refresh),
      ),
    answer && statusView(answer, called, { teams: info.teams }),
    moves,
    answer && h("div.row.seeing", sideField(table), moverField(table), table.display.view()),
  );
}

function stepping(table) {
  const { line, path } = table;
  const onPick = (ply) => table.go(line[ply - 1]?.id ?? ROOT);
  return { ply: path.length, length: line.length, onPick };
}

/** The left and right arrow keys step through the moves, unless a control has a use for them. */
export function stepByKeys(screen, table) {
  function onKey({ key, target, altKey, metaKey }) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!by || altKey || metaKey || target.closest("input, textarea, select, .board, dialog"))
      return;
    const { ply, length, onPick } = stepping(table);
    if (table.info && ply + by >= 0 && ply + by <= length) onPick(ply + by);
  }
  document.addEventListener("keydown", onKey, { signal: screen.signal });
}

function lineList(table) {
  const { info, answer, knower, setUps } = table;
  const { ply, onPick } = stepping(table);
  // Of simultaneous turns, only those of this round are still sealed.
  const waiting = answer?.status.to_move.length;
  const opened = info.simultaneous ? ply - (waiting && info.seats - waiting) : 0;
  const sealed = ({ seat }, index) => knower !== undefined && seat !== knower && index >= opened;
  const moves = table.line.map((turn, index) => (sealed(turn, index) ? { seat: turn.seat } : turn));
  return moveList({ info, moves, ply, onPick, setUps });
}

const seatChoices = (info, seats) => seats.map((seat) => [seat, seatName(info, seat)]);

function sideField(table) {
  const { info, entry, refresh } = table;
  const choices = [
    ["mover", t("studio.the_mover")],
    ...(info.hidden ? [["all", t("studio.the_umpire")]] : []),
    ...seatChoices(info, [...Array(info.seats).keys()]),
  ];
  const shown = { value: table.side(), then: refresh };
  return field(t("studio.seen_by"), select(entry, "side", choices, shown));
}

function moverField(table) {
  const { info, entry, answer, refresh } = table;
  const { to_move } = answer.status;
  if (to_move.length < 2 || (info.hidden && Number.isInteger(table.side()))) return null;
  const shown = { value: to_move.includes(entry.mover) ? entry.mover : answer.seat, then: refresh };
  return field(t("studio.move_for"), select(entry, "mover", seatChoices(info, to_move), shown));
}
