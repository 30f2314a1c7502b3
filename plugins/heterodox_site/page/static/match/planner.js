// Planning a premove on the board: "if they play this, I play that". The plan outlasts other moves.

import { post } from "../core/api.js";
import { announce } from "../core/failures.js";
import { h } from "../core/view.js";
import { button, select } from "../core/widgets.js";
import { t } from "../core/words.js";
import { seatName } from "../games/info.js";
import { isMyMove, takesPart } from "./state.js";

/** `begun` is a time, `turns` are `{seat, move, san}`, and `other` is whose turn is foreseen next. */
const NO_PLAN = { begun: null, turns: [], other: null, ply: null };

/** On a phone, the button that begins a plan is far below the clocks and the board. */
const returnToTheBoard = () =>
  document.querySelector(".players").scrollIntoView({ block: "nearest" });

/** `show()` has the board drawn again, and `premoves.save(turns)` resolves to whether it saved. */
export function createPlanner(screen, match, { composer, premoves, show }) {
  const plan = match.kept("plan", { ...NO_PLAN });
  const { seat: own, game, options } = match.now;
  const play = (body) => post(`games/${game}/play?picture=true`, body);
  /** The seats that are to move after the planned turns, and the one that the board is set for. */
  let movers = [];
  let mover;

  const possible = () =>
    takesPart(match.now) && !isMyMove(match.now) && !match.info.hidden && !match.info.chance;
  const replied = () => plan.turns.at(-1)?.seat === own;
  const key = () => plan.begun && JSON.stringify([plan.begun, plan.turns, plan.other]);

  function set(values) {
    Object.assign(plan, values);
    show();
  }

  const stop = () => set(NO_PLAN);

  /** Where several are to move, the one whose turn hands over to the player shares their board. */
  async function opponent({ position, status }) {
    const answers = await Promise.all(
      status.to_move.length > 1 ? status.to_move.map((seat) => afterAnyTurn(position, seat)) : [],
    );
    const index = answers.findIndex((after) => after?.to_move.includes(own));
    return status.to_move[Math.max(index, 0)];
  }

  async function afterAnyTurn(position, seat, text = "") {
    const start = { position, options, seat };
    const { draft } = await play({ ...start, draft: text, parts: ["draft"] });
    if (draft.submittable)
      return (await play({ ...start, moves: [text], parts: ["status"] })).status;
    return draft.next[0] && afterAnyTurn(position, seat, draft.next[0].text);
  }

  async function begin() {
    const other = await opponent(match.now);
    if (possible()) set({ begun: Date.now(), turns: [], other, ply: match.now.ply });
  }

  /** A foreseen turn that is then made leaves the plan. Any other by that seat ends it. */
  function follow({ ply, last }) {
    if (!plan.begun) return;
    const [first, ...rest] = plan.turns;
    const answered = first && ply !== plan.ply && last?.seat === first.seat;
    plan.ply = ply;
    if (!possible()) Object.assign(plan, NO_PLAN);
    else if (answered && last.move === first.move) plan.turns = rest;
    else if (answered) startAgain();
  }

  function startAgain() {
    plan.turns = [];
    announce(t("match.premove.overtaken"));
  }

  /** The position after the planned turns, as the match now stands. */
  async function reach() {
    const { position } = match.now;
    const [moves, seat] = [plan.turns.map(({ move }) => move), plan.turns[0]?.seat];
    try {
      return await play({ position, options, moves, seat, parts: ["state", "status"] });
    } catch (error) {
      if (error.status !== 422 || !moves.length) throw error;
      startAgain();
      return reach();
    }
  }

  function nextMover() {
    if (movers.includes(own) && !replied()) return own;
    return movers.includes(plan.other) ? plan.other : movers.find((seat) => seat !== own);
  }

  async function offer({ state, status }) {
    movers = status.to_move;
    const seat = (mover = nextMover());
    const compose = (draft, click) =>
      play({ state, seat, viewer: own, draft, click, display: match.display.chosen() });
    if (seat === undefined) return composer.watch((await compose("")).picture);

    async function send(move) {
      const { last, ...reached } = await play({
        state,
        seat,
        moves: [move],
        parts: ["state", "status", "last"],
      });
      if (!plan.begun) return;
      plan.turns = [...plan.turns, { seat, move: last.move, san: last.san }];
      await offer(reached);
    }
    const words = { label: t("match.premove.add"), note: t("match.premove.planning") };
    return composer.offer({ key: key(), compose, send, ...words });
  }

  async function save() {
    if (await premoves.save(await screen.act(() => plan.turns))) stop();
  }

  function prompt() {
    if (mover === undefined) return t("match.premove.at_an_end");
    if (mover === own) return t("match.premove.play_yours");
    return t("match.premove.play_theirs", { side: seatName(match.info, mover) });
  }

  function chooser() {
    const others = movers.filter((seat) => seat !== own);
    const choices = others.map((seat) => [seat, seatName(match.info, seat)]);
    const properties = { ariaLabel: t("match.premove.move_for"), then: show };
    return mover !== own && others.length > 1 && select(plan, "other", choices, properties);
  }

  const undo = () => screen.act(() => set({ begun: Date.now(), turns: plan.turns.slice(0, -1) }));

  const view = () =>
    plan.begun &&
    h(
      "div.offer.stack",
      { mounted: returnToTheBoard },
      h("p", prompt()),
      h("b.name", premoves.describe(plan.turns)),
      h(
        "div.row",
        button(t("match.premove.save"), save, { className: "primary", disabled: !replied() }),
        plan.turns.length > 0 && button(t("match.premove.undo"), undo),
        button(t("match.premove.stop"), stop),
        chooser(),
      ),
    );

  follow(match.now);
  match.onChange(follow);
  return {
    /** Differs whenever the board must be set again; null while nothing is planned. */
    key,
    present: async () => offer(await reach()),
    button: () => possible() && !plan.begun && h("div.row", button(t("match.premove.plan"), begin)),
    view,
  };
}
