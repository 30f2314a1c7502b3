// Every game, by family, with a search. What is sought is in the address, so Back returns to it.

import { withQuery } from "../core/api.js";
import { h } from "../core/view.js";
import { button, chips, input } from "../core/widgets.js";
import { sentence, t } from "../core/words.js";
import { games, isHomeMade, thumbnail } from "./info.js";
import { createSearch, seatCounts } from "./search.js";

export const sharedByAll = true;

const isNamesake = (game) => game.family.split(" ")[0] === game.name;
const byName = (a, b) => a.localeCompare(b, undefined, { numeric: true });

/** A game that gives its name to a family leads it, and such families come first. */
function inOrder(all) {
  const led = new Set(all.filter(isNamesake).map(({ family }) => family));
  return all.toSorted(
    (a, b) =>
      led.has(b.family) - led.has(a.family) ||
      byName(a.family, b.family) ||
      isNamesake(b) - isNamesake(a) ||
      byName(a.name, b.name),
  );
}

export default async function catalogue(screen) {
  const all = inOrder((await games()).filter((game) => !isHomeMade(game)));
  const families = [...new Set(all.map(({ family }) => family))];
  const search = createSearch(all);
  const asked = screen.query.get("family");
  const entry = { q: screen.query.get("q") ?? "", family: families.includes(asked) ? asked : "" };
  const then = () => screen.setAddress(withQuery("#/", entry));
  const choices = [["", t("games.all")], ...families.map((name) => [name, sentence(name)])];

  /** Each is `[heading, games]`. */
  function sections(family) {
    const within = (found) => found.filter((game) => !family || game.family === family);
    if (!entry.q.trim())
      return families.map((name) => [sentence(name), within(all).filter((g) => g.family === name)]);
    const { named, mention } = search(entry.q);
    return [
      [t("games.best_matches"), within(named)],
      [t("games.mentioned"), within(mention)],
    ];
  }

  const countOf = (found) => found.flatMap(([, each]) => each).length;

  function results() {
    const found = sections(entry.family).filter(([, each]) => each.length);
    const elsewhere = entry.family && !found.length && countOf(sections(""));
    const widen = () => ((entry.family = ""), then());
    return [
      h("p.muted", { role: "status" }, entry.q.trim() && tally(countOf(found))),
      elsewhere > 0 &&
        button(t("games.in_other_families", { count: elsewhere }), widen, { className: "quiet" }),
      found.map(section),
    ];
  }

  return () =>
    h(
      "div.stack.catalogue",
      h("h1", t("games.title", { count: all.length })),
      h("p.muted", t("games.invitation")),
      input(entry, "q", {
        type: "search",
        placeholder: t("games.search.hint"),
        ariaLabel: t("games.search.label"),
        then,
      }),
      chips(entry, "family", choices, { label: t("games.families"), then }),
      results(),
    );
}

const tally = (count) => (count ? t("games.found", { count }) : t("games.none_found"));

const section = ([heading, found]) =>
  h("section.stack", { key: heading }, h("h2", heading), h("div.cards", found.map(card)));

function card(game) {
  const counts = seatCounts(game);
  const seats = counts.length > 1 ? `${counts[0]}–${counts.at(-1)}` : counts[0];
  return h(
    "a.card.panel",
    { key: game.id, href: `#/games/${game.id}` },
    thumbnail(game.id),
    h(
      "div",
      h("b.name", game.name),
      h("span.muted", game.summary || firstSentence(game.rules)),
      seats !== 2 && h("span.seats", t("games.players", { seats })),
    ),
  );
}

const firstSentence = (text) => text.replaceAll("`", "").split(/(?<=\.)\s/)[0];
