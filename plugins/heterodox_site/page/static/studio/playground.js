// One game: its rules beside a board to try them on, its options, and a link to the position.

import { solveButton } from "../analysis/solve-button.js";
import { explain } from "../core/failures.js";
import { h } from "../core/view.js";
import { copyable, field, fold, form, input } from "../core/widgets.js";
import { t } from "../core/words.js";
import { describe, seated } from "../games/info.js";
import { optionFields, optionsOf } from "../games/options.js";
import { piecesButton, rulesPanel } from "../games/rules.js";
import { createChallengeForm } from "../lobby/challenge-form.js";
import { analysisLink, editorLink, newSeed, playgroundLink, startIn } from "./links.js";
import { stepByKeys, tablePanel } from "./table-view.js";
import { blankTable, Table } from "./table.js";
import { wholePosition } from "./terms.js";
import { undoButtons } from "./undo.js";

export const sharedByAll = true;

export default async function playground(screen) {
  const { id, query } = screen;
  /** `link` is the address that this entry goes with, and `setUp` is for the next new game. */
  const entry = screen.kept(`playground.${id}`, { ...blankTable(), link: null, setUp: null });
  const table = new Table(screen, entry, { onShow: showAddress });
  /** A player's own variant is changed in the editor. */
  const invented = id === "custom";
  let game, notice;

  function showAddress() {
    entry.link = playgroundLink(id, table.linkTo(table.path));
    notice = undefined;
    screen.setAddress(entry.link);
  }

  async function begin(start, moves) {
    game ??= await describe(id, start.options);
    const loaded = await table.load(seated(game, start.options), start, moves);
    entry.setUp = { options: { ...start.options }, position: start.position ?? "" };
    return loaded;
  }

  async function resume() {
    game = await describe(id, entry.start.options);
    await table.open(seated(game, entry.start.options));
  }

  async function followLink() {
    const moves = query.getAll("m");
    entry.side = null;
    let start;
    try {
      const { played, refusal } = await begin((start = startIn(query)), moves);
      const why = refusal && explain(refusal);
      if (why) notice = t("studio.bad_move", { number: played + 1, move: moves[played], why });
    } catch (error) {
      if (![400, 422].includes(error.status) && error.code !== "unreadable_link") throw error;
      await begin({ options: (invented && start?.options) || {}, position: null, seed: newSeed() });
      notice = t("studio.bad_link", { why: explain(error) });
    }
  }

  const entered = () => ({
    options: invented ? entry.start.options : optionsOf(game, entry.setUp.options),
    position: entry.setUp.position.trim() || null,
  });

  async function newGame() {
    const left = table.line.length > 0 && playgroundLink(id, table.linkTo(table.line));
    await begin({ ...entered(), seed: newSeed() });
    if (left) screen.leaveTrail(left);
  }

  /** What is entered counts, though no new game has been begun with it. */
  async function terms({ fromHere }) {
    const { options, position } = entered();
    const typed = position !== entry.start.position && position;
    return { game: id, options, position: fromHere ? typed || (await wholePosition(table)) : null };
  }

  await screen.act(entry.link === location.hash ? resume : followLink);
  stepByKeys(screen, table);
  const info = () => seated(game, { players: Number(entry.setUp.options.players) });
  const challenge = createChallengeForm(screen, { name: id, info, terms });

  const setUpForm = () =>
    form(
      entry,
      () => screen.act(newGame),
      optionFields(game, entry.setUp.options),
      field(
        t("studio.position"),
        input(entry.setUp, "position", { placeholder: t("studio.usual_start"), spellcheck: false }),
      ),
      h("button", t("studio.new_game")),
    );

  function editButton() {
    const { definition = game.options[0].default } = entry.start.options;
    const text = typeof definition === "string" ? definition : JSON.stringify(definition, null, 2);
    return h("a.button", { href: editorLink(text) }, t("studio.edit_variant"));
  }

  const sharing = () =>
    fold(
      { title: t("studio.share") },
      copyable(t("studio.link_to_position"), new URL(entry.link, location).href),
      table.knower === undefined
        ? copyable(t("studio.position"), table.answer?.position)
        : h("p.muted", t("studio.position_is_secret")),
    );

  return () =>
    h(
      "div.play",
      h("h1.name", game.name),
      notice && h("p.notice.bad", { role: "alert" }, notice),
      table.composer.view(
        piecesButton(game, entry.start.options, { display: table.display.chosen() }),
      ),
      h(
        "div.stack",
        tablePanel(table, { buttons: undoButtons(screen, table) }),
        h(
          "div.row",
          h("a.button", { href: analysisLink(id, table.linkTo(table.line)) }, t("studio.analyse")),
          solveButton(table),
          invented && editButton(),
        ),
        fold({ title: t("studio.challenge") }, challenge.view()),
        !invented && fold({ title: t("studio.options") }, setUpForm()),
        sharing(),
        rulesPanel(game, entry.start.options, { open: true, display: table.display.chosen() }),
      ),
    );
}
