// One game: its rules beside a board to try them on, its options, and a link to the position.

import { announce, copyable, field, fill, fold, form, h, select, sentence } from "./dom.js";
import { invitationForm } from "./invitation.js";
import { describe, rulesPanel } from "./rules.js";
import { createTable } from "./table.js";

const newSeed = () => String(crypto.getRandomValues(new Uint32Array(1))[0]);

/** The fragment that leads back to a position. */
export function playgroundLink(game, { options = {}, position, seed, moves = [] }) {
  const query = new URLSearchParams(moves.map((move) => ["m", move]));
  if (Object.keys(options).length) query.set("options", JSON.stringify(options));
  if (position) query.set("position", position);
  if (seed) query.set("seed", seed);
  return `#/games/${game}?${query}`;
}

export async function playground({ id, query, signal }) {
  const options = JSON.parse(query.get("options")) ?? {};
  const info = await describe(id, options);
  const links = h("div.stack");
  let terms;
  const table = createTable(info, (line, { position }) => {
    if (signal.aborted) return;
    history.replaceState(null, "", playgroundLink(id, line));
    fill(links, copyable("Link to this position", location.href), copyable("Position", position));
    terms = { options: line.options, position };
  });

  let start = {
    options: id === "custom" ? options : {},
    position: null,
    seed: query.get("seed") ?? newSeed(),
  };
  try {
    const linked = {
      ...start,
      options,
      position: query.get("position"),
    };
    await table.load(linked, query.getAll("m"));
    start = linked;
  } catch (error) {
    await table.load(start);
    announce(`That link cannot be followed: ${error.message}`);
  }

  const setUp = id === "custom" ? null : setUpForm(info, start, table.load);

  async function currentTerms() {
    await setUp?.applyEdits();
    return terms;
  }

  return h(
    "div.play",
    h("h1", info.name),
    table.board,
    h(
      "div.stack",
      table.panel,
      fold("Play a friend or the bot", invitationForm(info, currentTerms)),
      rulesPanel(info, true),
      setUp ? fold("Options and new game", setUp.node) : editorLink(info, options),
      fold("Share", links),
    ),
  );
}

function editorLink(info, { definition = info.options[0].default }) {
  const text = typeof definition === "string" ? definition : JSON.stringify(definition, null, 2);
  return h(
    "a.button",
    { href: `#/editor?${new URLSearchParams({ definition: text })}` },
    "Edit this variant",
  );
}

function setUpForm(info, start, load) {
  const controls = info.options.map((option) =>
    optionControl(option, start.options[option.name] ?? option.default),
  );
  const position = h("input", {
    value: start.position ?? "",
    placeholder: "The usual start",
    spellcheck: false,
  });

  function entered() {
    const changed = controls.filter(({ option, read }) => read() !== option.default);
    const options = Object.fromEntries(changed.map(({ option, read }) => [option.name, read()]));
    return { options, position: position.value.trim() || null };
  }

  let applied = JSON.stringify(entered());

  async function restart() {
    const wanted = entered();
    await load({ ...wanted, seed: newSeed() });
    applied = JSON.stringify(wanted);
  }

  const described = ({ option, input }) =>
    h(
      "div",
      field(sentence(option.name.replaceAll("_", " ")), input),
      h("p.muted", option.description),
    );
  const fields = [controls.map(described), field("Position", position)];
  return {
    node: form(restart, fields, h("button", "New game")),
    applyEdits: () => JSON.stringify(entered()) === applied || restart(),
  };
}

function optionControl(option, value) {
  const control = (input, read) => ({ option, input, read });
  if (option.type === "boolean") {
    const box = h("input", { type: "checkbox", checked: value });
    return control(box, () => box.checked);
  }
  if (option.choices.length) {
    const choices = [...new Set([option.default, ...option.choices])];
    const menu = select(
      choices.map((each) => [each, String(each ?? "any")]),
      value,
    );
    return control(menu, () => choices[menu.selectedIndex]);
  }
  if (option.type === "integer") {
    const input = h("input", {
      type: "number",
      min: option.minimum ?? "",
      max: option.maximum ?? "",
      value,
    });
    return control(input, () => (input.value ? Number(input.value) : option.default));
  }
  const text = h("textarea", {
    value: typeof value === "string" ? value : value && JSON.stringify(value),
  });
  const parsed = () =>
    text.value.startsWith("{") && option.type !== "string" ? JSON.parse(text.value) : text.value;
  return control(text, () => (text.value ? parsed() : option.default));
}
