// Choosing a game and its options.

import { Refusal } from "../core/api.js";
import { checkbox, field, input, select, textarea } from "../core/widgets.js";
import { hasWords, sentence, t } from "../core/words.js";

/** The info of the game with this id, or else of the one that the site's menus begin with. */
export const gameOr = (games, id) =>
  games.find((game) => game.id === id) ??
  games.find((game) => game.id === t("site.first_game")) ??
  games[0];

/** `games` are the infos to choose from. `then(id)` runs after a choice. */
export function gameSelect(entry, name, games, then) {
  const listed = games.filter(({ id }) => id !== "custom");
  listed.sort((a, b) => a.name.localeCompare(b.name));
  const choices = listed.map((game) => [game.id, game.name]);
  return select(entry, name, choices, { value: gameOr(listed, entry[name]).id, then });
}

export const optionLabel = (name) =>
  hasWords(`options.names.${name}`)
    ? t(`options.names.${name}`)
    : sentence(name.replaceAll("_", " "));

export function optionText(value) {
  if (typeof value === "boolean") return t(value ? "options.yes" : "options.no");
  return value === null ? t("options.any") : asText(value);
}

const asText = (value) => (value && typeof value === "object" ? JSON.stringify(value) : `${value}`);

/**
 * A field for each option. `entry` has values by the options' names, and any that it lacks has its
 * default, so `{}` or a game's options will do. `then()` runs after each change that is complete.
 */
export const optionFields = (info, entry, then) =>
  info.options.map((option) =>
    field(optionLabel(option.name), control(option, entry, then), option.description),
  );

function control(option, entry, then) {
  const { name, type, choices, minimum, maximum } = option;
  const value = entry[name] ?? option.default;
  const key = name;
  if (type === "boolean") return checkbox(entry, name, { key, checked: value, then });
  if (choices.length) {
    const offered = [...new Set([option.default, ...choices])];
    const labelled = offered.map((each) => [each, optionText(each)]);
    return select(entry, name, labelled, { key, then });
  }
  const typed = { key, value: asText(value ?? ""), onchange: () => then?.() };
  return type === "integer"
    ? input(entry, name, { ...typed, type: "number", min: minimum, max: maximum })
    : textarea(entry, name, typed);
}

/** The options that differ from their defaults, as the API takes them. */
export function optionsOf(info, entry) {
  const values = info.options.map((option) => [option, valueOf(option, entry[option.name])]);
  const changed = values.filter(([option, value]) => asText(value) !== asText(option.default));
  return Object.fromEntries(changed.map(([{ name }, value]) => [name, value]));
}

function valueOf({ name, type, default: usual }, entered) {
  if (entered == null || entered === "") return usual;
  if (typeof entered !== "string" || ["string", "document"].includes(type)) return entered;
  if (type === "integer") return Number(entered);
  try {
    return JSON.parse(entered);
  } catch {
    throw new Refusal({ code: "unreadable_option", detail: optionLabel(name) });
  }
}
