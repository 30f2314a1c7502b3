// Downloading all that the site keeps about a player, and deleting the account.

import { api, download } from "../core/api.js";
import { dialog } from "../core/dialogs.js";
import { announce } from "../core/failures.js";
import { setSession } from "../core/session.js";
import { h } from "../core/view.js";
import { button, form } from "../core/widgets.js";
import { t } from "../core/words.js";
import { presentPassword } from "./fields.js";

export function ownDataPanel(screen) {
  function confirmDeletion({ player, hasPassword }) {
    const entry = { password: "" };
    async function remove() {
      await api("DELETE", "me", entry);
      screen.go("#/");
      setSession(null);
      announce(t("account.deleted"));
    }
    return dialog({ title: t("account.delete_question", { name: player.name }) }, (close) =>
      form(
        entry,
        () => screen.act(remove),
        h("p", t("account.delete_effect")),
        hasPassword && presentPassword(entry, t("account.your_password")),
        h(
          "div.row",
          h("button.bad", t("account.delete_for_good")),
          button(t("common.cancel"), close, { autofocus: !hasPassword }),
        ),
      ),
    );
  }

  return (account) => [
    h("h2", t("account.data")),
    h("p.muted", t("account.data_contents")),
    h(
      "div.row",
      button(t("account.download"), () => download("me/data", t("account.data_file"))),
      button(t("account.delete"), () => confirmDeletion(account), { className: "bad" }),
    ),
  ];
}
