// The choice of language, on a site that has more than one.

import { api } from "../core/api.js";
import { session } from "../core/session.js";
import { h } from "../core/view.js";
import { field, select } from "../core/widgets.js";
import { language, languages, preferLanguage, t } from "../core/words.js";

/** Each is named in itself, for someone who cannot read the present one. */
const ownName = (tag) => new Intl.DisplayNames(tag, { type: "language" }).of(tag);

export const LANGUAGES = languages.map((tag) => [tag, ownName(tag)]);

const entry = { language };

async function change(tag) {
  try {
    if (session()) await api("PUT", "me/language", { language: tag });
  } catch (error) {
    entry.language = language;
    throw error;
  }
  preferLanguage(tag);
  location.reload();
}

export const languageFooter = () =>
  languages.length > 1 &&
  h("footer", field(t("site.language"), select(entry, "language", LANGUAGES, { then: change })));
