// A stored match, as one of its players or a spectator sees it.

import { BLANK_ENTRY, createComposer } from "../board/composer.js";
import { watchMatch } from "../core/live.js";
import { h } from "../core/view.js";
import { clockText, t } from "../core/words.js";
import { piecesButton, rulesPanel } from "../games/rules.js";
import { actionButtons, onwardLinks } from "./actions.js";
import { createChat } from "./chat.js";
import { runClocks } from "./clocks.js";
import { declinedNotice, standingOffers } from "./offers.js";
import { createPlanner } from "./planner.js";
import { followRatings, playerList } from "./players.js";
import { createPremoves } from "./premoves.js";
import { createRematch } from "./rematch.js";
import { createSettings } from "./settings.js";
import { openMatch } from "./state.js";
import { attention, facts, standing } from "./status.js";
import { createTable } from "./table.js";
import { createUmpire } from "./umpire.js";

export default async function matchScreen(screen) {
  const match = await openMatch(screen);
  const { info, now: first } = match;
  if (first.seat === null) watchMatch(first.id, screen.signal);
  const composer = createComposer(screen, match.kept("draft", structuredClone(BLANK_ENTRY)));
  const settings = createSettings(match);
  const umpire = createUmpire(match);
  const premoves = createPremoves(screen, match);
  const planner = createPlanner(screen, match, { composer, premoves, show: () => table.show() });
  const table = createTable(screen, match, { composer, planner, settings, umpire });
  const [chat, rematch, ratings] = await Promise.all([
    createChat(screen, match),
    createRematch(screen, match),
    followRatings(screen, match),
    table.open(),
  ]);
  runClocks(screen, match);
  screen.attention = attention(match);
  match.onChange((now, before) => {
    screen.attention = attention(match);
    // Nothing could be learnt of the game while it was away.
    if (first.paused && before.paused && !now.paused) location.reload();
  });

  const shown = () => ({ seat: match.now.seat, display: match.display.chosen() });

  function view() {
    const { title, options, paused } = match.now;
    return h(
      "div.play.match-screen",
      h("div.title", h("h1.name", title ?? info.name), h("p.muted", terms(match.now))),
      h("div.summary.stack", standing(match), playerList(match, ratings.value)),
      !paused &&
        composer.view([table.backButton(), !info.lost && piecesButton(info, options, shown())]),
      h(
        "div.alerts.stack",
        { ariaLive: "polite" },
        planner.view(),
        standingOffers(match),
        declinedNotice(match),
        premoves.notice(),
        rematch.alert(),
        chat.alerts(),
      ),
      h(
        "div.rest.stack",
        h(
          "div.panel.stack",
          umpire.view(),
          facts(match, table.seen()),
          premoves.view(),
          planner.button(),
          table.moves(),
          h("div.row.actions", actionButtons(match), rematch.button(), onwardLinks(match)),
        ),
        chat.view(),
        !info.lost && rulesPanel(info, options, shown()),
        settings.view(),
      ),
    );
  }
  return view;
}

const terms = ({ rated, private: secluded, clock }) =>
  [t(rated ? "match.rated" : "match.casual"), secluded && t("match.private"), clockText(clock)]
    .filter(Boolean)
    .join(" · ");
