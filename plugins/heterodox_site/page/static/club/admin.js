// The admin's tools.

import { signInFirst } from "../account/signing-in.js";
import { get, Refusal } from "../core/api.js";
import { me } from "../core/session.js";
import { h } from "../core/view.js";
import { t } from "../core/words.js";
import { health } from "./admin/health.js";
import { log } from "./admin/log.js";
import { match } from "./admin/match.js";
import { members } from "./admin/members.js";
import { tabs } from "./tabs.js";

/** Each is opened as a screen is. */
const TOOLS = { members, match, health, log };

export default async function admin(screen) {
  if (!me()) return () => signInFirst(t("admin.title"));
  if (!(await get("me")).admin) throw new Refusal({ code: "not_an_admin" });
  const names = Object.keys(TOOLS);
  const shown = names.find((name) => screen.query.has(name)) ?? names[0];
  const view = await TOOLS[shown](screen);
  const links = names.map((name) => [`#/admin?${name}`, t(`admin.tool.${name}`), name === shown]);
  return () =>
    h("div.stack.club", h("h1", t("admin.title")), tabs(t("admin.title"), links), view());
}
