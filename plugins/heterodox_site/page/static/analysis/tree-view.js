// A table's tree of turns as running text, with each variation indented below the turn it replaces.

import { h } from "../core/view.js";
import { button } from "../core/widgets.js";
import { t } from "../core/words.js";
import { seatName } from "../games/info.js";
import { childrenOf, ROOT } from "../studio/tree.js";

/** By PGN's numbers. The first six judge a move. */
// prettier-ignore
export const GLYPHS = {
  1: "!", 2: "?", 3: "!!", 4: "??", 5: "!?", 6: "?!",
  7: " □", 10: " =", 13: " ∞", 14: " ⩲", 15: " ⩱", 16: " ±", 17: " ∓", 18: " +−", 19: " −+",
};

/** Clock times and the like are commands within comments, and are not for reading. */
export const COMMAND = /\[%[^\]]*\]/g;

function remarks(texts = []) {
  const said = texts.join(" ").replace(COMMAND, "").trim();
  return said && h("span.remark", said);
}

function keepCurrentInView(tree, current) {
  if (tree.dataset.current === String(current)) return;
  tree.dataset.current = current;
  tree.scrollTop = (tree.querySelector("[aria-current]")?.offsetTop ?? 0) - tree.clientHeight / 2;
}

/**
 * `comments` come before the first turn. Each round's number goes to the seat that is `first`. In a
 * `level` tree no line is the main one, so all choices are indented alike.
 */
export function treeView(
  table,
  { comments, first = 0, level = false, className = () => null } = {},
) {
  const { info, entry, setUps } = table;
  const { nodes, current } = entry;

  /** Where the count stands after a turn: `order` is its seat's place in the round. */
  function counted({ ply, number, order }, { seat, move }) {
    if (!move || ply < setUps) return { ply: ply + Boolean(move), number, order };
    const own = (seat - first + info.seats) % info.seats;
    return { ply: ply + 1, number: number + (own <= order), order: own };
  }

  function label({ seat, move, san, forfeit, glyphs = [] }, { ply }) {
    const side = seatName(info, seat);
    if (forfeit) return t("analysis.forfeit", { side, reason: forfeit });
    const text = ply <= setUps ? t("analysis.set_up", { side }) : (san ?? move);
    return text + glyphs.map((glyph) => GLYPHS[glyph] ?? ` $${glyph}`).join("");
  }

  function turn(node, before, count, afterBreak) {
    const numbered = node.move && count.number > 0 && (afterBreak || count.number > before.number);
    const state = { ariaCurrent: node.id === current ? "step" : null, className: className(node) };
    return h(
      "span.turn",
      { key: node.id },
      numbered && h("span.muted", `${count.number}${count.order ? "…" : "."}`),
      button(label(node, count), () => table.go(node.id), state),
    );
  }

  function line(choices, before) {
    const parts = [];
    for (let afterBreak = true; choices.length;) {
      const variation = (other) => h("div.variation", { key: other.id }, line([other], before));
      if (level && choices.length > 1) return [...parts, ...choices.map(variation)];
      const [node, ...others] = choices;
      const [count, said] = [counted(before, node), remarks(node.comments)];
      parts.push(remarks(node.preface), turn(node, before, count, afterBreak), said);
      parts.push(...others.map(variation));
      [choices, before, afterBreak] = [childrenOf(nodes, node), count, said || others.length > 0];
    }
    return parts;
  }

  return h(
    "div.tree",
    {
      role: "group",
      ariaLabel: t("board.moves"),
      drawn: (tree) => keepCurrentInView(tree, current),
    },
    remarks(comments),
    line(childrenOf(nodes, nodes[ROOT]), { ply: 0, number: 0, order: Infinity }),
  );
}
