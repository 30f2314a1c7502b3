// Building elements. Strings become text nodes, so nothing that a player writes is ever markup.

import { announce as say } from "../core/failures.js";

/** `h("p.muted", {onclick}, ...children)`; children may be nested, null or false. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  if (children[0]?.constructor === Object) Object.assign(node, children.shift());
  return fill(node, children);
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return node;
}

export const announce = (message) => say(sentence(message));

/** A handler that tells the player of a failure, and ignores presses while it is at work. */
function guarded(action, report) {
  let busy = false;
  return async (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    try {
      await action();
    } catch (error) {
      report(error.message);
    } finally {
      busy = false;
    }
  };
}

export function button(label, action, properties = {}) {
  return h("button", { type: "button", onclick: guarded(action, announce), ...properties }, label);
}

/** A form that shows why its action was refused. */
export function form(action, ...children) {
  const refusal = h("p.bad", { role: "alert" });
  const submit = () => (fill(refusal), action());
  const onsubmit = guarded(submit, (message) => fill(refusal, sentence(message)));
  return h("form.stack", { onsubmit }, children, refusal);
}

export const field = (label, control) => h("label", h("span", label), control);

export const select = (choices, chosen) =>
  h(
    "select",
    choices.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );

export const fold = (title, ...children) =>
  h("details.panel", h("summary", title), h("div.stack", children));

/** Capitalises a message, unless it begins with notation such as `b8`. */
export const sentence = (text) => text.replace(/^[a-z](?=[a-z ])/, (first) => first.toUpperCase());

/** A field that holds a link or position to be copied. */
export function copyable(label, value) {
  const input = h("input", {
    value,
    readOnly: true,
    ariaLabel: label,
    onfocus: () => input.select(),
  });
  const copy = async () => {
    input.select();
    // The clipboard is there only on secure origins; elsewhere the text is left selected.
    await navigator.clipboard?.writeText(value);
    announce(navigator.clipboard ? "Copied." : "Selected: now copy it.");
  };
  return h("div", h("span.muted", label), h("div.row", input, button("Copy", copy)));
}
