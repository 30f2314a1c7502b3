// The site's name, its sections, what awaits the player, and who is signed in.

import { signIn, signOut } from "../account/signing-in.js";
import { withQuery } from "../core/api.js";
import { me } from "../core/session.js";
import { h, redraw } from "../core/view.js";
import { button } from "../core/widgets.js";
import { number, t } from "../core/words.js";
import { isAdmin, turns, unread } from "./tidings.js";

/** On a narrow screen, the sections are shown only while the menu is open. */
let open = false;

function shut() {
  open = false;
  redraw();
}

function link(href, ...children) {
  const address = (location.hash || "#/").split("?")[0];
  const here = address === href || (href !== "#/" && address.startsWith(`${href}/`));
  return h("a", { href, ariaCurrent: here ? "page" : null, onclick: shut }, children);
}

const sections = () =>
  h(
    "nav",
    { id: "sections", ariaLabel: t("site.sections") },
    link("#/", t("site.games")),
    link("#/editor", t("site.invent")),
    link("#/analysis", t("site.analysis")),
    link("#/solver", t("site.solver")),
    link("#/lobby", t("site.lobby")),
    link("#/matches", t("site.my_matches")),
    link("#/tournaments", t("site.tournaments")),
    link("#/leaderboards", t("site.leaderboards")),
    isAdmin() && link("#/admin", t("site.admin")),
  );

const counter = (count, more) =>
  count > 0 && [" ", h("span.badge", more ? t("site.at_least", { count }) : number(count))];

function waiting() {
  const { count, more, after } = turns();
  return h(
    "nav.waiting",
    { ariaLabel: t("site.waiting") },
    count > 0 &&
      h(
        "a",
        { href: withQuery("#/next", { after }), title: t("site.next_label") },
        t("site.next"),
        counter(count, more),
      ),
    link("#/inbox", t("site.inbox"), counter(unread().length)),
  );
}

const account = () =>
  me()
    ? [link("#/account", me().name), button(t("account.sign_out"), signOut, { key: "out" })]
    : button(t("account.sign_in"), signIn, { key: "in" });

export const header = () =>
  h(
    "header",
    { className: open && "open", onkeydown: ({ key }) => key === "Escape" && shut() },
    h(
      "a.brand",
      { href: "#/" },
      h("img", { src: "static/icon.svg", alt: "" }),
      h("span", t("site.name")),
    ),
    button(t("site.menu"), () => (open = !open), {
      className: "menu",
      ariaExpanded: open,
      "aria-controls": "sections",
    }),
    sections(),
    me() && waiting(),
    h("div.row", { id: "account", className: me() && "player" }, account()),
  );

addEventListener("hashchange", shut);
addEventListener("sessionchange", shut);
