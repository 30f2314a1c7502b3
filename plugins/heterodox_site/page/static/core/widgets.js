// Controls. Each that takes `(entry, name)` shows and sets that field of the entry.

import { announce, explain } from "./failures.js";
import { h } from "./view.js";
import { t } from "./words.js";

/** Buttons and forms whose action is under way, and which ignore a second press. */
const pressed = new WeakSet();

async function once(element, action) {
  if (pressed.has(element)) return;
  const outcome = action();
  if (!(outcome instanceof Promise)) return;
  pressed.add(element);
  await outcome.finally(() => pressed.delete(element));
}

/** A failure of the action is announced. */
export function button(label, action, properties = {}) {
  const onclick = ({ currentTarget }) => once(currentTarget, action);
  return h("button", { type: "button", onclick, ...properties }, label);
}

const refusals = new WeakMap();

/** A form for the entry, which shows why `submit()` was refused. */
export function form(entry, submit, ...children) {
  async function attempt() {
    refusals.delete(entry);
    try {
      await submit();
    } catch (error) {
      refusals.set(entry, explain(error));
    }
  }
  function onsubmit(event) {
    event.preventDefault();
    return once(event.currentTarget, attempt);
  }
  const refusal = h("p.bad", { role: "alert" }, refusals.get(entry));
  return h("form.stack", { onsubmit }, children, refusal);
}

export const field = (label, control, help) => [
  h("label", h("span", label), control),
  help && h("p.muted.help", help),
];

/** `then(value)` runs after the field is set. */
function bound(entry, name, read, { then, ...properties }) {
  function oninput({ target }) {
    entry[name] = read(target);
    return then?.(entry[name]);
  }
  return { oninput, ...properties };
}

/** The entry holds the text as it is typed, even where the `type` is a number. */
export const input = (entry, name, properties = {}) =>
  h("input", { value: entry[name], ...bound(entry, name, ({ value }) => value, properties) });

export const textarea = (entry, name, properties = {}) =>
  h("textarea", { value: entry[name], ...bound(entry, name, ({ value }) => value, properties) });

export const checkbox = (entry, name, properties = {}) =>
  h("input", {
    type: "checkbox",
    checked: entry[name],
    ...bound(entry, name, ({ checked }) => checked, properties),
  });

/** `choices` are `[value, label]`, and a value may be of any type. */
export function select(entry, name, choices, properties = {}) {
  const read = ({ selectedIndex }) => choices[selectedIndex][0];
  const [shown] = choices.find(([value]) => value === entry[name]) ?? choices[0] ?? [];
  return h(
    "select",
    { value: String(shown), ...bound(entry, name, read, properties) },
    choices.map(([value, label]) => h("option", { value: String(value) }, label)),
  );
}

/** A row of buttons, of which one is pressed. `choices` are as for `select`. */
export function chips(entry, name, choices, { label, then } = {}) {
  const choose = (value) => ((entry[name] = value), then?.(value));
  const chip = ([value, text]) =>
    button(text, () => choose(value), { ariaPressed: value === entry[name] });
  return h("div.row.chips", { role: "group", ariaLabel: label }, choices.map(chip));
}

/** A panel that the person opens and shuts. */
export const fold = ({ title, open = false }, ...children) =>
  h("details.panel", { open }, h("summary", title), h("div.stack", children));

/** A table that scrolls by itself where the screen is narrow. Each row is a list of cells. */
export function table(label, headings, rows) {
  const heading = (text) => h("th", { scope: "col" }, text);
  const row = (cells) =>
    h(
      "tr",
      cells.map((cell) => h("td", [cell])),
    );
  return h(
    "div.table",
    { role: "region", ariaLabel: label, tabIndex: 0 },
    h("table", h("thead", h("tr", headings.map(heading))), h("tbody", rows.map(row))),
  );
}

/** The rows of a `followList`, with a button for more. */
export function paged(list, row, empty) {
  const { items, next } = list.value;
  return [
    items.length ? items.map(row) : empty && h("p.muted", empty),
    next && button(t("common.show_more"), list.more),
  ];
}

export const playerLink = (name) =>
  h("a.name", { href: `#/players/${encodeURIComponent(name)}` }, name);

/** A link or a position to be copied. */
export function copyable(label, value) {
  const onfocus = ({ target }) => target.select();
  async function onclick({ target }) {
    target.previousSibling.select();
    // The clipboard is there only on secure origins; elsewhere the text is left selected.
    await navigator.clipboard?.writeText(value);
    announce(t(navigator.clipboard ? "common.copied" : "common.selected"));
  }
  const text = h("input", { value, readOnly: true, ariaLabel: label, onfocus });
  const copy = h("button", { type: "button", onclick }, t("common.copy"));
  return h("div", h("span.muted", label), h("div.row", text, copy));
}
