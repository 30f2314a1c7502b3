// In a game with secrets: all that has been announced, and the player's tries that were refused.

import { h } from "../core/view.js";
import { list, sentence, t } from "../core/words.js";

export function createUmpire(match) {
  /** The refused tries, by the number of turns that had been played. */
  const tries = match.kept("tries", {});

  function refused(move) {
    const { ply } = match.now;
    tries[ply] = [...new Set([...(tries[ply] ?? []), move])];
  }

  match.onChange(({ ply }) => {
    for (const undone of Object.keys(tries).filter((each) => each > ply)) delete tries[undone];
  });

  const row = (turn, text) => h("p.name", h("span.muted", t("match.turn", { turn })), " ", text);
  const triesAfter = (ply) =>
    tries[ply] && row(ply + 1, h("span.tries", t("match.refused", { moves: list(tries[ply]) })));

  function said({ seat, announcements }, turn) {
    const text = announcements.map(sentence).join(". ");
    return text && row(turn, t("match.announced", { name: match.name(seat), text }));
  }

  function view() {
    if (!match.info.hidden) return null;
    const turns = match.history.moves();
    const rows = [
      triesAfter(0),
      ...turns.flatMap((each, index) => [said(each, index + 1), triesAfter(index + 1)]),
    ].filter(Boolean);
    const properties = { role: "region", ariaLabel: t("match.announcements"), tabIndex: 0 };
    return rows.length > 0 && h("div.announcements", properties, rows.reverse());
  }

  return { refused, view };
}
