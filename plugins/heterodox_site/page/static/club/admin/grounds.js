// Asking an admin to confirm an action, and to say why for the log.

import { dialog } from "../../core/dialogs.js";
import { h } from "../../core/view.js";
import { button, field, form, input } from "../../core/widgets.js";
import { t } from "../../core/words.js";

/** `fields(entry)` are any further ones, and `act(entry)` does it. The reason is `entry.note`. */
export function withGrounds({ title, label, effect, initial, fields }, act) {
  const entry = { note: "", ...initial };
  return dialog({ title }, (close) =>
    form(
      entry,
      () => act(entry).then(close),
      h("p", effect),
      fields?.(entry),
      field(t("admin.reason"), input(entry, "note")),
      h("div.row", h("button.primary", label), button(t("common.cancel"), close)),
    ),
  );
}
