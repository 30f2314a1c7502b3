// A row of links to the parts of a screen.

import { h } from "../core/view.js";

/** `links` are `[href, label, whether it is the one shown]`. */
export const tabs = (label, links) =>
  h(
    "nav.club-tabs",
    { ariaLabel: label },
    links.map(([href, text, shown]) => h("a", { href, ariaCurrent: shown ? "page" : null }, text)),
  );
