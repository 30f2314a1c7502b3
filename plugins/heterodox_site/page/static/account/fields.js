// Fields for names and passwords.

import { field, input } from "../core/widgets.js";
import { t } from "../core/words.js";

export const VERBATIM = { autocapitalize: "off", spellcheck: false };
export const NOT_BLANK = { required: true, pattern: ".*\\S.*" };

export const presentPassword = (entry, label) =>
  field(
    label,
    input(entry, "password", {
      type: "password",
      required: true,
      autocomplete: "current-password",
    }),
  );

export const newPassword = (entry, name, label) =>
  field(
    label,
    input(entry, name, { type: "password", required: true, autocomplete: "new-password" }),
    t("account.password_rule"),
  );
