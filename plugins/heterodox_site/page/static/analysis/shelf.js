// The analyses that this browser keeps. Each is `{title, header, formats, nodes, edited, saved, by}`,
// where `header` is a record's tree without its lines, and `by` is who was signed in.

import { me } from "../core/session.js";

const PREFIX = "heterodox.analysis.";
/** One that was only looked at can be opened again from its source. */
const MOST_UNEDITED = 10;

export const read = (id) => JSON.parse(localStorage.getItem(PREFIX + id));

export const remove = (id) => localStorage.removeItem(PREFIX + id);

/** Each with its `id`, the latest first. */
export const all = () =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length))
    .map((id) => ({ ...read(id), id }))
    .sort((a, b) => b.saved - a.saved);

/** A title can name a private match, so a player's analyses are listed for them alone. */
export const isListed = ({ by }) => !by || by === me()?.id;

/** Returns whether the browser had room for it. */
export function write(id, study) {
  try {
    localStorage.setItem(
      PREFIX + id,
      JSON.stringify({ ...study, saved: Date.now() / 1000, by: me()?.id }),
    );
    return true;
  } catch (error) {
    if (error.name !== "QuotaExceededError") throw error;
    return false;
  }
}

export function tidy() {
  const unedited = all().filter(({ edited }) => !edited);
  for (const { id } of unedited.slice(MOST_UNEDITED)) remove(id);
}

/** Calls back when another tab has changed this one. */
export function watch(id, signal, onChange) {
  const heard = ({ key, newValue }) => key === PREFIX + id && newValue && onChange();
  addEventListener("storage", heard, { signal });
}
