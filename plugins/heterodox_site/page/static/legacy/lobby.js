// Open challenges, and a way to make one.

import { games } from "./api.js";
import { termsText } from "./challenge.js";
import { field, fill, h, select } from "./dom.js";
import { invitationForm } from "./invitation.js";
import { listing } from "./listing.js";

export function describeChallenge(challenge) {
  return {
    href: `#/challenges/${challenge.id}`,
    who: `from ${challenge.challenger.name}`,
    note: termsText(challenge),
  };
}

export async function lobby({ signal }) {
  const all = (await games())
    .filter(({ id }) => id !== "custom")
    .sort((a, b) => a.name.localeCompare(b.name));
  const game = select(
    all.map(({ id, name }) => [id, name]),
    "chess",
  );
  const terms = h("div");
  game.onchange = () => fill(terms, invitationForm(all[game.selectedIndex]));
  game.onchange();
  const open = await listing(signal, {
    title: "Open challenges",
    path: "challenges",
    key: "challenges",
    describe: describeChallenge,
    empty: "Nobody is waiting for a game. Post a challenge, or play the bot.",
  });
  return h(
    "div.play",
    h("h1", "Lobby"),
    open,
    h("div.panel.stack", h("h2", "New match"), field("Game", game), terms),
  );
}
