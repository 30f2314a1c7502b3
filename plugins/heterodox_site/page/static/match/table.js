// What the board shows: the player's turn, a premove being planned, or a position to look at.

import { moveList, stepButtons } from "../board/move-list.js";
import { post } from "../core/api.js";
import { announce, explain } from "../core/failures.js";
import { button } from "../core/widgets.js";
import { t } from "../core/words.js";
import { isMyMove } from "./state.js";

const RETRY_MS = 3000;

export function createTable(screen, match, { composer, planner, settings, umpire }) {
  /** The ply that is asked for and the answer for it, while the person is looking back. */
  let looking, past;
  let presented, retry;

  /** Brings the board up to date. Many calls in a row come to one. */
  async function present() {
    const { now } = match;
    const wanted = JSON.stringify([looking, now.ply, now.turn, now.picture, planner.key()]);
    if (wanted === presented) return;
    presented = undefined;
    if (looking !== undefined) await lookBack(looking);
    else if (isMyMove(now)) await composer.offer(turn(now));
    else if (planner.key()) await planner.present();
    else composer.watch(now.picture);
    presented = wanted;
  }

  async function lookBack(ply) {
    past = await match.at(ply);
    composer.watch(past.picture, t("match.looking_back", { ply, last: match.now.ply }));
  }

  function tryLater(error) {
    if (error.code !== "offline") announce(explain(error));
    clearTimeout(retry);
    if (!error.status || error.status >= 429) retry = setTimeout(show, RETRY_MS);
  }

  const show = () => void screen.act(present).catch(tryLater);

  const turn = ({ turn: token }) => ({
    key: token,
    label: t("match.send"),
    secret: match.info.hidden,
    confirm: settings.careful,
    compose: (draft, click) =>
      post(`${match.path}/draft?picture=true`, { draft, click, display: match.display.chosen() }),
    async send(move) {
      await match.change("POST", "moves", { move, turn: token }).catch((error) => {
        if (error.code === "illegal_move") umpire.refused(move);
        throw error;
      });
      // At once, so that a second press of the button finds the turn gone.
      await present().catch(tryLater);
    },
  });

  function pick(ply) {
    looking = ply < match.now.ply ? ply : undefined;
    show();
  }

  match.onChange((now, before) => {
    const called = isMyMove(now) && now.turn !== before.turn;
    pick(called ? now.ply : looking);
  });
  addEventListener("reconnect", show, { signal: screen.signal });

  function moves() {
    const { info, setUps, history, now } = match;
    const shown = { ply: looking ?? now.ply, onPick: pick };
    return [
      moveList({ info, setUps, moves: history.moves(), ...shown }),
      now.ply > 0 && !now.paused && stepButtons({ length: now.ply, ...shown }),
    ];
  }

  return {
    open: () => screen.act(present),
    /** Shows the match as it stands. */
    show: () => pick(match.now.ply),
    /** The answer whose board is shown. */
    seen: () => (looking !== undefined && past) || match.now,
    moves,
    backButton: () =>
      looking !== undefined && button(t("match.back_to_now"), () => pick(match.now.ply)),
  };
}
