// Open challenges, and a way to make one.

import { h } from "../core/view.js";
import { t } from "../core/words.js";
import { createNewMatch } from "./new-match.js";
import { rows, section } from "./rows.js";

export default async function lobby(screen) {
  const [{ challengeRow }, open, newMatch] = await Promise.all([
    rows(),
    screen.followList("challenges", "challenges"),
    createNewMatch(screen, { name: "lobby" }),
  ]);
  // On a phone the form is below the list, however long that is.
  const toForm = () => document.querySelector(".new-match").scrollIntoView();
  return () =>
    h(
      "div.beside",
      h(
        "div.row.heading",
        h("h1", t("site.lobby")),
        open.value.items.length > 0 &&
          h("button.to-form", { onclick: toForm }, t("lobby.new_match")),
      ),
      section(t("lobby.open"), open, challengeRow, t("lobby.empty")),
      h("section.panel.stack.new-match", h("h2", t("lobby.new_match")), newMatch.view()),
    );
}
