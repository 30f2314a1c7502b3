// The editor's lists of all that a variant file can name, and help for the line being typed.

import { get } from "../core/api.js";
import { dialog } from "../core/dialogs.js";
import { h } from "../core/view.js";
import { button, field, input } from "../core/widgets.js";
import { list, t } from "../core/words.js";
import { games } from "../games/info.js";
import { withCode } from "../games/rules.js";
import { keyAt, withKey, withPiece, withRule } from "./definition.js";

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** `file` is `{text, caret}`, and `replace(text)` changes it. */
export async function createReference({ file, replace }) {
  const [parts, catalogue] = await Promise.all([get("variant-parts"), games()]);
  const summaries = new Map(catalogue.map(({ id, summary }) => [id, summary]));

  /** Each list's items have an `id`, `help`, perhaps more in `detail`, and a way to `use` them. */
  const lists = {
    bases: {
      title: t("editor.bases"),
      items: parts.bases.map(({ id, name, pieces }) => ({
        id,
        name,
        help: summaries.get(id) ?? "",
        detail: () => h("p.muted", list(Object.entries(pieces).map((piece) => piece.join(" ")))),
      })),
      use: ({ id }) => withKey(file.text, "base", id),
    },
    boards: {
      title: t("editor.boards"),
      items: parts.boards.map(withSettings),
      use: ({ id }) => withKey(file.text, "board", id),
    },
    pieces: {
      title: t("editor.pieces"),
      items: parts.pieces.map((piece) => ({
        ...piece,
        name: [piece.betza, ...piece.aliases].filter(Boolean).join(", "),
      })),
      use: ({ id, letter }, entry) =>
        withPiece(file.text, entry.letter.trim().toUpperCase() || letter, id),
    },
    rules: {
      title: t("editor.rules"),
      items: parts.rules.map(withSettings),
      use: ({ id }) => withRule(file.text, id),
    },
    keys: {
      title: t("editor.keys"),
      items: [...parts.keys.map(asKey("")), ...parts.piece_keys.map(asKey("pieces.N."))],
    },
  };

  function browse(shown) {
    const { title, items, use } = shown;
    const entry = { search: "", letter: "" };
    const found = ({ id, name = "", help }) =>
      plain(`${id} ${name} ${help}`).includes(plain(entry.search.trim()));
    const row = (close) => (item) =>
      h(
        "li",
        { key: item.id },
        h(
          "div",
          h("p", h("b", h("code", item.id)), " ", h("span.muted", item.name)),
          h("p", withCode(item.help)),
          item.detail?.(),
        ),
        use &&
          button(t("editor.use"), () => (replace(use(item, entry)), close()), {
            ariaLabel: t("editor.use_named", { name: item.id }),
          }),
      );
    const letter = { placeholder: t("editor.own_letter"), pattern: "\\+?[A-Za-z]{1,4}" };
    return dialog({ title, wide: true }, (close) => [
      h(
        "div.row.finding",
        field(t("editor.search"), input(entry, "search", { type: "search" })),
        shown === lists.pieces && field(t("editor.letter"), input(entry, "letter", letter)),
        button(t("editor.close"), close),
      ),
      h(
        "ul.parts",
        { tabIndex: 0, ariaLabel: title },
        items.some(found) ? items.filter(found).map(row(close)) : h("li", t("editor.none_found")),
      ),
    ]);
  }

  /** The help of the most particular thing that the caret's line names. */
  function helpAtCaret() {
    const [key, name, setting] = keyAt(file.text, file.caret);
    const named = (items, wanted) => items?.find((item) => (item.id ?? item.name) === wanted);
    const rule = key === "rules" && named(parts.rules, name);
    const boardSettings = parts.boards.flatMap(({ settings }) => settings);
    const about =
      (rule && (named(rule.settings, setting) ?? rule)) ||
      (key === "pieces" && named(parts.piece_keys, setting)) ||
      (key === "board" && named(boardSettings, name)) ||
      named(parts.keys, key);
    return about && [h("b", h("code", about.id ?? about.name)), " ", withCode(about.help)];
  }

  const view = () => [
    h("p.muted.key-help", (file.caret !== null && helpAtCaret()) || t("editor.pick_a_line")),
    h(
      "div.row.chips",
      { role: "group", ariaLabel: t("editor.lists") },
      Object.values(lists).map((each) => button(each.title, () => browse(each))),
    ),
  ];

  return { view };
}

const asKey =
  (prefix) =>
  ({ name, help, example }) => ({ id: prefix + name, help, detail: () => h("pre", example) });

function withSettings({ id, help, settings }) {
  const row = ({ name, help: meaning, required, default: usual, schema }) => [
    h("dt", h("code", name)),
    h(
      "dd",
      withCode(meaning),
      " ",
      schema.enum && `${t("editor.one_of", { choices: schema.enum.join(", ") })} `,
      required
        ? t("editor.required")
        : usual != null && t("editor.by_default", { value: JSON.stringify(usual) }),
    ),
  ];
  const detail = () =>
    settings.length > 0 &&
    h("details", h("summary.muted", t("editor.settings")), h("dl.facts", settings.map(row)));
  return { id, help, detail };
}
