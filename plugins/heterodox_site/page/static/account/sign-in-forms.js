// The sign-in dialog's three forms. Each has one submit button, so Enter does what the form says.

import { post } from "../core/api.js";
import { meaning } from "../core/failures.js";
import { setSession } from "../core/session.js";
import { h } from "../core/view.js";
import { button, field, form, input } from "../core/widgets.js";
import { t } from "../core/words.js";
import { newPassword, presentPassword, VERBATIM } from "./fields.js";
import { goToProvider } from "./provider.js";

const LONGEST_NAME = 40;

export function createSignInForms(site) {
  let shown = signingIn;
  let entry = { name: "", password: "", invitation: "" };

  function linkTo(other, label) {
    // A new entry, so that one form's refusal is not shown in another.
    const change = () => ([shown, entry] = [other, { ...entry, sent: false }]);
    return button(label, change, { className: "quiet" });
  }

  function nameField(label, properties) {
    const mounted = (element) => element.focus();
    const usual = { ...VERBATIM, required: true, autocomplete: "username", mounted };
    return field(label, input(entry, "name", { ...usual, ...properties }));
  }

  const buttons = (label, close) =>
    h("div.row", label && h("button.primary", label), button(t("account.not_now"), close));

  const credentials = () => ({ name: entry.name.trim(), password: entry.password });

  function signingIn(close) {
    const submit = async () =>
      setSession(
        await post("tokens", credentials()).catch(meaning({ wrong_password: "wrong_sign_in" })),
      );
    return [
      h("h3", t("account.sign_in_title")),
      site.provider && providerButton(site.provider),
      form(
        entry,
        submit,
        nameField(t("account.name")),
        presentPassword(entry, t("account.password")),
        buttons(t("account.sign_in"), close),
      ),
      linkTo(resetting, t("account.forgot")),
      site.registration === "closed"
        ? h("p.muted", t(site.provider ? "account.only_by_provider" : "account.closed"))
        : h("div.row", h("span", t("account.new_here")), linkTo(signingUp, t("account.create"))),
    ];
  }

  function signingUp(close) {
    const invited = site.registration === "invitation";
    async function submit() {
      const invitation = invited ? entry.invitation.trim() : null;
      setSession(await post("players", { ...credentials(), invitation }));
    }
    const code = input(entry, "invitation", { ...VERBATIM, required: true, autocomplete: "off" });
    return [
      h("h3", t("account.create")),
      invited && h("p", t("account.by_invitation")),
      form(
        entry,
        submit,
        nameField(t("account.name"), { maxLength: LONGEST_NAME }),
        newPassword(entry, "password", t("account.password")),
        invited && field(t("account.invitation"), code),
        buttons(t("account.sign_up"), close),
      ),
      linkTo(signingIn, t("account.have_one")),
    ];
  }

  function resetting(close) {
    async function submit() {
      await post("password-resets", { name: entry.name.trim() });
      entry.sent = true;
    }
    const asking = () => [
      nameField(t("account.name_or_address")),
      h("p", { role: "status" }, entry.sent && t("account.reset_sent")),
      buttons(t("account.send_link"), close),
    ];
    return [
      h("h3", t("account.forgot")),
      site.mail ? form(entry, submit, asking()) : h("p", t("account.reset_by_admin")),
      linkTo(signingIn, t("account.back")),
    ];
  }

  return { view: (close) => h("div.stack", { key: shown.name }, shown(close)) };
}

/** In a form of its own, since the page's remarks cannot be seen behind a dialog. */
const providerButton = (provider) =>
  form(goToProvider, goToProvider, h("button.provider", t("account.with_provider", { provider })));
