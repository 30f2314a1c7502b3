// Requests to the public API.

import { noteAnswer, noteLoss, working } from "./connection.js";
import { followSession, session, setSession } from "./session.js";
import { language } from "./words.js";

const PATIENCE_MS = 40_000;
let skew = 0;

/** The server's time in seconds, which is what deadlines are set by. */
export const now = () => Date.now() / 1000 + skew;

/** A failure that the person can be told of: the API's `code`, `status` and `detail`. */
export class Refusal extends Error {
  constructor(problem) {
    super(problem.detail ?? problem.code);
    Object.assign(this, problem);
  }
}

/** By request: the key of one that got no answer, so that trying again cannot do it twice. */
const unanswered = new Map();

function headersFor(method, path, body) {
  const headers = { "Accept-Language": language };
  if (body) headers["Content-Type"] = "application/json";
  if (session()) headers.Authorization = `Bearer ${session().token}`;
  // A move's key is its turn token, unless another is given.
  if (method === "POST" && !body?.turn) {
    const key = unanswered.get(JSON.stringify([path, body]));
    headers["Idempotency-Key"] = key ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  }
  return headers;
}

async function exchange(method, path, body) {
  // What was pressed on one player's screen must never be done in another's name.
  if (followSession() && method !== "GET") throw new Refusal({ code: "session_changed" });
  const [headers, asker] = [headersFor(method, path, body), session()];
  const name = JSON.stringify([path, body]);
  if (headers["Idempotency-Key"]) unanswered.set(name, headers["Idempotency-Key"]);
  let response, content;
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    response = await fetch(`v1/${path}`, { method, headers, signal, body: JSON.stringify(body) });
    content = await response.blob();
  } catch {
    noteLoss();
    throw new Refusal({ code: "offline" });
  }
  noteAnswer();
  noteTime(response);
  if (response.status < 500) unanswered.delete(name);
  if (response.ok) return named(content, response);
  const refusal = await refusalOf(response, content);
  if (refusal.code !== "invalid_token" || !asker) throw refusal;
  if (session() === asker) setSession(null);
  if (session()) throw new Refusal({ code: "session_changed" });
  return exchange(method, path, body);
}

function named(content, { headers }) {
  const name = headers.get("Content-Disposition")?.match(/filename="(.*?)"/)?.[1];
  return name ? new File([content], name, { type: content.type }) : content;
}

/** The Date header is good only to a second, so a small difference is no sign of a wrong clock. */
function noteTime({ headers }) {
  const difference = (Date.parse(headers.get("Date")) - Date.now()) / 1000;
  skew = Math.abs(difference) > 2 ? difference : 0;
}

async function refusalOf({ status, headers }, content) {
  // A proxy in front of the site answers in words of its own.
  const ours = content.type.includes("problem+json");
  const problem = ours ? JSON.parse(await content.text()) : { code: "unavailable" };
  return new Refusal({ ...problem, status, wait: Number(headers.get("Retry-After")) });
}

/** The answer as a Blob. `path` follows `/v1/`. */
export const request = (method, path, body) => working(exchange(method, path, body));

/** The answer's JSON, or null if it has none. */
export function api(method, path, body) {
  const parsed = async (content) => (content.size ? JSON.parse(await content.text()) : null);
  return working(exchange(method, path, body).then(parsed));
}

export const get = (path) => api("GET", path);
export const post = (path, body = {}) => api("POST", path, body);

/** For a route of a plugin that the site may run without. */
export const unlessMissing = (fallback) => (error) => {
  if (error.status !== 404) throw error;
  return fallback;
};

/** A path or address with those parameters added that have a value. */
export function withQuery(path, parameters) {
  const given = Object.entries(parameters).filter(([, value]) => value != null && value !== "");
  const query = new URLSearchParams(given).toString();
  return query ? `${path}${path.includes("?") ? "&" : "?"}${query}` : path;
}

/** Every item of the field `key`, through all of a list's pages. */
export async function getAll(path, key, after) {
  const page = await get(withQuery(path, { after }));
  return page.next ? [...page[key], ...(await getAll(path, key, page.next))] : page[key];
}

/** Saves an answer as a file, by default under the server's name for it. A link carries no token. */
export async function download(path, name) {
  const content = await request("GET", path);
  saveFile(content, name ?? content.name);
}

export function saveFile(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), PATIENCE_MS);
}
