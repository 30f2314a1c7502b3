// Opens the screen that the address names, and again when another player is signed in.

import { Refusal } from "./api.js";
import { offline, working } from "./connection.js";
import { closeDialogs } from "./dialogs.js";
import { explain } from "./failures.js";
import { Screen } from "./screen.js";
import { me } from "./session.js";
import { h, redraw } from "./view.js";
import { t } from "./words.js";

/** `{screen, view, sharedByAll, failed}` */
let shown = { view: () => null };
let opening, screens, strangersView;
let visits = 0;

/**
 * `table` has a function that imports a module for each first part of an address; `name/` takes an
 * id after it. `forStrangers` is the view in place of a screen that needs a sign-in.
 */
export function startRouting(table, forStrangers) {
  [screens, strangersView] = [table, forStrangers];
  addEventListener("hashchange", route);
  addEventListener("sessionchange", followPlayer);
  // A module that failed to load stays failed until the page is loaded again.
  addEventListener("reconnect", () => shown.failed && location.reload());
  route();
}

export const screenView = () =>
  h(
    "main",
    {
      key: shown.visit,
      tabIndex: -1,
      ariaBusy: Boolean(opening),
      inert: Boolean(opening),
      mounted,
      drawn,
    },
    shown.view(),
  );

function mounted(main) {
  if (!document.querySelector("dialog")) main.focus({ preventScroll: true });
  scrollTo(0, history.state?.scrolled ?? 0);
}

function drawn(main) {
  const heading = main.querySelector("h1")?.textContent;
  const title = [shown.screen?.attention, heading, t("site.name")].filter(Boolean).join(" · ");
  if (document.title !== title) document.title = title;
}

async function route() {
  const [, name, id, query] = location.hash.match(/^#?\/?([\w-]*\/?)([^?]*)\??(.*)/s);
  shown.screen?.leave();
  opening?.leave();
  closeDialogs();
  const screen = (opening = new Screen(id, new URLSearchParams(query)));
  // A screen that is left while it opens has feeds with no value, so its failure means nothing.
  const failed = (error) => screen === opening && sorry(error);
  const opened = await working(open(screen, name).catch(failed));
  if (screen !== opening) return;
  if (opened.failed) screen.leave();
  [shown, opening] = [{ screen, visit: ++visits, ...opened }, undefined];
  redraw();
}

async function open(screen, name) {
  const readable = /^([^%]|%[\da-f]{2})*$/i.test(screen.id);
  if (!Object.hasOwn(screens, name) || !readable) throw new Refusal({ code: "not_found" });
  const module = await screens[name]().catch((error) => {
    throw offline() ? new Refusal({ code: "offline" }) : error;
  });
  screen.id = decodeURIComponent(screen.id);
  return { view: await module.default(screen), sharedByAll: module.sharedByAll };
}

function sorry(error) {
  if (error.code === "not_signed_in") return { failed: true, view: strangersView };
  const why = explain(error);
  const home = () => h("a", { href: "#/" }, t("site.see_all_games"));
  return {
    failed: true,
    view: () => h("div.stack.narrow", h("h1", t("site.sorry")), h("p", why), home()),
  };
}

/** One player's screen goes at once. A visitor's first finishes what they signed in to do. */
async function followPlayer() {
  redraw();
  const screen = opening ?? shown.screen;
  if (screen.owner === (me()?.id ?? "") || (!opening && shown.sharedByAll)) return;
  if (screen.owner) shown = { ...shown, view: () => null };
  else await screen.act(() => {});
  if (screen === (opening ?? shown.screen)) route();
}

// Back returns to where the person was in a long list.
addEventListener(
  "click",
  ({ target }) => target.closest?.("a[href]") && history.replaceState({ scrolled: scrollY }, ""),
  true,
);
