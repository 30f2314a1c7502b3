// Changing a password.

import { api } from "../core/api.js";
import { announce } from "../core/failures.js";
import { setSession } from "../core/session.js";
import { h } from "../core/view.js";
import { form } from "../core/widgets.js";
import { t } from "../core/words.js";
import { newPassword, presentPassword } from "./fields.js";

export function passwordPanel(screen, change) {
  // Not one of the screen's kept entries, which are written to the browser's storage.
  const entry = { password: "", new_password: "" };

  const submit = () =>
    change(async () => {
      setSession(await api("PUT", "me/password", entry));
      entry.password = entry.new_password = "";
      announce(t("account.password_changed"));
    });

  const fields = () =>
    form(
      entry,
      submit,
      presentPassword(entry, t("account.present_password")),
      newPassword(entry, "new_password", t("account.new_password")),
      h("div.row", h("button", t("account.change_password"))),
    );

  return ({ hasPassword }) => [
    h("h2", t("account.password")),
    hasPassword ? fields() : h("p", t("account.no_password")),
  ];
}
