// In a game with secrets: all that has been announced, and the player's tries that were refused.

import { rounds } from "../board/move-list.js";
import { h } from "../core/view.js";
import { list, sentence, t } from "../core/words.js";
import { seatName } from "../games/info.js";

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

  function label(number, side) {
    if (!number) return t("board.set_up");
    return t(match.info.simultaneous ? "match.round" : "match.turn", { number, side });
  }

  /** What was tried and announced in each turn, under its number in the list of moves. */
  function rows() {
    // The turn that is yet to be made may have tries too.
    const turns = [...match.history.moves(), { seat: match.now.seat ?? 0, announcements: [] }];
    return rounds(turns, match.setUps).flatMap(({ number, plies }) =>
      plies.flatMap((ply, seat) => {
        const row = (side, text) => h("p.name", h("span.muted", label(number, side)), " ", text);
        const [tried, said] = [tries[ply - 1], turns[ply - 1].announcements];
        const refusals = () => h("span.tries", t("match.refused", { moves: list(tried) }));
        return [
          tried && row(seatName(match.info, match.now.seat), refusals()),
          said.length > 0 && row(seatName(match.info, seat), said.map(sentence).join(". ")),
        ].filter(Boolean);
      }),
    );
  }

  function view() {
    const latestFirst = match.info.hidden ? rows().reverse() : [];
    const properties = { role: "region", ariaLabel: t("match.announcements"), tabIndex: 0 };
    return latestFirst.length > 0 && h("div.announcements", properties, latestFirst);
  }

  return { refused, view };
}
