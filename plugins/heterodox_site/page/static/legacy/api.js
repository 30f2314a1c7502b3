// The public API, and who is signed in to it.

import { session, setSession } from "../core/session.js";

const PICTURES_KEPT = 100;
let skew = 0;

export { session, setSession };

/** The server's time in seconds, which is what deadlines are set by. */
export const now = () => Date.now() / 1000 + skew;

async function request(method, path, body) {
  const headers = {};
  if (body) headers["Content-Type"] = "application/json";
  if (session()) headers.Authorization = `Bearer ${session().token}`;
  const response = await fetch(`v1/${path}`, { method, headers, body: JSON.stringify(body) }).catch(
    () => {
      throw new Error("The server cannot be reached. Check your connection and try again.");
    },
  );
  // The Date header is good only to a second, so a small difference is no sign of a wrong clock.
  const difference = (Date.parse(response.headers.get("Date")) - Date.now()) / 1000;
  skew = Math.abs(difference) > 2 ? difference : 0;
  if (response.ok) return response;
  const problem = await response.json().catch(() => ({}));
  if (problem.code === "invalid_token" && session()) {
    setSession(null);
    return request(method, path, body);
  }
  throw Object.assign(
    new Error(problem.detail ?? `The server answered ${response.status}.`),
    problem,
  );
}

export async function api(method, path, body) {
  const response = await request(method, path, body);
  return response.status === 204 ? null : response.json();
}

export const get = (path) => api("GET", path);
export const post = (path, body = {}) => api("POST", path, body);
export const play = (game, body) => post(`games/${game}/play`, body);

const pictures = new Map();

/** APRender as an `<svg>` element. Recent pictures are kept, since undoing and editing repeat them. */
export async function picture(render) {
  const key = JSON.stringify(render);
  const markup =
    pictures.get(key) ?? (await (await request("POST", "pictures", { render })).text());
  pictures.set(key, markup);
  if (pictures.size > PICTURES_KEPT) pictures.delete(pictures.keys().next().value);
  return new DOMParser().parseFromString(markup, "image/svg+xml").documentElement;
}

let catalogue;

export async function games() {
  return (catalogue ??= (await get("games")).games);
}

/**
 * Runs `check` until the signal aborts: each second after it reports a change, then less and less
 * often. The browser sends ETags by itself, so an answer that has not changed costs little.
 */
export async function poll(signal, check) {
  let changed = Date.now();
  while (!signal.aborted) {
    const pause = Math.min(1000 + (Date.now() - changed) / 60, 15000);
    await new Promise((resolve) => setTimeout(resolve, pause));
    if (signal.aborted) return;
    // A failed poll is simply made again; the player's own actions report what is wrong.
    if (document.hidden || (await check().catch(() => false))) changed = Date.now();
  }
}

/**
 * Shows what a path answers now, and again whenever that changes. `refresh()` looks at once, and
 * `accept(answer)` shows the answer to an action, which outdates any look that is under way.
 */
export async function follow(signal, path, show) {
  let seen;
  let actions = 0;

  async function take(answer) {
    if (JSON.stringify(answer) === seen || signal.aborted) return false;
    seen = JSON.stringify(answer);
    try {
      await show(answer);
    } catch (error) {
      seen = undefined;
      throw error;
    }
    return true;
  }

  async function refresh() {
    const before = actions;
    const answer = await get(path);
    return before !== actions || take(answer);
  }

  function accept(answer) {
    actions++;
    seen = undefined;
    return take(answer);
  }

  await refresh();
  poll(signal, refresh);
  const onReturn = () => document.hidden || refresh().catch(() => {});
  document.addEventListener("visibilitychange", onReturn, { signal });
  return { refresh, accept };
}
