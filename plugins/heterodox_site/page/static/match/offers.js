// Offers of a draw or a takeback: making them, how far they have come, and who turned one down.

import { h } from "../core/view.js";
import { button } from "../core/widgets.js";
import { list, t } from "../core/words.js";
import { playing, takesPart } from "./state.js";

const WORDS = {
  draw: {
    propose: "match.draw.propose",
    mine: "match.draw.mine",
    theirs: "match.draw.theirs",
    declined: "match.draw.declined",
  },
  takeback: {
    propose: "match.takeback.propose",
    mine: "match.takeback.mine",
    theirs: "match.takeback.theirs",
    declined: "match.takeback.declined",
  },
};

/** With `only_new`, the press cannot accept an offer that has yet to reach the screen. */
export const proposeButton = (match, kind) =>
  !match.now.offers.some((offer) => offer.kind === kind) &&
  button(t(WORDS[kind].propose), () => match.act("POST", "offers", { kind, only_new: true }));

/** Who has yet to agree, where more than one must. */
export function progress(agreed, awaited) {
  if (agreed.length + awaited.length < 3) return null;
  const values = { count: agreed.length, all: agreed.length + awaited.length };
  return h("p.muted.name", t("match.progress", { ...values, awaited: list(awaited) }));
}

export function standingOffers(match) {
  const { now, name, act } = match;

  function answers({ kind, by, accepted }) {
    const accept = () => act("POST", `offers/${kind}/accept`);
    const end = () => act("DELETE", `offers/${kind}`);
    return [
      !accepted.includes(now.seat) && button(t("match.accept"), accept, { className: "primary" }),
      button(t(by === now.seat ? "match.withdraw" : "match.decline"), end),
    ];
  }

  function view(offer) {
    const { kind, by, accepted } = offer;
    const words = by === now.seat ? WORDS[kind].mine : WORDS[kind].theirs;
    const awaited = playing(now).filter((seat) => !accepted.includes(seat));
    return h(
      "div.row.offer",
      { key: `${kind} ${by}` },
      h(
        "div",
        h("p.name", t(words, { name: name(by) })),
        progress(accepted.map(name), awaited.map(name)),
      ),
      takesPart(now) && answers(offer),
    );
  }
  return now.offers.map(view);
}

export function declinedNotice({ now, name }) {
  const { declined, status, seat } = now;
  if (!declined || status.outcome || declined.seat === seat || seat === null) return null;
  return h("p.notice.name", t(WORDS[declined.kind].declined, { name: name(declined.seat) }));
}
