// Who is signed in. Every tab follows the browser's one sign-in, and says so with `sessionchange`.

const KEY = "heterodox.session";
let stored = localStorage.getItem(KEY);
let current = JSON.parse(stored);

/** `{token, player}`, or null. */
export const session = () => current;
export const me = () => current?.player ?? null;

export function setSession(value) {
  localStorage.setItem(KEY, JSON.stringify(value));
  followSession();
}

/** Catches up with the other tabs. Returns whether the one who was signed in here has left. */
export function followSession() {
  if (localStorage.getItem(KEY) === stored) return false;
  const before = me();
  stored = localStorage.getItem(KEY);
  current = JSON.parse(stored);
  dispatchEvent(new Event("sessionchange"));
  return Boolean(before) && before.id !== me()?.id;
}

addEventListener("storage", followSession);
addEventListener("pageshow", followSession);
