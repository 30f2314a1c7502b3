// Signing up and in. It happens in a dialog, so that whatever the player was doing survives it.

import { api, post } from "../core/api.js";
import { dialog } from "../core/dialogs.js";
import { announce, explain } from "../core/failures.js";
import { session, setSession } from "../core/session.js";
import { h } from "../core/view.js";
import { button, field, form, input } from "../core/widgets.js";
import { t } from "../core/words.js";

/** Resolves to whether the player is signed in, having asked them if need be. */
export async function signIn() {
  const entry = { name: "", password: "", invitation: null, joining: false, reset: false };
  if (!session())
    await dialog({ title: t("account.sign_in_or_up") }, (close) => fields(entry, close));
  return Boolean(session());
}

/** Runs the task as one of the screen's actions, once the person has signed in. */
export const asPlayer = (screen, task) =>
  screen.act(async () => {
    if (session()) return task();
    if (!(await signIn())) return undefined;
    // The screen is about to be opened again for the player, so it cannot show the refusal.
    return task().catch((error) => announce(explain(error)));
  });

function fields(entry, close) {
  async function submit() {
    const body = { name: entry.name.trim(), password: entry.password };
    if (entry.joining && entry.invitation) body.invitation = entry.invitation.trim();
    try {
      setSession(await post(entry.joining ? "players" : "tokens", body));
    } catch (error) {
      if (error.code === "invitation_needed") entry.invitation ??= "";
      throw error;
    }
    close();
  }

  async function askForReset() {
    await post("password-resets", { name: entry.name.trim() });
    entry.reset = true;
  }

  const choose = (joining) => ({ onclick: () => (entry.joining = joining) });
  return form(
    entry,
    submit,
    h("p.muted", { role: "status" }, t(entry.reset ? "account.reset_sent" : "account.new_here")),
    field(t("account.name"), input(entry, "name", { required: true, autocomplete: "username" })),
    field(t("account.password"), input(entry, "password", { required: true, type: "password" })),
    entry.invitation !== null && field(t("account.invitation"), input(entry, "invitation")),
    h(
      "div.row",
      h("button.primary", choose(false), t("account.sign_in")),
      h("button", choose(true), t("account.sign_up")),
      button(t("account.not_now"), close),
    ),
    button(t("account.forgot"), askForReset, { className: "quiet", disabled: !entry.name }),
  );
}

export async function signOut() {
  try {
    await api("DELETE", "tokens");
  } finally {
    setSession(null);
    location.hash = "#/";
  }
}
