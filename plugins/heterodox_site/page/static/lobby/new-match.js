// A challenge to any game: the choice of game and options, and then the terms.

import { h } from "../core/view.js";
import { field } from "../core/widgets.js";
import { t } from "../core/words.js";
import { games } from "../games/info.js";
import { gameOr, gameSelect, optionFields, optionsOf } from "../games/options.js";
import { createChallengeForm } from "./challenge-form.js";

/** `name` keys what is entered. `friend` is the opponent to begin with. */
export async function createNewMatch(screen, { name, friend }) {
  const all = await games();
  const entry = screen.kept(name, { game: null, options: {} });
  // Options that were kept must not apply unseen.
  const wasOpen = Object.keys(entry.options).length > 0;

  /** The form itself asks for the number of seats. */
  function info() {
    const game = gameOr(all, entry.game);
    return { ...game, options: game.options.filter((option) => option.name !== "players") };
  }

  const terms = () => ({ game: info().id, options: optionsOf(info(), entry.options) });
  const challenge = createChallengeForm(screen, { name, info, terms, friend, board: false });

  function view() {
    const game = info();
    const menu = gameSelect(entry, "game", all, () => (entry.options = {}));
    return [
      field(t("lobby.game"), menu),
      h("p.muted.help", game.summary, " ", h("a", { href: `#/games/${game.id}` }, t("lobby.try"))),
      h(
        "details",
        { open: wasOpen },
        h("summary", t("lobby.options")),
        h("div.stack", { key: game.id }, optionFields(game, entry.options)),
      ),
      challenge.view(),
    ];
  }

  return { view };
}
