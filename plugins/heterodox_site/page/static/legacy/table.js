// A board at which one visitor plays every side. The browser holds the state; nothing is stored.

import { play } from "./api.js";
import { createComposer } from "./composer.js";
import { displayMenu } from "./display.js";
import { announce, button, field, fill, h, select } from "./dom.js";
import { createHistory } from "./history.js";
import { seated } from "./rules.js";
import { seatName, statusLines } from "./wording.js";

/** `onChange({options, position, seed, moves}, answer)` hears of each position that is shown. */
export function createTable(info, onChange = () => {}) {
  const name = (seat) => seatName(info, seat);
  const composer = createComposer();
  const history = createHistory((to) => go(start, moves, to));
  const status = h("div.stack");
  const sides = info.hidden
    ? [["all", "The umpire"]]
    : info.seat_names.map((each, seat) => [`${seat}`, each]);
  const side = select([["mover", "The player to move"], ...sides], info.hidden ? "mover" : "0");
  const mover = select([]);
  const movers = field("Move for", mover);
  const display = displayMenu(info, redraw);
  const undo = button("Undo", () => go(start, moves.slice(0, ply - 1), ply - 1));
  side.onchange = mover.onchange = redraw;
  let start, moves, ply, reached, asked;

  async function go(from, line, to) {
    const mine = (asked = {});
    const answer = await play(info.id, {
      ...from,
      moves: line.slice(0, to).map(({ move }) => move),
    });
    if (mine !== asked) return;
    [start, moves, ply, reached] = [from, line, to, answer];
    await show();
  }

  function redraw() {
    show().catch((error) => announce(error.message));
  }

  async function show() {
    const {
      state,
      status: { to_move },
    } = reached;
    const seat = to_move.includes(Number(mover.value)) ? Number(mover.value) : to_move[0];
    const { seats } = seated(info, state.options);
    for (const option of side.options) option.hidden = Number(option.value) >= seats;
    if (side.selectedOptions[0].hidden) side.value = "0";
    const viewer = side.value === "mover" ? seat : side.value === "all" ? null : Number(side.value);
    const compose = (draft, click) =>
      play(info.id, { state, seat, viewer, draft, click, display: display.value });
    const answer = await compose("");
    if (state !== reached.state) return;

    async function send(move) {
      reached = await play(info.id, { state, seat, moves: [move] });
      const san = reached.last?.san ?? move;
      // A link keeps the more readable spelling, unless it could be read as another seat's move.
      const whose = info.simultaneous ? `${seat}:` : "";
      moves = [
        ...moves.slice(0, ply++),
        { seat, san, move: to_move.length > 1 ? whose + move : san },
      ];
      await show();
    }

    if (to_move.length) await composer.offer({ compose, send, label: "Play" }, answer);
    else await composer.watch(answer.render);
    fill(
      mover,
      to_move.map((each) => h("option", { value: each, selected: each === seat }, name(each))),
    );
    movers.hidden = to_move.length < 2;
    fill(status, statusLines(answer, name));
    // Of simultaneous turns, only those of this round are still sealed.
    const opened = info.simultaneous ? ply - (to_move.length && seats - to_move.length) : 0;
    const secret = (turn, index) =>
      info.hidden && viewer != null && turn.seat !== viewer && index >= opened;
    history.show(
      moves.map((turn, index) => (secret(turn, index) ? { seat: turn.seat } : turn)),
      ply,
    );
    undo.disabled = ply === 0;
    onChange({ ...start, moves: moves.slice(0, ply).map(({ move }) => move) }, reached);
  }

  const choices = h(
    "div.row",
    field("Seen by", side),
    movers,
    info.displays.length > 0 && field("Display", display),
  );
  history.node.lastChild.prepend(undo);
  return {
    board: composer.node,
    panel: h("div.panel.stack", status, history.node, choices),
    /** Sets up `{options, position, seed}`, and plays the moves. */
    load(from, texts = []) {
      const { seats } = seated(info, from.options);
      const line = texts.map((move, index) => ({ seat: index % seats, move, san: move }));
      return go(from, line, line.length);
    },
  };
}
