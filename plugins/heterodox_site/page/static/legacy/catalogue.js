// Every game, by family, with a search.

import { games } from "./api.js";
import { button, fill, h, sentence } from "./dom.js";

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export const thumbnail = (game) =>
  h("img", { loading: "lazy", alt: "", src: `v1/games/${game}/board.svg` });

export async function catalogue() {
  const all = (await games()).filter(({ id }) => id !== "custom");
  all.sort((a, b) => (b.id === "chess") - (a.id === "chess"));
  const families = [...new Set(all.map(({ family }) => family))];
  families.sort((a, b) => (b === "classic") - (a === "classic") || a.localeCompare(b));
  const cards = new Map(all.map((game) => [game, card(game)]));
  const search = h("input", {
    type: "search",
    placeholder: "Search names and rules",
    ariaLabel: "Search",
    oninput: show,
  });
  const filters = h("div.row.chips");
  const results = h("div.stack");
  let chosen = "all";

  function show() {
    const words = plain(search.value).split(/\s+/);
    const fits = (...texts) => words.every((word) => plain(texts.join(" ")).includes(word));
    const offered = all.filter(({ family }) => [family, "all"].includes(chosen));
    const named = offered.filter((game) => fits(game.id, game.name, game.family, game.aliases));
    const others = offered.filter((game) => !named.includes(game) && fits(game.name, game.rules));
    const sections = [
      ...families.map((name) => [name, named.filter(({ family }) => family === name)]),
      ["mentioned in the rules of", others],
    ].filter(([, found]) => found.length);
    const section = ([title, found]) =>
      h(
        "section.stack",
        h("h2", sentence(title)),
        h(
          "div.cards",
          found.map((game) => cards.get(game)),
        ),
      );
    fill(results, sections.length ? sections.map(section) : h("p", "No game matches that search."));
    for (const chip of filters.children) chip.ariaPressed = chip.value === chosen;
  }

  const chip = (value) => button(sentence(value), () => ((chosen = value), show()), { value });
  fill(filters, ["all", ...families].map(chip));
  show();
  return h(
    "div.stack.catalogue",
    h("h1", `${all.length} games to play`),
    h(
      "p.muted",
      "Try any of them here without an account, or sign up to play a friend or the bot.",
    ),
    search,
    filters,
    results,
  );
}

function card({ id, name, rules }) {
  return h(
    "a.card.panel",
    { href: `#/games/${id}` },
    thumbnail(id),
    h("b", name),
    h("span.muted", rules.slice(0, 200).replaceAll("`", "")),
  );
}
