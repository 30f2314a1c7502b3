// How the person likes to play: the display, confirming moves, and turns that are played for them.

import { h } from "../core/view.js";
import { checkbox, field, select } from "../core/widgets.js";
import { t } from "../core/words.js";
import { takesPart } from "./state.js";

const HASTY = "heterodox.hasty";

export function createSettings(match) {
  const entry = { careful: !localStorage.getItem(HASTY) };
  const remember = (careful) => localStorage.setItem(HASTY, careful ? "" : "yes");

  function automatic() {
    const choices = [
      ["nothing", t("match.automatic.nothing")],
      ["passes", t("match.automatic.passes")],
      ["forced", t("match.automatic.forced")],
    ];
    const then = (play) => match.act("PUT", "automatic", { play });
    return select({ play: match.now.automatic }, "play", choices, { then });
  }

  return {
    careful: () => entry.careful,
    view: () =>
      h(
        "div.stack",
        match.display.view(),
        takesPart(match.now) && [
          field(t("match.confirm_moves"), checkbox(entry, "careful", { then: remember })),
          field(t("match.automatic.label"), automatic()),
        ],
      ),
  };
}
