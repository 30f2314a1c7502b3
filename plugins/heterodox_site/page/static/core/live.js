// The tab's one socket, whose messages say what to read again. Each becomes a `live` event.

import { get, withQuery } from "./api.js";
import { session } from "./session.js";

const RETRY_MS = 2000;
const LONGEST_RETRY_MS = 60_000;
/** A gateway closes a socket that has been idle for ten minutes. */
const KEEP_ALIVE_MS = 240_000;
let socket, watched, retry, attempt;
let [failures, offered] = [0, true];

export const listening = () => socket?.readyState === WebSocket.OPEN;

const tell = (detail) => dispatchEvent(new CustomEvent("live", { detail }));

/** Hears of this match too, as well as of the player's own, until the signal aborts. */
export function watchMatch(id, signal) {
  watched = id;
  connect();
  signal.addEventListener("abort", () => {
    if (watched === id) watched = undefined;
  });
}

async function connect() {
  const mine = (attempt = {});
  clearTimeout(retry);
  socket?.close();
  socket = undefined;
  if (!offered || !(session() || watched)) return;
  try {
    const { url } = await get(withQuery("live", { match: watched }));
    if (mine === attempt) open(url);
  } catch (error) {
    offered = !["no_live_updates", "not_found"].includes(error.code);
    if (mine === attempt) connectLater();
  }
}

function open(url) {
  const opened = (socket = new WebSocket(url));
  opened.onopen = () => {
    failures = 0;
    tell({ changed: "anything" });
  };
  opened.onmessage = ({ data }) => tell(JSON.parse(data));
  opened.onclose = () => {
    if (opened === socket) connectLater();
  };
}

function connectLater() {
  retry = setTimeout(connect, Math.min(RETRY_MS * 2 ** failures++, LONGEST_RETRY_MS));
}

setInterval(() => listening() && socket.send("."), KEEP_ALIVE_MS);
addEventListener("sessionchange", connect);
addEventListener("reconnect", connect);
connect();
