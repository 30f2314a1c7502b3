// The rematch that follows a match: offered, answered and begun.

import { api, get, post, unlessMissing } from "../core/api.js";
import { h } from "../core/view.js";
import { button } from "../core/widgets.js";
import { t } from "../core/words.js";
import { progress } from "./offers.js";
import { hasLeftTheSite } from "./players.js";

const CLOSED = {
  declined: "match.rematch.declined",
  withdrawn: "match.rematch.withdrawn",
  expired: "match.rematch.expired",
};

export async function createRematch(screen, match) {
  const path = `${match.path}/rematch`;
  const possible = ({ seat, status, paused, players }) =>
    seat !== null && status.outcome && !paused && !players.some(hasLeftTheSite);

  /** The latest challenge, null if there is none, or false where there can be none. */
  async function read(known) {
    if (!possible(match.now)) return false;
    if (known?.match) return known;
    return (await get(path).catch(unlessMissing({ challenge: false }))).challenge;
  }

  function onChange(challenge, before) {
    if (challenge?.match && before?.status === "open") screen.go(`#/matches/${challenge.match}`);
  }

  const feed = await screen.follow(read, { live: { changed: "inbox" }, onChange });
  match.onChange(() => feed.refresh().catch(() => {}));

  async function change(request) {
    await screen.act(() => feed.change(request));
    if (feed.value.match) screen.go(`#/matches/${feed.value.match}`);
  }

  function offered({ id, challenger, seats }) {
    const own = match.now.players[match.now.seat].id;
    const mine = challenger.id === own;
    const named = (accepted) =>
      seats.filter((seat) => seat.accepted === accepted).map(({ name }) => name);
    const answer = (label, method, tail, properties) =>
      button(label, () => change(() => api(method, `challenges/${id}${tail}`)), properties);
    return h(
      "div.row.offer",
      { key: id },
      h(
        "div",
        h("p.name", t(mine ? "match.rematch.mine" : "match.rematch.theirs", challenger)),
        progress(named(true), named(false)),
      ),
      seats.some((seat) => seat.id === own && !seat.accepted) &&
        answer(t("match.accept"), "POST", "/accept", { className: "primary" }),
      mine
        ? answer(t("match.withdraw"), "DELETE", "")
        : answer(t("match.decline"), "POST", "/decline"),
    );
  }

  function alert() {
    const challenge = feed.value;
    if (!challenge || challenge.match) return null;
    return challenge.status === "open"
      ? offered(challenge)
      : h("p.notice", t(CLOSED[challenge.status]));
  }

  function offerButton() {
    const challenge = feed.value;
    if (challenge === false || challenge?.status === "open") return null;
    if (challenge?.match)
      return h("a.button.primary", { href: `#/matches/${challenge.match}` }, t("match.rematch.go"));
    const offer = () => change(() => post(path));
    return button(t("match.rematch.propose"), offer, { className: "primary" });
  }

  return { alert, button: offerButton };
}
