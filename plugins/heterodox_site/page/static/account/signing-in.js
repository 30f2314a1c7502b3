// Signing up and in. It happens in a dialog, so that whatever the player was doing survives it.

import { api } from "../core/api.js";
import { dialog } from "../core/dialogs.js";
import { announce, explain } from "../core/failures.js";
import { session, setSession } from "../core/session.js";
import { h } from "../core/view.js";
import { button } from "../core/widgets.js";
import { t } from "../core/words.js";
import { createSignInForms } from "./sign-in-forms.js";
import { aboutSite } from "./site.js";

let asking;

/** Resolves to whether the player is signed in, having asked them if need be. */
export async function signIn() {
  if (!session()) await (asking ??= ask().finally(() => (asking = undefined)));
  return Boolean(session());
}

async function ask() {
  const forms = createSignInForms(await aboutSite());
  await dialog({ title: t("site.name") }, (close) => {
    // It may have happened in another tab.
    if (session()) close();
    return forms.view(close);
  });
}

/** Runs the task as one of the screen's actions, once the person has signed in. */
export const asPlayer = (screen, task) =>
  screen.act(async () => {
    if (session()) return task();
    if (!(await signIn())) return undefined;
    // The screen is about to be opened again for the player, so it cannot show the refusal.
    return task().catch((error) => announce(explain(error)));
  });

/** What a visitor is shown in place of a screen that is a player's own. */
export const signInFirst = (title) =>
  h(
    "div.stack.narrow",
    h("h1", title),
    h("div.row", button(t("account.sign_in_to_see"), signIn, { className: "primary" })),
  );

export async function signOut() {
  try {
    await api("DELETE", "tokens");
  } finally {
    setSession(null);
    location.hash = "#/";
  }
}
