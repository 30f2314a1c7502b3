// The site's name, its sections, and who is signed in.

import { signIn, signOut } from "../account/signing-in.js";
import { me } from "../core/session.js";
import { h } from "../core/view.js";
import { button } from "../core/widgets.js";
import { t } from "../core/words.js";

function link(href, text) {
  const here = (location.hash || "#/").split("?")[0] === href;
  return h("a", { href, ariaCurrent: here ? "page" : null }, text);
}

const account = () =>
  me()
    ? [
        h("a.name", { href: "#/account" }, me().name),
        button(t("account.sign_out"), signOut, { key: "out" }),
      ]
    : button(t("account.sign_in"), signIn, { key: "in" });

export const header = () =>
  h(
    "header",
    h("a.brand", { href: "#/" }, h("img", { src: "static/icon.svg", alt: "" }), t("site.name")),
    h(
      "nav",
      { ariaLabel: t("site.sections") },
      link("#/", t("site.games")),
      link("#/editor", t("site.invent")),
      link("#/lobby", t("site.lobby")),
      link("#/matches", t("site.my_matches")),
    ),
    h("div.row", { id: "account" }, account()),
  );
