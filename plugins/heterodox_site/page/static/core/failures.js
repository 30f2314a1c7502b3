// Telling the person what went wrong, and passing remarks.

import { Refusal } from "./api.js";
import { h, redraw } from "./view.js";
import { duration, hasWords, sentence, t } from "./words.js";

const SHOWN_MS = 6000;
let remark, fading;

/** A failure in a player's words. A code that the catalogue lacks has the game's own reason. */
export function explain(error) {
  if (!(error instanceof Refusal)) {
    reportError(error);
    return t("errors.internal_error");
  }
  const wait = duration(error.wait || 1);
  const detail = sentence(error.message.replaceAll("`", "")).replace(/(?<![.?!])$/, ".");
  if (hasWords(`errors.${error.code}`)) return t(`errors.${error.code}`, { wait, detail });
  return error.status === 429 ? t("errors.too_many_requests", { wait }) : detail;
}

/** For a `catch`, where some codes mean something else: gives each another entry of `errors`. */
export const meaning = (entries) => (error) => {
  throw error.code in entries ? Object.assign(error, { code: entries[error.code] }) : error;
};

/** Shows the text for a few seconds, over whatever screen is open. */
export function announce(text) {
  remark = text;
  clearTimeout(fading);
  if (text) fading = setTimeout(() => announce(""), SHOWN_MS);
  redraw();
}

export const announcement = () => h("p", { id: "alert", role: "alert" }, remark);

addEventListener("unhandledfailure", ({ detail }) => announce(explain(detail)));
