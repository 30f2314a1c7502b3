// The lists of tournaments, and the form that makes one.

import { h } from "../core/view.js";
import { fold, paged } from "../core/widgets.js";
import { t } from "../core/words.js";
import { games, thumbnail } from "../games/info.js";
import { createFoundingForm } from "./founding.js";
import { tabs } from "./tabs.js";
import { formatName, STATES, stateName } from "./terms.js";

export default async function tournaments(screen) {
  const state = STATES.find((each) => each === screen.query.get("state")) ?? "open";
  const [listed, known] = await Promise.all([
    screen.followList(`tournaments?state=${state}`, "tournaments"),
    games(),
  ]);
  const founding = createFoundingForm(screen, known);

  function row({ id, name, game, title, format }) {
    const info = known.find((each) => each.id === game);
    const about = { game: title ?? info?.name ?? game, format: formatName(format) };
    return h(
      "a.panel.entry",
      { key: id, href: `#/tournaments/${id}` },
      info && thumbnail(game),
      h("div.name", h("strong", name), h("p.muted", t("tournament.game_and_format", about))),
    );
  }

  const links = STATES.map((each) => [
    `#/tournaments?state=${each}`,
    stateName(each),
    each === state,
  ]);
  return () =>
    h(
      "div.stack.club",
      h("h1", t("tournament.all")),
      fold({ title: t("tournament.organise"), open: founding.begun }, founding.view()),
      tabs(t("tournament.which"), links),
      paged(listed, row, t(`tournament.none.${state}`)),
    );
}
