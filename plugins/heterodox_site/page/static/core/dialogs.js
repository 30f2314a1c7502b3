// Dialogs, which leave the screen beneath them as it is.

import { h, redraw } from "./view.js";
import { button } from "./widgets.js";
import { t } from "./words.js";

const open = new Set();

/** Shows `view(close)`, and resolves to what `close` is given: nothing, if it is dismissed. */
export function dialog({ title, wide = false }, view) {
  return new Promise((resolve) => {
    let element;
    // At once, since the element's own event waits for the next frame.
    function close(answer) {
      element?.close();
      open.delete(shown);
      resolve(answer);
      redraw();
    }
    const mounted = (made) => (element = made).showModal();
    const onclose = () => close();
    const properties = { ariaLabel: title, className: wide && "wide", mounted, onclose };
    const key = Math.random();
    const shown = {
      close,
      view: () =>
        h("dialog.panel", { key, ...properties }, h("div.stack", h("h2", title), view(close))),
    };
    open.add(shown);
    redraw();
  });
}

/** Resolves to whether the person pressed the button labelled `yes`. */
export async function ask(question, yes, detail) {
  const choices = (close) => [
    h("p", detail),
    h(
      "div.row",
      button(yes, () => close(true), { className: "primary" }),
      button(t("common.cancel"), close, { autofocus: true }),
    ),
  ];
  return (await dialog({ title: question }, choices)) === true;
}

export function closeDialogs() {
  for (const each of open) each.close();
}

export const dialogs = () => [...open].map((each) => each.view());
