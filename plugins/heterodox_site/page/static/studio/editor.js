// An editor for a variant file, which shows the game or the mistake as it is typed.

import { Refusal } from "../core/api.js";
import { ask } from "../core/dialogs.js";
import { explain } from "../core/failures.js";
import { h } from "../core/view.js";
import { button, copyable, textarea } from "../core/widgets.js";
import { t } from "../core/words.js";
import { describe } from "../games/info.js";
import { piecesButton, rulesPanel } from "../games/rules.js";
import { createChallengeForm } from "../lobby/challenge-form.js";
import { playgroundLink } from "./links.js";
import { createReference } from "./reference.js";
import { tablePanel } from "./table-view.js";
import { blankTable, Table } from "./table.js";
import { wholePosition } from "./terms.js";
import { undoButtons } from "./undo.js";

export const sharedByAll = true;

const GAME = "custom";
const DRAFT = "heterodox.variant";
const PAUSE_MS = 350;

const fetchExample = async () => (await fetch("static/studio/example.toml")).text();

export default async function editor(screen) {
  /** `tried` has all of the moves while an edit makes some of them illegal. */
  const entry = screen.kept("editor", { ...blankTable(), tried: null });
  const table = new Table(screen, entry);
  /** `replaced` is the text before the last change that was not typed. */
  const file = { text: "", caret: null, replaced: null };
  const [example, reference] = await Promise.all([
    fetchExample(),
    createReference({ file, replace }),
  ]);
  let timer, mistake;

  function edited() {
    localStorage.setItem(DRAFT, file.text);
    clearTimeout(timer);
    timer = setTimeout(catchUp, PAUSE_MS);
  }

  function replace(text) {
    Object.assign(file, { text, caret: null, replaced: file.text });
    edited();
  }

  const catchUp = () => screen.act(() => update().catch((error) => (mistake = error)));

  const movesPlayed = () => table.line.map(({ move }) => move);

  /** The moves that an edit has cut off come back with a later one, unless others were played. */
  const cutOff = () =>
    entry.tried?.kept === JSON.stringify(movesPlayed()) ? entry.tried.rest : [];

  /** Brings the board up to the text. */
  async function update() {
    const options = { definition: file.text };
    const same = file.text === entry.start?.options.definition;
    if (!file.text.trim()) throw new Refusal({ code: "empty_definition" });
    if (!same || !table.answer) {
      const info = await describe(GAME, options);
      await (same ? table.open(info) : retry(info, options));
    }
    mistake = undefined;
  }

  async function retry(info, options) {
    const moves = [...movesPlayed(), ...cutOff()];
    const { played } = await table.load(info, { options, seed: "0" }, moves);
    entry.tried = { kept: JSON.stringify(movesPlayed()), rest: moves.slice(played) };
  }

  /** The text on screen is what is sent, even if the board has yet to catch up with it. */
  async function terms({ fromHere }) {
    await update();
    const position = fromHere ? await wholePosition(table) : null;
    return { game: GAME, options: entry.start.options, position };
  }

  /** Work of the person's own gives way only if they say so. */
  async function offerToReplace(text, question) {
    const spare = [text, example].includes(file.text) || !file.text.trim();
    if (spare || (await ask(question, t("editor.replace"), t("editor.draft_goes")))) replace(text);
  }

  async function takeFromLink(text) {
    await offerToReplace(text, t("editor.open_linked"));
    screen.setAddress("#/editor");
  }

  file.text = localStorage.getItem(DRAFT) ?? example;
  if (screen.query.has("definition")) void takeFromLink(screen.query.get("definition"));
  await catchUp();
  addEventListener("reconnect", catchUp, { signal: screen.signal });
  const challenge = createChallengeForm(screen, { name: "editor", info: () => table.info, terms });

  function writing() {
    const noteCaret = ({ target }) => (file.caret = target.selectionStart);
    const typed = () => ((file.replaced = null), edited());
    // A mistake in the file is told in the file's own terms.
    const told = mistake && (mistake.status === 422 ? mistake.message : explain(mistake));
    return h(
      "div.stack.writing",
      textarea(file, "text", {
        ariaLabel: t("editor.file"),
        spellcheck: false,
        autocapitalize: "off",
        then: typed,
        onkeyup: noteCaret,
        onclick: noteCaret,
      }),
      h("p.bad", { role: "alert" }, told),
      reference.view(),
      file.replaced !== null &&
        button(t("editor.put_back"), () => replace(file.replaced), { className: "quiet" }),
    );
  }

  function trying() {
    const { info } = table;
    const { options } = entry.start;
    const [next] = cutOff();
    const link = new URL(playgroundLink(GAME, { options }), location);
    return h(
      "div.stack.trying",
      h(
        "div.stack.preview",
        { inert: Boolean(mistake) },
        table.composer.view(piecesButton(info, options)),
        next && h("p.muted", t("editor.cut_off", { move: next })),
        tablePanel(table, { buttons: undoButtons(screen, table) }),
      ),
      h("div.panel.stack", challenge.view(), copyable(t("editor.link"), link.href)),
    );
  }

  const reading = () =>
    h(
      "div.stack.reading",
      h(
        "div.row",
        button(t("editor.start_again"), () => offerToReplace(example, t("editor.open_example"))),
      ),
      table.answer &&
        h(
          "div.stack.preview",
          { inert: Boolean(mistake) },
          h("h2.name", table.info.name),
          rulesPanel(table.info, entry.start.options, { open: true }),
        ),
    );

  return () =>
    h("div.editor", h("h1", t("editor.title")), writing(), table.answer && trying(), reading());
}
