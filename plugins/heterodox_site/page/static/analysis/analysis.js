// A match or a record as a tree of variations and comments, which the browser keeps.

import { h, redraw } from "../core/view.js";
import { button, fold } from "../core/widgets.js";
import { t } from "../core/words.js";
import { describe, seatName } from "../games/info.js";
import { piecesButton } from "../games/rules.js";
import { playgroundLink } from "../studio/links.js";
import { stepByKeys, tablePanel } from "../studio/table-view.js";
import { blankTable, Table } from "../studio/table.js";
import { isAttached, lineThrough, ROOT } from "../studio/tree.js";
import { annotating } from "./annotating.js";
import { exportDialog } from "./exporting.js";
import { keptSource, openGame, opening } from "./opening.js";
import { startOf } from "./record.js";
import * as shelf from "./shelf.js";
import { solveButton } from "./solve-button.js";
import { addressOf, find } from "./sources.js";
import { treeView } from "./tree-view.js";

export default async function analysis(screen) {
  if (!["match", "kept", "game"].some((name) => screen.query.has(name))) return opening(screen);
  const found = await find(screen.query);
  const { id } = found;
  screen.setAddress(addressOf(id));
  /** Where this tab is in the analysis `id`. The analysis itself is on the shelf. */
  const entry = screen.kept("analysis", { ...blankTable(), id: null });
  const source = keptSource(screen);
  const table = new Table(screen, entry, { branching: true });
  const info = await describe(found.study.header.game, found.study.header.options);
  let study, saved;
  let roomy = true;

  const contents = () => JSON.stringify([study.header, study.nodes]);

  function take(given) {
    study = given;
    saved = contents();
    const { nodes } = study;
    const current = isAttached(nodes, entry.current) ? entry.current : ROOT;
    Object.assign(entry, { start: startOf(study.header), nodes, current });
  }

  function save() {
    if (contents() === saved) return;
    saved = contents();
    const written = shelf.write(id, { ...study, edited: true });
    if (written !== roomy) redraw();
    roomy = written;
  }

  take(found.study);
  if (entry.id !== id) {
    const current = (found.atEnd && lineThrough(study.nodes, ROOT).at(-1)?.id) || ROOT;
    Object.assign(entry, { id, current, mover: null, side: info.hidden ? "all" : found.seat });
    table.drafts.clear();
  }
  await screen.act(() => table.open(info));
  addEventListener("redrawn", save, { signal: screen.signal });
  shelf.watch(id, screen.signal, () =>
    screen.act(() => (take(shelf.read(id) ?? study), table.open(info))),
  );
  stepByKeys(screen, table);

  function facts() {
    const { players, result, reason, tags } = study.header;
    const rows = [
      ...players.map((name, seat) => [seatName(info, seat), name]),
      [
        t("analysis.result"),
        reason ? t("analysis.result_with_reason", { result, reason }) : result,
      ],
      ...Object.entries(tags),
    ].filter(([, text]) => text);
    const row = ([label, text]) => [h("dt.name", label), h("dd.name", text)];
    return rows.length > 0 && fold({ title: t("analysis.facts") }, h("dl.facts", rows.map(row)));
  }

  function ways() {
    const nextGame = () => openGame(screen, source, source.source, source.next);
    const match = screen.query.get("match");
    const link = (href, label) => h("a.button", { href }, label);
    const plain = table.path.every((node) => !node.state);
    return h(
      "div.row",
      button(t("analysis.export"), () => exportDialog(screen, study), { className: "primary" }),
      source.opened === id && source.next && button(t("analysis.next_game"), nextGame),
      match && link(`#/matches/${encodeURIComponent(match)}`, t("analysis.to_match")),
      plain && link(playgroundLink(info.id, table.linkTo(table.path)), t("analysis.to_playground")),
      solveButton(table),
    );
  }

  return () =>
    h(
      "div.play",
      h("h1.name", study.title),
      !roomy && h("p.notice.bad", { role: "alert" }, t("analysis.not_saved")),
      table.composer.view(piecesButton(info, study.header.options)),
      h(
        "div.stack",
        tablePanel(table, { moves: treeView(table, { comments: study.header.comments }) }),
        annotating(table, study.header),
        ways(),
        facts(),
        h("p.muted", t("analysis.how"), " ", h("a", { href: "#/analysis" }, t("analysis.others"))),
      ),
    );
}
