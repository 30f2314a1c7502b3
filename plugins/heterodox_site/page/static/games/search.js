// Finds games by what a person types, whatever their accents, punctuation and spelling of numbers.

import { t } from "../core/words.js";

const NUMBERS = t("games.search.numbers").split(" ");
const PLAYER_WORDS = t("games.search.player_words").split(" ");
/** A typo is forgiven only in a word at least this long. */
const LONG_WORD = 5;

/** Both the query and what it is sought in go through this, so "ö", "oe" and "o" are alike. */
function wordsOf(text) {
  const plain = text
    .toLowerCase()
    .replace(/['‘’ʼ`´]/g, "")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "");
  const asDigit = (word) => (NUMBERS.includes(word) ? String(NUMBERS.indexOf(word) + 1) : word);
  const words = plain.match(/\p{L}+|\p{N}+/gu) ?? [];
  return words.map((word) => asDigit(word).replace(/([aou])e/g, "$1"));
}

export const seatCounts = (game) =>
  game.players.length ? game.players.toSorted((a, b) => a - b) : [game.seats];

/** Takes a phrase such as "3 player" out of the words. */
function withoutSeats(words) {
  const isPlayers = (word) => word && PLAYER_WORDS.some((each) => each.startsWith(word));
  const at = words.findIndex((word, index) => /^\d$/.test(word) && isPlayers(words[index + 1]));
  return at < 0 ? { words } : { words: words.toSpliced(at, 2), seats: Number(words[at]) };
}

/** Whether one letter added, dropped, changed, or swapped with the next makes them the same. */
function nearlySame(a, b) {
  const at = [...a].findIndex((letter, index) => letter !== b[index]);
  if (at < 0) return b.length - a.length < 2;
  const [x, y] = [a.slice(at), b.slice(at)];
  const swapped = x[1] + x[0] + x.slice(2);
  return x.slice(1) === y.slice(1) || x.slice(1) === y || x === y.slice(1) || swapped === y;
}

const begins = (word, typed) => (/\d/.test(typed) ? word === typed : word.startsWith(typed));
const hasAll = (words, typed) => typed.every((each) => words.some((word) => begins(word, each)));

function indexed(game) {
  const names = [game.name, game.id, ...game.aliases].map(wordsOf);
  const about = wordsOf([game.summary, game.family, game.credit].join(" "));
  return { game, names, about: [...names.flat(), ...about], rules: wordsOf(game.rules) };
}

/** From the closest fit to the loosest. Names are also compared without their spaces. */
const FITS = [
  ({ names }, typed) => names.some((name) => name.join("") === typed.join("")),
  ({ names }, typed) => hasAll(names.flat(), typed),
  ({ names }, typed) => names.some((name) => name.join("").includes(typed.join(""))),
  ({ about }, typed) => hasAll(about, typed),
];

function isMisspelt({ names }, typed) {
  const fits = (word, each) =>
    begins(word, each) || (each.length >= LONG_WORD && nearlySame(each, word));
  return typed.every((each) => names.flat().some((word) => fits(word, each)));
}

/** `search(query)` gives the games that it `named`, best first, and those that only `mention` it. */
export function createSearch(games) {
  const index = games.map(indexed);
  return function search(query) {
    const { words, seats } = withoutSeats(wordsOf(query));
    const seated = index.filter(({ game }) => !seats || seatCounts(game).includes(seats));
    // A game that is made for so many comes before one that only allows them.
    seated.sort((a, b) => (b.game.seats === seats) - (a.game.seats === seats));
    const those = (test) => seated.filter((each) => test(each, words)).map(({ game }) => game);
    const named = new Set(FITS.flatMap(those));
    const mention = those(({ about, rules }) => hasAll([...about, ...rules], words));
    return {
      named: mention.length || named.size ? [...named] : those(isMisspelt),
      mention: mention.filter((game) => !named.has(game)),
    };
  };
}
