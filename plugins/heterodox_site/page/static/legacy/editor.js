// An editor for a variant file, which shows the game or the mistake as it is typed.

import { button, copyable, fill, fold, h } from "./dom.js";
import { invitationForm } from "./invitation.js";
import { playgroundLink } from "./playground.js";
import { describe, diagrams, rulesText } from "./rules.js";
import { createTable } from "./table.js";

const KEPT = "heterodox.variant";
const PAUSE_MILLISECONDS = 350;

const example = async () => (await fetch("static/legacy/example.toml")).text();

export async function editor({ query }) {
  const text = h("textarea", {
    ariaLabel: "Variant file",
    value: query.get("definition") ?? localStorage.getItem(KEPT) ?? (await example()),
    spellcheck: false,
    autocapitalize: "off",
    oninput,
  });
  const mistake = h("p.bad", { role: "alert" });
  const [game, sharing, pieces] = [
    h("div.stack.preview"),
    h("div.stack.preview"),
    h("div.stack.preview"),
  ];
  let timer, shown;

  function oninput() {
    localStorage.setItem(KEPT, text.value);
    // From now on a reload must bring back the edited text, not the link's.
    history.replaceState(null, "", "#/editor");
    clearTimeout(timer);
    timer = setTimeout(update, PAUSE_MILLISECONDS);
  }

  async function update() {
    const definition = text.value;
    const result = await preview({ definition }, terms).catch((error) => ({ error }));
    if (definition !== text.value) return;
    fill(mistake, result.error && result.error.message);
    [game, sharing, pieces].forEach((part, index) => {
      part.inert = Boolean(result.error);
      if (!result.error) fill(part, result.parts[index]);
    });
    if (!result.error) shown = result;
  }

  /** The text on screen is what is sent, even if the board has yet to catch up with it. */
  function terms() {
    const definition = text.value;
    const position = definition === shown.definition ? shown.position() : null;
    return { options: { definition }, position };
  }

  async function startAgain() {
    if (!confirm("Replace your text with the example?")) return;
    text.value = await example();
    oninput();
  }

  await update();
  const again = button("Start again from the example", startAgain, { className: "quiet" });
  return h(
    "div.play.editor",
    h("h1", "Invent a variant"),
    h("div.stack", text, mistake, again, pieces),
    h("div.stack", game, sharing),
  );
}

async function preview(options, terms) {
  if (!options.definition.trim()) throw new Error('Begin with a line such as base = "chess".');
  const info = await describe("custom", options);
  let position;
  const table = createTable(info, (line, answer) => (position = answer.position));
  await table.load({ options, seed: "0" });
  const link = new URL(playgroundLink("custom", { options }), location.href);
  const parts = [
    [h("h2", info.name), table.board, table.panel],
    [
      h("div.panel.stack", invitationForm(info, terms), copyable("Link to try it", link.href)),
      fold("Rules", rulesText(info)),
    ],
    [h("h2", "How the pieces move"), diagrams(info)],
  ];
  return { parts, definition: options.definition, position: () => position };
}
