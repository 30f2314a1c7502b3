// The turns that are half made. Each waits at its position and seat while another is looked at.

const NOTHING = { text: "", steps: [] };

export const turnKey = (id, seat) => `${id} ${seat}`;

/** `entry.composing` is the composer's entry, and `entry.drafts` has the others by their keys. */
export function createDrafts(entry) {
  const { composing } = entry;

  function get(key) {
    const { text, steps } = key === composing.turn ? composing : (entry.drafts[key] ?? NOTHING);
    return { text, steps };
  }

  function set(key, draft = NOTHING) {
    if (key === composing.turn) Object.assign(composing, draft);
    else if (draft.text) entry.drafts[key] = draft;
    else delete entry.drafts[key];
  }

  /** Gives the composer the draft for this key, if there is one, and puts away the one it has. */
  function bringOut(key) {
    if (key === composing.turn) return;
    const [held, wanted] = [get(composing.turn), get(key)];
    if (held.text) entry.drafts[composing.turn] = held;
    delete entry.drafts[key];
    Object.assign(composing, wanted, { turn: wanted.text ? key : null });
  }

  function clear() {
    entry.drafts = {};
    Object.assign(composing, NOTHING, { turn: null });
  }

  return { get, set, bringOut, clear };
}
