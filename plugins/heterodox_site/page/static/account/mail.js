// Where mail goes, in which language, and what is mailed.

import { api, get } from "../core/api.js";
import { ask } from "../core/dialogs.js";
import { h } from "../core/view.js";
import { button, checkbox, field, form, input, select } from "../core/widgets.js";
import { t } from "../core/words.js";
import { presentPassword } from "./fields.js";
import { LANGUAGES } from "./language.js";

const KINDS = {
  challenge: "account.mail_challenge",
  turn: "account.mail_turn",
  offer: "account.mail_offer",
  low_time: "account.mail_low_time",
  result: "account.mail_result",
};

function standing({ site, hasPassword, email: { email, confirmed, pending }, kinds }) {
  if (!site.mail) return t("account.no_mail");
  if (!email) return t(hasPassword ? "account.no_address" : "account.no_address_or_password");
  if (!confirmed) return t("account.unconfirmed", { email });
  const state = t(kinds.length ? "account.mail_goes" : "account.mail_stopped", { email });
  return pending ? `${state} ${t("account.pending", { email: pending })}` : state;
}

export function mailPanel(screen, change) {
  const entry = screen.kept("mail", { email: "" });
  const proof = { password: "" };
  /** Choices that are on their way to the server. */
  const choosing = {};

  const save = () =>
    change(async () => {
      await api("PUT", "me/email", { email: entry.email.trim(), password: proof.password });
      entry.email = proof.password = "";
      return { email: await get("me/email") };
    });

  async function remove() {
    if (!(await ask(t("account.remove_question"), t("account.remove"), t("account.remove_effect"))))
      return;
    await change(async () => {
      await api("DELETE", "me/email");
      return { email: await get("me/email") };
    });
  }

  async function choose(name, value, request) {
    try {
      await change(request);
    } finally {
      if (choosing[name] === value) delete choosing[name];
    }
  }

  const chooseKind = (kind, wanted) =>
    choose(kind, wanted, async () => {
      // Read afresh, or a tick would undo an unsubscribe that this tab has not heard of.
      const others = (await get("me/notices/mailed")).kinds.filter((each) => each !== kind);
      return api("PUT", "me/notices/mailed", { kinds: wanted ? [...others, kind] : others });
    });

  function kindFields({ kinds }) {
    const box = (kind) =>
      checkbox(choosing, kind, {
        checked: choosing[kind] ?? kinds.includes(kind),
        then: (wanted) => chooseKind(kind, wanted),
      });
    return h(
      "fieldset.stack",
      h("legend", t("account.mail_me")),
      Object.entries(KINDS).map(([kind, label]) => field(t(label), box(kind))),
      h("p.muted", t("account.mail_when_slow")),
    );
  }

  function languageField(account) {
    const then = (language) =>
      choose("language", language, () => api("PUT", "me/language", { language }));
    const value = choosing.language ?? account.language;
    return field(t("account.language"), select(choosing, "language", LANGUAGES, { value, then }));
  }

  function addressForm({ hasPassword, email: { email } }) {
    const typed = { type: "email", required: true, autocomplete: "email" };
    return form(
      entry,
      save,
      field(t(email ? "account.new_address" : "account.address"), input(entry, "email", typed)),
      hasPassword && presentPassword(proof, t("account.your_password")),
      h("div.row", h("button", t("account.save_address")), email && removeButton()),
    );
  }

  const removeButton = () => button(t("account.remove"), remove);

  return (account) => [
    h("h2", t("account.mail")),
    h("p.name", { role: "status" }, standing(account)),
    account.site.mail && account.email.confirmed && kindFields(account),
    LANGUAGES.length > 1 && languageField(account),
    account.site.mail ? addressForm(account) : h("div.row", account.email.email && removeButton()),
  ];
}
