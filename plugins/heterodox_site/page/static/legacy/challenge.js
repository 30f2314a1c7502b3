// One challenge: where an invitation link leads, and where its maker waits for the match.

import { signIn } from "./account.js";
import { api, follow, get, play, post, session } from "./api.js";
import { createBoard } from "./board.js";
import { button, copyable, fill, h } from "./dom.js";
import { describe, rulesPanel } from "./rules.js";
import { clockText, seatName } from "./wording.js";

export const termsText = ({ clock, rated, position }) =>
  [clockText(clock), rated && "rated", position && "from a set position"]
    .filter(Boolean)
    .join(" · ");

export async function challenge({ id, signal }) {
  const path = `challenges/${id}`;
  const { game, options, position } = await get(path);
  const [info, start] = await Promise.all([
    describe(game, options),
    play(game, { options, position }),
  ]);
  const board = createBoard();
  const panel = h("div.panel.stack");
  await board.show(start.render);

  function show(found) {
    if (found.match) return location.replace(`#/matches/${found.match}`);
    const me = session()?.player.id;
    const own = found.seats.find((player) => player && player.id === me);
    const action = (label, method, verb, className = "") =>
      button(label, async () => (await signIn()) && show(await api(method, path + verb)), {
        className,
      });
    const seat = (player, index) => [
      h("dt", found.random_seats ? "Player" : seatName(info, index)),
      h("dd", player ? player.name + (player.accepted ? "" : " (invited)") : "open seat"),
    ];
    const changed = info.options.filter(
      ({ name, default: usual }) => name !== "definition" && options[name] !== usual,
    );
    const open = [
      own?.accepted && h("p", "Waiting for the others. The match will open here."),
      own && found.seats.includes(null) && copyable("Invitation link", location.href),
      h(
        "div.row",
        !own?.accepted && button("Accept", accept, { className: "primary" }),
        own &&
          (me === found.challenger.id
            ? action("Withdraw", "DELETE", "")
            : action("Decline", "POST", "/decline")),
      ),
    ];
    fill(
      panel,
      h(
        "p.headline",
        me === found.challenger.id
          ? "Your challenge"
          : `${found.challenger.name} invites you to play`,
      ),
      h("p.muted", termsText(found)),
      h(
        "dl.facts",
        found.seats.map(seat),
        changed.map(({ name }) => [h("dt", name), h("dd", `${options[name]}`)]),
      ),
      found.status === "open" ? open : h("p.bad", `This challenge is closed: ${found.status}.`),
    );
  }

  async function accept() {
    if (await signIn()) show(await post(`${path}/accept`));
  }

  await follow(signal, path, show);
  return h(
    "div.play",
    h("h1", info.name),
    board.node,
    h("div.stack", panel, rulesPanel(info, true)),
  );
}
