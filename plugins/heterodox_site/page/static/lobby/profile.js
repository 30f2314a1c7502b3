// A player: their ratings and matches, and ways to challenge or block them.

import { api, get, getAll, unlessMissing } from "../core/api.js";
import { ask } from "../core/dialogs.js";
import { me } from "../core/session.js";
import { h } from "../core/view.js";
import { button, fold } from "../core/widgets.js";
import { t } from "../core/words.js";
import { games } from "../games/info.js";
import { createNewMatch } from "./new-match.js";
import { ratingsTable } from "./ratings.js";
import { rows, section } from "./rows.js";

export default async function profile(screen) {
  const segment = encodeURIComponent(screen.id);
  const path = `players/${segment}`;
  const player = await get(path);
  const [own, calm] = [player.id === me()?.id, { calm: true }];
  const isBlocked = async () =>
    Boolean(me()) && (await getAll("me/blocks", "players")).some(({ id }) => id === player.id);
  const [all, { matchRow }, ratings, running, finished, blocked, newMatch] = await Promise.all([
    games(),
    rows(),
    screen.followList(`${path}/ratings`, "ratings", calm).catch(unlessMissing(null)),
    screen.followList(`${path}/matches`, "matches", calm),
    screen.followList(`${path}/matches?status=finished`, "matches", calm),
    screen.follow(isBlocked, calm),
    createNewMatch(screen, { name: `player.${player.id}`, friend: player.name }),
  ]);

  const setBlocked = (wanted) =>
    screen.act(() =>
      blocked.change(async () => {
        await api(wanted ? "PUT" : "DELETE", `me/blocks/${segment}`);
        return wanted;
      }),
    );

  async function block() {
    if (await ask(t("profile.block_question", player), t("profile.block"), t("profile.block_help")))
      await setBlocked(true);
  }

  function action() {
    if (own) return h("a.button", { href: "#/account" }, t("profile.settings"));
    if (blocked.value) return button(t("profile.unblock"), () => setBlocked(false), { key: "un" });
    return me() && button(t("profile.block"), block, { key: "block" });
  }

  function gameCell({ game }) {
    const info = all.find(({ id }) => id === game);
    return [info ? h("a", { href: `#/leaderboards/${game}` }, info.name) : game];
  }

  return () =>
    h(
      "div.stack.lists",
      h("div.row.heading", h("h1.name", player.name), action()),
      h("p", { role: "status" }, blocked.value && t("profile.blocked", player)),
      !own && !blocked.value && fold({ title: t("profile.challenge", player) }, newMatch.view()),
      ratings &&
        h(
          "section.stack",
          h("h2", t("profile.ratings")),
          ratings.value.items.length
            ? ratingsTable(t("profile.ratings"), ratings, [t("lobby.game")], gameCell)
            : h("p.muted", t("profile.unrated")),
        ),
      section(t("lists.in_play"), running, matchRow, t("profile.no_matches")),
      section(t("lists.finished"), finished, matchRow),
    );
}
