// A player's own account.

import { get, getAll } from "../core/api.js";
import { me } from "../core/session.js";
import { h } from "../core/view.js";
import { t } from "../core/words.js";
import { blockedPanel } from "./blocked.js";
import { mailPanel } from "./mail.js";
import { ownDataPanel } from "./own-data.js";
import { passwordPanel } from "./password.js";
import { signInFirst } from "./signing-in.js";
import { aboutSite } from "./site.js";
import { vacationPanel } from "./vacation.js";

async function read() {
  const [site, player, password, email, { kinds }, { language }, vacation, blocked] =
    await Promise.all([
      aboutSite(),
      get("me"),
      get("me/password"),
      get("me/email"),
      get("me/notices/mailed"),
      get("me/language"),
      get("me/vacation"),
      getAll("me/blocks", "players"),
    ]);
  return { site, player, hasPassword: password.set, email, kinds, language, vacation, blocked };
}

export default async function account(screen) {
  if (!me()) return () => signInFirst(t("account.title"));
  // No message announces these, so they are read again on coming back to the tab, and now and then.
  const feed = await screen.follow(read, { live: { changed: "account" } });

  /** `request()` resolves to the parts of the account that it has changed. */
  const change = (request) =>
    screen.act(() => feed.change(async (before) => ({ ...before, ...(await request()) })));

  const panels = [mailPanel, vacationPanel, blockedPanel, passwordPanel, ownDataPanel].map(
    (create) => create(screen, change),
  );

  function view() {
    const { name, admin } = feed.value.player;
    const profile = `#/players/${encodeURIComponent(name)}`;
    return h(
      "div.stack.narrow.account",
      h("h1.name", name),
      h(
        "p.row.links",
        h("a", { href: profile }, t("account.profile")),
        admin && h("a", { href: "#/admin" }, t("account.admin")),
      ),
      panels.map((panel) => h("section.panel.stack", panel(feed.value))),
    );
  }
  return view;
}
