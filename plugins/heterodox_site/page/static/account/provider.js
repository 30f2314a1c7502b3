// Signing in by the site's OpenID Connect provider, which means leaving the page and coming back.

import { post, Refusal } from "../core/api.js";
import { announce, explain } from "../core/failures.js";
import { setSession } from "../core/session.js";

const KEY = "heterodox.provider";
const redirect_uri = location.origin + location.pathname;

export async function goToProvider() {
  const { url, state, verifier } = await post("oidc/authorizations", { redirect_uri });
  sessionStorage.setItem(KEY, JSON.stringify({ state, verifier, fragment: location.hash }));
  location.assign(url);
}

/** If the provider has just sent the person back, signs them in where they were. */
export async function returnFromProvider() {
  const answer = new URLSearchParams(location.search);
  if (!answer.has("state")) return;
  const { state, verifier, fragment = "" } = JSON.parse(sessionStorage.getItem(KEY)) ?? {};
  sessionStorage.removeItem(KEY);
  history.replaceState(null, "", redirect_uri + fragment);
  try {
    // A code that this tab did not ask for would sign the person in as somebody else.
    const code = answer.get("state") === state && answer.get("code");
    if (!code) throw new Refusal({ code: "provider_refused" });
    setSession(await post("oidc/tokens", { redirect_uri, code, verifier }));
  } catch (error) {
    announce(explain(error));
  }
}
