// A stored match, as one player or a spectator sees it, kept up to date by polling.

import { api, follow, get, post } from "./api.js";
import { createChat } from "./chat.js";
import { createClocks } from "./clocks.js";
import { createComposer } from "./composer.js";
import { displayMenu } from "./display.js";
import { announce, field, fill, h, select } from "./dom.js";
import { createHistory } from "./history.js";
import { offerControls } from "./offers.js";
import { createPremoves } from "./premoves.js";
import { describe, rulesPanel } from "./rules.js";
import { statusLines } from "./wording.js";

const HASTY = "heterodox.hasty";
const AUTOMATIC = [
  ["nothing", "Nothing"],
  ["passes", "Forced passes"],
  ["forced", "Every forced turn"],
];

async function allMoves(path, after = 0) {
  const { moves, next } = await get(`${path}/moves?after=${after}`);
  return next ? [...moves, ...(await allMoves(path, next))] : moves;
}

export async function match({ id, signal }) {
  const path = `matches/${id}`;
  const first = await get(path);
  const info = await describe(first.game, first.options).catch((error) => {
    // A match outlasts its game's place in the catalogue.
    if (![404, 500].includes(error.status)) throw error;
    const name = first.game;
    return { id: name, name, rules: "", seat_names: [], teams: [], displays: [], hidden: true };
  });
  const composer = createComposer();
  const clocks = createClocks(info, signal);
  const history = createHistory((ply) => inOrder(() => showPly(ply)));
  const premoves = createPremoves(info, composer, act, resume);
  const [status, offers] = [h("div.stack"), h("div.stack")];
  const careful = h("input", { type: "checkbox", checked: !localStorage.getItem(HASTY) });
  careful.onchange = () => localStorage.setItem(HASTY, careful.checked ? "" : "yes");
  const automatic = select(AUTOMATIC, first.automatic);
  automatic.onchange = () =>
    act("PUT", "automatic", { play: automatic.value }).catch((error) => announce(error.message));
  const display = displayMenu(info, resume);
  let current, moves;
  let queue = Promise.resolve();

  /** Polls and the player's own actions both redraw the page, and must take turns. */
  const inOrder = (task) => (queue = queue.then(task, task));
  const name = (seat) => current.players[seat].name;

  function resume() {
    return inOrder(() => showPly(current.ply));
  }

  async function act(method, action, body) {
    const answer = await api(method, `${path}/${action}`, body).catch(async (error) => {
      if (error.status === 409) await refresh();
      throw error;
    });
    await accept(answer);
  }

  async function update(latest) {
    // A slow poll can arrive after the answer to a later move.
    if (latest.updated < current?.updated) return;
    const before = current;
    const moved = latest.updated !== before?.updated || latest.ply !== before.ply;
    if (moved) moves = (await allMoves(path)).slice(0, latest.ply);
    // A move on another board, or another player's set-up, leaves our own draft standing.
    const draft = latest.turn === before?.turn && !premoves.planning() ? composer.text() : "";
    current = latest;
    try {
      if (moved) await showPly(latest.ply, draft);
      else if (!premoves.planning()) premoves.show(latest);
    } catch (error) {
      current = before;
      throw error;
    }
    clocks.show(latest);
    fill(offers, offerControls(latest, moves, act));
  }

  async function showPly(ply, draft = "") {
    const latest = ply === current.ply;
    const query = new URLSearchParams({ ply, display: display.value });
    const seen = latest && !display.value ? current : await get(`${path}?${query}`);
    const mine = latest && !current.paused && current.status.to_move.includes(current.seat);
    if (mine) await offerTurn(draft);
    else
      await composer.watch(
        seen.render,
        latest ? "" : `Looking back at turn ${ply} of ${current.ply}.`,
      );
    fill(status, statusLines(seen, name));
    if (mine) status.firstChild.textContent = "Your move";
    history.show(moves, ply);
    premoves.show(current);
  }

  async function offerTurn(text) {
    const { turn } = current;
    const compose = (draft, click) =>
      post(`${path}/draft`, { draft, click, display: display.value });
    const send = (move) => act("POST", "moves", { move, turn });
    const answer = await compose(text).catch(() => compose(""));
    await composer.offer(
      { compose, send, label: "Send move", confirm: () => careful.checked },
      answer,
    );
  }

  const { refresh, accept } = await follow(signal, path, (latest) => inOrder(() => update(latest)));
  const seated = first.seat !== null;
  return h(
    "div.play",
    h("h1", info.name),
    composer.node,
    h(
      "div.stack",
      h("div.panel.stack", status, clocks.node, premoves.node, history.node, offers),
      await createChat(info, first, signal),
      rulesPanel(info, false),
      info.displays.length > 0 && field("Display", display),
      seated && field("Confirm each move before sending it", careful),
      seated && field("Play for me", automatic),
    ),
  );
}
