// Routes the address's fragment to a view, and keeps the navigation bar.

import { signIn, signOut } from "./account.js";
import { session } from "./api.js";
import { catalogue } from "./catalogue.js";
import { challenge } from "./challenge.js";
import { dashboard } from "./dashboard.js";
import { button, fill, h, sentence } from "./dom.js";
import { editor } from "./editor.js";
import { lobby } from "./lobby.js";
import { match } from "./match.js";
import { playground } from "./playground.js";
import { settings } from "./settings.js";

/** A view is `async ({id, query, signal}) -> element`; the signal aborts when it is left. */
const VIEWS = {
  "": catalogue,
  account: settings,
  "games/": playground,
  editor,
  lobby,
  "challenges/": challenge,
  matches: dashboard,
  "matches/": match,
};
const LINKS = {
  "#/": "Games",
  "#/editor": "Invent",
  "#/lobby": "Lobby",
  "#/matches": "My matches",
};
const main = document.querySelector("main");
let leaving, viewer;

async function route() {
  leaving?.abort();
  const { signal } = (leaving = new AbortController());
  const [, name, id, query] = location.hash.match(/^#?\/?(\w*\/?)([\w.-]*)\??(.*)/);
  showNavigation();
  viewer = session()?.player.id;
  main.ariaBusy = true;
  let view;
  try {
    if (!Object.hasOwn(VIEWS, name)) throw new Error("There is no such page.");
    view = await VIEWS[name]({ id, query: new URLSearchParams(query), signal });
  } catch (error) {
    const home = h("a", { href: "#/" }, "See all games");
    view = h("div.stack.narrow", h("h1", "Sorry"), h("p", sentence(error.message)), home);
  }
  if (signal.aborted) return;
  fill(main, view).ariaBusy = false;
  document.title = `${main.querySelector("h1").textContent} · Heterodox`;
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
}

function showNavigation() {
  const current = (href) => (href === (location.hash || "#/") ? "page" : null);
  const links = Object.entries(LINKS).map(([href, text]) =>
    h("a", { href, ariaCurrent: current(href) }, text),
  );
  const account = session() ? button("Sign out", leave) : button("Sign in", enter);
  fill(document.querySelector("nav"), links);
  fill(
    document.getElementById("account"),
    session() && h("a", { href: "#/account" }, session().player.name),
    account,
  );
}

/** What a match or a challenge shows depends on who looks; a game being tried must not be lost. */
async function enter() {
  if ((await signIn()) && !/^#\/(games|editor)/.test(location.hash)) route();
}

/** A screen that was one player's must not act for another, as after a change in another tab. */
function followSession() {
  const left = viewer && viewer !== session()?.player.id;
  if (left && !/^#\/(games|editor)/.test(location.hash)) route();
  else showNavigation();
}

async function leave() {
  await signOut();
  location.hash = "#/";
}

addEventListener("hashchange", route);
addEventListener("sessionchange", followSession);
route();
