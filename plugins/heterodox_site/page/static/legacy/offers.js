// What a player can do in a match other than move.

import { post } from "./api.js";
import { button, h } from "./dom.js";
import { playgroundLink } from "./playground.js";

const PROPOSALS = { draw: "a draw", takeback: "a takeback" };

/** `act(method, path, body)` changes the match and shows the result. */
export function offerControls(match, moves, act) {
  const { seat, status, offers, clock } = match;
  const link = playgroundLink(match.game, { options: match.options, position: match.position });
  if (status.outcome) {
    async function rematch() {
      location.hash = `#/challenges/${(await post(`matches/${match.id}/rematch`)).id}`;
    }
    return h(
      "div.row",
      seat !== null && button("Rematch", rematch),
      h("a.button", { href: link }, "Analyse"),
      h("a.button", { href: `v1/matches/${match.id}/record` }, "Download"),
    );
  }
  if (seat === null || status.out.includes(seat)) return null;

  const standing = ({ kind, by, accepted }) =>
    h(
      "div.row.offer",
      h(
        "span",
        `${by === seat ? "You propose" : `${match.players[by].name} proposes`} ${PROPOSALS[kind]}.`,
      ),
      !accepted.includes(seat) &&
        button("Accept", () => act("POST", `offers/${kind}/accept`), { className: "primary" }),
      button(by === seat ? "Withdraw" : "Decline", () => act("DELETE", `offers/${kind}`)),
    );
  const propose = (label, kind) =>
    !offers.some((offer) => offer.kind === kind) &&
    button(label, () => act("POST", "offers", { kind }));
  const final = (label, path) =>
    button(label, () => confirm(`${label} this match?`) && act("POST", path));
  const moved = new Set(moves.map((move) => move.seat));
  return [
    offers.map(standing),
    h(
      "div.row.actions",
      propose("Offer draw", "draw"),
      moved.has(seat) && propose("Take back", "takeback"),
      clock?.hard === false && button("Claim on time", () => act("POST", "claim")),
      moved.size < match.players.length && final("Abort", "abort"),
      final("Resign", "resign"),
    ),
  ];
}
