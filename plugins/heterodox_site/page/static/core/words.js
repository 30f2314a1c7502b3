// The wording catalogue, and numbers, lists and times in its language.

const CHOICE = "heterodox.language";
const asked = new URLSearchParams({ language: localStorage.getItem(CHOICE) ?? "" });
const catalogue = await (await fetch(`static/wording.json?${asked}`)).json();
export const { language, languages } = catalogue;
const plurals = new Intl.PluralRules(language);

document.documentElement.lang = language;

/** From the next time that the page is loaded, in place of the browser's own preference. */
export const preferLanguage = (tag) => localStorage.setItem(CHOICE, tag);

const lookUp = (key) => key.split(".").reduce((table, name) => table?.[name], catalogue);

export const hasWords = (key) => lookUp(key) !== undefined;

function pieces(key, values) {
  const entry = lookUp(key);
  if (entry === undefined) throw new Error(`The catalogue has no ${key}`);
  const text =
    typeof entry === "string" ? entry : (entry[plurals.select(values.count)] ?? entry.other);
  return text.split(/\{(\w+)\}/).map((piece, index) => (index % 2 ? values[piece] : piece));
}

/** The entry with its `{names}` filled in. One that has plural forms picks by `count`. */
export const t = (key, values = {}) => pieces(key, values).join("");

/** As `t`, where some of the values are elements, such as links. */
export const rich = (key, values) => pieces(key, values);

/** Capitalises the server's text, unless it begins with notation such as `b8`. */
export const sentence = (text) => text.replace(/^[a-z](?=[a-z ])/, (first) => first.toUpperCase());

export const list = (names) => new Intl.ListFormat(language).format(names);

export const number = (value) => value.toLocaleString(language);

export function ordinal(count) {
  const form = `ordinal.${new Intl.PluralRules(language, { type: "ordinal" }).select(count)}`;
  return t(hasWords(form) ? form : "ordinal.other", { count });
}

const UNITS = Object.entries({ day: 86400, hour: 3600, minute: 60, second: 1 });
const unitOf = (seconds) => UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? UNITS.at(-1);

/** "3 days", "1.5 hours". */
export function duration(seconds) {
  const [unit, size] = unitOf(seconds);
  const style = { style: "unit", unit, unitDisplay: "long", maximumFractionDigits: 1 };
  return (seconds / size).toLocaleString(language, style);
}

/** "in 2 days", or for a negative number "5 minutes ago". */
export function fromNow(seconds) {
  const [unit, size] = unitOf(seconds);
  return new Intl.RelativeTimeFormat(language).format(Math.round(seconds / size), unit);
}

/** `time` is in seconds since the epoch, as the API gives it. */
export const date = (time) =>
  new Date(time * 1000).toLocaleDateString(language, { dateStyle: "medium" });

export const dateAndTime = (time) =>
  new Date(time * 1000).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });

export function clockText(clock) {
  if (!clock) return t("clock.none");
  const [start, increment] = [duration(clock.start), duration(clock.increment ?? 0)];
  const text = clock.increment ? t("clock.with_increment", { start, increment }) : start;
  return clock.hard === false ? t("clock.soft", { clock: text }) : text;
}
