// The rated players of one game, the best first.

import { Refusal } from "../core/api.js";
import { me } from "../core/session.js";
import { h } from "../core/view.js";
import { field, playerLink } from "../core/widgets.js";
import { number, t } from "../core/words.js";
import { games } from "../games/info.js";
import { gameOr, gameSelect } from "../games/options.js";
import { ratingsTable } from "./ratings.js";

export default async function leaderboard(screen) {
  const all = (await games()).filter(({ rated }) => rated);
  const entry = screen.kept("leaderboard", { game: null });
  if (screen.id && !all.some(({ id }) => id === screen.id))
    throw new Refusal({ code: "no_leaderboard" });
  const follow = (id) => screen.followList(`games/${id}/leaderboard`, "ratings", { calm: true });
  const boards = new Map();
  let shown;

  // The screen stays open, so that the menu keeps the focus while arrow keys run through it.
  async function show(id) {
    if (!boards.has(id)) boards.set(id, await follow(id));
    shown = { game: gameOr(all, id), ratings: boards.get(id) };
    screen.setAddress(`#/leaderboards/${id}`);
  }

  entry.game = gameOr(all, screen.id || entry.game).id;
  await show(entry.game);
  const choose = () => screen.act(() => show(entry.game));
  return () =>
    h(
      "div.stack.lists",
      h("h1", t("site.leaderboards")),
      field(t("lobby.game"), gameSelect(entry, "game", all, choose)),
      standings(shown),
    );
}

function standings({ game, ratings }) {
  const cells = ({ player }, index) => [
    number(index + 1),
    h(player.id === me()?.id ? "b" : "span", playerLink(player.name)),
  ];
  const headings = [t("ratings.place"), t("ratings.player")];
  return h(
    "section.stack",
    h("h2", h("a", { href: `#/games/${game.id}` }, game.name)),
    ratings.value.items.length
      ? [ratingsTable(game.name, ratings, headings, cells), h("p.muted", t("ratings.order"))]
      : h("p.muted", t("ratings.nobody")),
  );
}
