// The players whom this one has blocked.

import { api, getAll } from "../core/api.js";
import { h } from "../core/view.js";
import { button, field, form, input, playerLink } from "../core/widgets.js";
import { t } from "../core/words.js";
import { NOT_BLANK, VERBATIM } from "./fields.js";

export function blockedPanel(screen, change) {
  const entry = screen.kept("blocked", { name: "" });
  const set = (method, name) =>
    change(async () => {
      await api(method, `me/blocks/${encodeURIComponent(name)}`);
      return { blocked: await getAll("me/blocks", "players") };
    });

  async function block() {
    const typed = entry.name;
    await set("PUT", typed.trim());
    if (entry.name === typed) entry.name = "";
  }

  const row = ({ id, name }) =>
    h(
      "li",
      { key: id },
      playerLink(name),
      button(t("account.unblock"), () => set("DELETE", name)),
    );

  return ({ blocked }) => [
    h("h2", t("account.blocked")),
    h("p.muted", t("account.block_effect")),
    h("ul.stack.blocked", blocked.map(row)),
    form(
      entry,
      block,
      field(t("account.player"), input(entry, "name", { ...VERBATIM, ...NOT_BLANK })),
      h("div.row", h("button", t("account.block"))),
    ),
  ];
}
