// One round's pairings, with links to their matches.

import { download } from "../core/api.js";
import { h } from "../core/view.js";
import { button, field, select } from "../core/widgets.js";
import { t } from "../core/words.js";
import { seatName } from "../games/info.js";
import { allRounds, canBeOverruled, isDecided } from "./pairings.js";
import { entrantLink, scoreLine } from "./terms.js";

/** All the games as one PGN file, or one round's. */
export function downloadButton({ id, name }, label, round) {
  const [query, file] = round ? [`?round=${round}`, `${name} ${round}`] : ["", name];
  return button(label, () => download(`tournaments/${id}/record${query}`, `${file}.pgn`));
}

function result({ match, players, scores, overruled }) {
  if (players.length === 1) return t("tournament.bye_worth", { score: scoreLine(scores) });
  if (!match)
    return scores ? t("tournament.forfeit", { score: scoreLine(scores) }) : t("tournament.soon");
  const score = scores && scoreLine(scores);
  const text = overruled ? t("tournament.overruled", { score }) : score;
  return h("a", { href: `#/matches/${match}` }, text ?? t("tournament.in_play"));
}

/** `entry.round` is the index that was chosen. `overrule(pairing)` is given to an organiser. */
export function rounds(tournament, info, entry, overrule) {
  const all = allRounds(tournament);
  const unfinished = all.findIndex((round) => !isDecided(round));
  const index = entry.round ?? (unfinished < 0 ? all.length - 1 : unfinished);
  const choices = all.map((_, each) => [each, t("tournament.round", { number: each + 1 })]);

  const side = (name, seat, { length }) =>
    h("p", entrantLink(name), " ", length > 1 && h("span.muted", seatName(info, seat)));
  const row = (pairing) =>
    h(
      "li.panel.pairing",
      { key: pairing.match ?? pairing.seeds.join() },
      h("div", pairing.players.map(side)),
      h("p", result(pairing)),
      overrule &&
        canBeOverruled(tournament, index, pairing) &&
        button(t("tournament.overrule"), () => overrule(pairing)),
    );

  return [
    h(
      "div.row.bottom",
      field(t("tournament.show"), select(entry, "round", choices, { value: String(index) })),
      tournament.rounds[index].length > 0 &&
        downloadButton(tournament, t("tournament.download_round"), index + 1),
    ),
    h("ul.stack.plain", all[index].map(row)),
  ];
}
