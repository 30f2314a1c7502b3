// A paged list that keeps itself up to date.

import { follow, games, get } from "./api.js";
import { thumbnail } from "./catalogue.js";
import { button, fill, h } from "./dom.js";

/** `describe(item)` gives `{href, who, note, badge}` for each item of the answer's field `key`. */
export async function listing(signal, { title, path, key, describe, empty }) {
  const names = new Map((await games()).map(({ id, name }) => [id, name]));
  const node = h("section.stack");

  function row(item) {
    const { href, who, note, badge } = describe(item);
    const text = h(
      "span",
      h("b", names.get(item.game) ?? item.game),
      " ",
      who,
      h("br"),
      h("span.muted", note),
    );
    return h(
      "a.entry.panel",
      { href },
      thumbnail(item.game),
      text,
      badge && h("span.badge", badge),
    );
  }

  function show(items, next) {
    async function more() {
      const page = await get(`${path}${path.includes("?") ? "&" : "?"}after=${next}`);
      show([...items, ...page[key]], page.next);
    }
    const rows = items.length ? items.map(row) : empty && h("p.muted", empty);
    fill(node, rows && h("h2", title), rows, next && button("Show more", more));
  }

  await follow(signal, path, (page) => show(page[key], page.next));
  return node;
}
