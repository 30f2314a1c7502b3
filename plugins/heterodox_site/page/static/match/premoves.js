// The player's saved premoves, and the notice that they were dropped.

import { ask } from "../core/dialogs.js";
import { h } from "../core/view.js";
import { button } from "../core/widgets.js";
import { t } from "../core/words.js";
import { contradict, lineOf, linesOf, treeOf } from "./premove-tree.js";
import { takesPart } from "./state.js";

const DROPPED = {
  move: "match.premove.dropped_by_move",
  forfeit: "match.premove.dropped_by_forfeit",
  takeback: "match.premove.dropped_by_takeback",
};

const stepText = (step) => t(step.then ? "match.premove.if_then" : "match.premove.if", step);
const plainText = (line) => line.map(stepText).join("; ");
const keyOf = (line) => JSON.stringify(line.map((step) => [step.seat, step.if, step.then]));

export function createPremoves(screen, match) {
  /** The API keeps a line in plain coordinates. This has the move list's spelling, by `keyOf`. */
  const spelling = match.kept("spelling", {});
  const { seat } = match.now;
  const saved = () => linesOf(match.now.premoves);
  const text = (line) => spelling[keyOf(line)] ?? plainText(line);

  const store = (lines) =>
    match.change("PUT", "premoves", { turn: match.now.turn, premoves: treeOf(lines) });

  async function save(turns) {
    const [line, spelt] = ["move", "san"].map((form) => lineOf(turns, seat, form));
    const lost = saved().filter((other) => contradict(other, line));
    const question = t("match.premove.ask_replace", { count: lost.length });
    const lines = lost.map((each) => h("span.line", text(each)));
    if (lost.length && !(await ask(question, t("match.premove.replace"), lines))) return false;
    for (const from of line.keys())
      spelling[keyOf(line.slice(from))] = plainText(spelt.slice(from));
    await screen.act(() => store([...saved(), line]));
    return true;
  }

  const remove = (line) =>
    screen.act(() => store(saved().filter((other) => keyOf(other) !== keyOf(line))));

  const row = (line) =>
    h(
      "li.row",
      { key: keyOf(line) },
      h("span.name", text(line)),
      button(t("match.premove.remove"), () => remove(line)),
    );

  function notice() {
    const cause = takesPart(match.now) && match.now.premoves_dropped;
    return cause && h("p.notice", t(DROPPED[cause]));
  }

  return {
    /** `turns` are `{seat, move, san}`. */
    save,
    describe: (turns) => plainText(lineOf(turns, seat, "san")),
    notice,
    view: () =>
      takesPart(match.now) &&
      h("ul.premoves.stack", { ariaLabel: t("match.premove.list") }, saved().map(row)),
  };
}
