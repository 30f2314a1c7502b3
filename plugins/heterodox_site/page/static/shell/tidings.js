// What awaits the signed-in player, on whatever screen they are: notices, and turns to make.

import { get, now, post } from "../core/api.js";
import { Feed } from "../core/feed.js";
import { me } from "../core/session.js";
import { addressesOf, current, NOTICES } from "../lobby/notices.js";

const MOST_IDS = 100;
/** `{player, since, profile, notices, turns, marked}` while someone is signed in. */
let state;
let leaving = new AbortController();

const withoutQuery = (fragment) => fragment.split("?")[0];
const here = () => withoutQuery(location.hash);
const isShown = (match) => here() === `#/matches/${match}`;
/** The screen of a match also tells of the offer to play it again. */
const isAbout = (notice, address) =>
  addressesOf(notice).includes(address) || address === `#/matches/${notice.rematch_of}`;
/** A look that fails is made again. */
const look = (feed) => feed.refresh().catch(() => {});

function follow() {
  if (state?.player === me()?.id) return;
  leaving.abort();
  leaving = new AbortController();
  state = me() ? feeds(leaving.signal) : undefined;
}

/** The match on screen tells its own news, so its moves cause no request here. */
function feeds(signal) {
  const feed = (path, changed, onChange) => {
    const live = (message) => message.changed === changed && !isShown(message.match);
    const made = new Feed(() => get(path), signal, { live, onChange, calm: true });
    look(made);
    return made;
  };
  return {
    player: me().id,
    since: now(),
    profile: feed("me"),
    notices: feed(NOTICES, "inbox", () => markSeen(here())),
    turns: feed("me/matches?status=to_move", "match"),
    marked: new Set(),
  };
}

export const isRead = (notice) => notice.read || Boolean(state?.marked.has(notice.id));

const allUnread = () => current(state?.notices.value?.notices ?? []).filter((it) => !isRead(it));

/** The unread notices, newest first, but for those about what is on screen. */
export const unread = () => allUnread().filter((notice) => !isAbout(notice, here()));

/** The latest unread notice of a challenge or its end, if it came while this page was open. */
export const news = () => unread().find(({ challenge, at }) => challenge && at >= state.since);

/** `{count, more, after}`: the other matches where it is the player's turn, and the one on screen. */
export function turns() {
  const { matches = [], next } = state?.turns.value ?? {};
  const count = matches.filter(({ id }) => !isShown(id)).length;
  return { count, more: Boolean(next), after: here().match(/^#\/matches\/(.+)/)?.[1] };
}

export const isAdmin = () => Boolean(state?.profile.value?.admin);

export async function markRead(notices) {
  const [ids, { marked }] = [notices.map(({ id }) => id), state];
  for (const id of ids) marked.add(id);
  try {
    for (let from = 0; from < ids.length; from += MOST_IDS)
      await post("me/notices/read", { ids: ids.slice(from, from + MOST_IDS) });
  } catch (error) {
    for (const id of ids) marked.delete(id);
    throw error;
  }
}

/** To look at a match or a challenge is to read the notices about it. */
function markSeen(address) {
  const seen = allUnread().filter((notice) => isAbout(notice, address));
  if (seen.length && !document.hidden) markRead(seen).catch(() => {});
}

async function moveOn({ oldURL }) {
  const left = withoutQuery(new URL(oldURL).hash);
  markSeen(here());
  if (!state || !left.startsWith("#/matches/")) return;
  look(state.turns);
  await look(state.notices);
  markSeen(left);
}

addEventListener("hashchange", moveOn);
addEventListener("sessionchange", follow);
follow();
