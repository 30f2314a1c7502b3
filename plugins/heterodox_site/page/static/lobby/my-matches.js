// A player's own challenges and matches.

import { signInFirst } from "../account/signing-in.js";
import { me } from "../core/session.js";
import { h } from "../core/view.js";
import { t } from "../core/words.js";
import { rows, section } from "./rows.js";

export default async function myMatches(screen) {
  if (!me()) return () => signInFirst(t("site.my_matches"));
  const live = { changed: "match" };
  const [{ matchRow, challengeRow }, challenges, running, finished] = await Promise.all([
    rows(),
    screen.followList("me/challenges", "challenges", { live: { changed: "inbox" } }),
    screen.followList("me/matches", "matches", { live }),
    screen.followList("me/matches?status=finished", "matches", { live }),
  ]);
  return () =>
    h(
      "div.stack.lists",
      h(
        "div.row.heading",
        h("h1", t("site.my_matches")),
        h("a.button", { href: "#/lobby" }, t("lobby.new_match")),
      ),
      section(t("lists.challenges"), challenges, challengeRow),
      section(t("lists.in_play"), running, matchRow, t("lists.none_of_mine")),
      section(t("lists.finished"), finished, matchRow),
    );
}
