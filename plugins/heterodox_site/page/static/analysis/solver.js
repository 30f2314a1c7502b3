// The solver: a position and a stipulation, and every solution to play through.

import { withQuery } from "../core/api.js";
import { explain } from "../core/failures.js";
import { h } from "../core/view.js";
import { button, field, fold, form, input } from "../core/widgets.js";
import { t } from "../core/words.js";
import { describe, games } from "../games/info.js";
import { gameSelect } from "../games/options.js";
import { piecesButton } from "../games/rules.js";
import { solverLink, startIn } from "../studio/links.js";
import { stepByKeys, tablePanel } from "../studio/table-view.js";
import { blankTable, Table } from "../studio/table.js";
import { ROOT } from "../studio/tree.js";
import { startOf } from "./record.js";
import { solve } from "./solution.js";
import { hasProblems } from "./solve-button.js";
import { MATE_IN_TWO, readStipulation, stipulationFields, stipulationText } from "./stipulation.js";
import { treeView } from "./tree-view.js";

export const sharedByAll = true;

export default async function solver(screen) {
  const { query } = screen;
  /** `asked` is the form, `posed` the problem on the board, and `link` the address of both. */
  const entry = screen.kept("solver", { ...blankTable(), asked: null, posed: null, link: null });
  const table = new Table(screen, entry, { branching: true });
  const solvable = (await games()).filter(hasProblems);
  let refusal, solving;

  function showAddress() {
    const { game, options, position, stipulation } = entry.posed;
    entry.link = withQuery(solverLink(game, { options, position }), { stipulation });
    screen.setAddress(entry.link);
  }

  /** Puts the form's position on the board, unless it is there. */
  async function pose() {
    const { game, options } = entry.asked;
    const posed = { game, options, position: entry.asked.position.trim() || null };
    refusal = undefined;
    if (Object.keys(posed).every((name) => sameJson(posed[name], entry.posed?.[name]))) return;
    await table.load(await describe(game, options), startOf({ ...posed, seed: 0 }));
    entry.posed = posed;
    showAddress();
  }

  const tryPosing = () => screen.act(() => pose().catch((error) => (refusal = explain(error))));

  async function submit() {
    await pose();
    const asked = { ...entry.asked };
    solving = true;
    const found = solve(entry.posed.game, entry.start, asked).finally(() => (solving = false));
    const { nodes, ...solution } = await found;
    await table.open(table.info, { start: entry.start, nodes });
    const first = table.answer?.seat;
    Object.assign(entry.posed, { stipulation: stipulationText(asked), solution, first });
    showAddress();
  }

  function change(fields) {
    Object.assign(entry.asked, fields);
    return tryPosing();
  }

  async function followLink() {
    const { options, position } = startIn(query);
    const usual = solvable.find(({ id }) => id === t("solver.first_game")) ?? solvable[0];
    const game = query.get("game") ?? usual.id;
    const stipulation = readStipulation(query.get("stipulation")) ?? MATE_IN_TWO;
    Object.assign(entry, { asked: { game, options, position: "", ...stipulation }, posed: null });
    // A position that is refused stays in the form, beside a board.
    await screen.act(pose);
    await change({ position: position ?? "" });
  }

  if (entry.link === location.hash || (entry.link && !query.size)) {
    const { game, options } = entry.posed;
    await screen.act(async () => table.open(await describe(game, options)));
    showAddress();
  } else await followLink();
  stepByKeys(screen, table);

  function problemForm() {
    const { asked } = entry;
    const typing = { placeholder: t("studio.usual_start"), spellcheck: false, onchange: tryPosing };
    const anew = () => change({ options: {}, position: "" });
    const moved = entry.current !== ROOT && table.answer?.status.to_move.length === 1;
    return form(
      asked,
      () => screen.act(submit),
      asked.game !== "custom" && field(t("solver.game"), gameSelect(asked, "game", solvable, anew)),
      field(t("studio.position"), input(asked, "position", typing)),
      h("p.bad", { role: "alert" }, refusal),
      stipulationFields(asked),
      h(
        "div.row",
        h("button.primary", t(solving ? "solver.solving" : "solver.solve")),
        moved && button(t("solver.take_board"), () => change({ position: table.answer.position })),
      ),
    );
  }

  function verdict({ stipulation, solution: { count, cooked, partial } }) {
    const key = count ? (cooked ? "solver.cooked" : "solver.solved") : "solver.unsolved";
    return [t(key, { stipulation, count }), partial && ` ${t("solver.partial")}`];
  }

  return () => {
    const { solution, first, options } = entry.posed;
    const className = (node) => solution && !node.solves && "tried";
    const moves = [
      h("p", { role: "status" }, solution && verdict(entry.posed)),
      treeView(table, { first, level: true, className }),
    ];
    return h(
      "div.play",
      h("h1.name", t("solver.title", { game: table.info.name })),
      table.composer.view(piecesButton(table.info, options)),
      h(
        "div.stack",
        tablePanel(table, { moves }),
        h("div.panel", problemForm()),
        solution?.written &&
          fold({ title: t("solver.as_text") }, h("pre.written", solution.written)),
      ),
    );
  };
}

const sameJson = (a, b) => JSON.stringify(a) === JSON.stringify(b);
