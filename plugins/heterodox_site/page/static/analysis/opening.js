// Opening a record for analysis, and the list of those that this browser keeps.

import { Refusal } from "../core/api.js";
import { ask } from "../core/dialogs.js";
import { h } from "../core/view.js";
import { button, field, form, input, textarea } from "../core/widgets.js";
import { dateAndTime, t } from "../core/words.js";
import * as shelf from "./shelf.js";
import { addressOf, shelve } from "./sources.js";

/** In base 64, a larger file is more than a request may hold. */
const LARGEST_FILE = 190_000;

/** `source` is the text or file last opened: its analysis is `opened`, and `next` follows it. */
export const keptSource = (screen) =>
  screen.kept("record", { text: "", number: "1", source: null, opened: null, next: null });

export async function openGame(screen, entry, source, number) {
  const { id, next } = await shelve({ ...source, number });
  Object.assign(entry, { source, opened: id, next });
  screen.go(addressOf(id));
}

async function inBase64(file) {
  if (file.size > LARGEST_FILE) throw new Refusal({ code: "file_too_large" });
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export function opening(screen) {
  const entry = keptSource(screen);
  let kept = shelf.all();
  /** A file that was just chosen, which the form opens in place of its text. */
  let chosen;

  async function submit() {
    const file = chosen;
    chosen = undefined;
    if (!file && !entry.text.trim()) throw new Refusal({ code: "no_record" });
    const source = file ? { file: await inBase64(file) } : { text: entry.text };
    await openGame(screen, entry, source, Number(entry.number) || 1);
  }

  function choose({ target }) {
    [chosen] = target.files;
    target.value = "";
    if (chosen) target.form.requestSubmit();
  }

  async function discard({ id, title, edited }) {
    const question = t("analysis.discard_question", { title });
    if (edited && !(await ask(question, t("analysis.discard"), t("analysis.discard_detail"))))
      return;
    shelf.remove(id);
    kept = shelf.all();
  }

  const row = (study) =>
    h(
      "li.row",
      { key: study.id },
      h(
        "div",
        h("a.name", { href: addressOf(study.id) }, study.title),
        h("p.muted", dateAndTime(study.saved)),
      ),
      button(t("analysis.discard"), () => discard(study)),
    );

  const typing = { rows: 9, spellcheck: false, autocapitalize: "off" };
  return () =>
    h(
      "div.stack.opening",
      h("h1", t("analysis.title")),
      h("p", t("analysis.about"), " ", h("a", { href: "#/solver" }, t("analysis.to_solver"))),
      form(
        entry,
        submit,
        field(t("analysis.record"), textarea(entry, "text", typing), t("analysis.record_help")),
        h(
          "div.row.finding",
          field(t("analysis.which_game"), input(entry, "number", { type: "number", min: 1 })),
          h("button.primary", t("analysis.open")),
        ),
        field(t("analysis.file"), h("input", { type: "file", onchange: choose })),
      ),
      kept.some(shelf.isListed) && [
        h("h2", t("analysis.kept")),
        h("ul.shelf", kept.filter(shelf.isListed).map(row)),
      ],
    );
}
