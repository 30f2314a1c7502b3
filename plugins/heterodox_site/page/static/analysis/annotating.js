// Changing the turn that is shown: its comment, its mark, and its place in the tree.

import { ask } from "../core/dialogs.js";
import { h } from "../core/view.js";
import { button, field } from "../core/widgets.js";
import { t } from "../core/words.js";
import { detach, forkOf, prefer, ROOT } from "../studio/tree.js";
import { COMMAND, GLYPHS } from "./tree-view.js";

const JUDGEMENTS = [3, 1, 5, 6, 2, 4];

/** Edits `owner[name]`, a list of comments, as one text. Their commands stay as they are. */
function commentField(label, owner, name) {
  const texts = owner[name] ?? [];
  const commands = texts.join(" ").match(COMMAND) ?? [];
  const said = texts.map((text) => (text.match(COMMAND) ? text.replace(COMMAND, "").trim() : text));
  const oninput = ({ target }) =>
    (owner[name] = [target.value, commands.join(" ")].filter(Boolean));
  return field(label, h("textarea", { rows: 2, value: said.filter(Boolean).join(" "), oninput }));
}

function marks(node) {
  const { glyphs = [] } = node;
  const others = glyphs.filter((glyph) => !JUDGEMENTS.includes(glyph));
  function mark(glyph) {
    const pressed = glyphs.includes(glyph);
    const toggle = () => (node.glyphs = pressed ? others : [glyph, ...others]);
    const title = t(`analysis.mark_${glyph}`);
    return button(GLYPHS[glyph], toggle, { ariaPressed: pressed, title, ariaLabel: title });
  }
  return h(
    "div.row.chips",
    { role: "group", ariaLabel: t("analysis.marks") },
    JUDGEMENTS.map(mark),
  );
}

async function remove(table, node) {
  const slight = !node.children.length && !node.comments?.length;
  const question = t("analysis.delete_question", { move: node.san ?? node.move ?? node.forfeit });
  if (!slight && !(await ask(question, t("analysis.delete"), t("analysis.delete_detail")))) return;
  detach(table.entry.nodes, node);
  table.go(node.parent);
}

/** `header` holds the comments that come before the first turn. */
export function annotating(table, header) {
  const { nodes, current } = table.entry;
  const [node, fork] = [nodes[current], forkOf(nodes, current)];
  if (current === ROOT)
    return h("div.panel.stack", commentField(t("analysis.first_comment"), header, "comments"));
  return h(
    "div.panel.stack",
    node.preface && commentField(t("analysis.preface"), node, "preface"),
    node.move && [commentField(t("analysis.comment"), node, "comments"), marks(node)],
    h(
      "div.row",
      button(t("analysis.promote"), () => prefer(nodes, fork), { disabled: !fork }),
      button(t("analysis.delete_from_here"), () => remove(table, node)),
    ),
  );
}
