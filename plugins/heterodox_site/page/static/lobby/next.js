// Leads to the next match where it is the player's turn: the one after `?after=`, or the most urgent.

import { signInFirst } from "../account/signing-in.js";
import { getAll } from "../core/api.js";
import { me } from "../core/session.js";
import { h } from "../core/view.js";
import { t } from "../core/words.js";

export default async function next(screen) {
  if (!me()) return () => signInFirst(t("next.title"));
  const after = screen.query.get("after");

  function onChange(matches) {
    const place = matches.findIndex(({ id }) => id === after);
    const [found] = [...matches.slice(place + 1), ...matches].filter(({ id }) => id !== after);
    if (found) location.replace(`#/matches/${found.id}`);
  }

  const read = () => getAll("me/matches?status=to_move", "matches");
  const turns = await screen.follow(read, { live: { changed: "match" }, onChange });
  return () =>
    h(
      "div.stack.narrow",
      h("h1", t("next.title")),
      h("p", t(turns.value.length ? "next.no_other" : "next.none")),
      h("a", { href: "#/matches" }, t("site.my_matches")),
    );
}
