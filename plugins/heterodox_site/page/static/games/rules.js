// A game's rules and pieces, in a panel or in a dialog over the board.

import { dialog } from "../core/dialogs.js";
import { h } from "../core/view.js";
import { button, chips } from "../core/widgets.js";
import { t } from "../core/words.js";
import { guideTo } from "./guide.js";
import { piecesOf } from "./pieces.js";

export const withCode = (text) =>
  text.split("`").map((part, index) => (index % 2 ? h("code", part) : part));

/** The game's own text stands in until the guide has come. */
function rulesOf(info, guide) {
  const paragraphs = guide.value?.rules ?? info.rules.split(/\n\s*\n/).map((text) => ({ text }));
  const paragraph = ({ heading, text }) =>
    h("p", heading && [h("b", t("games.heading", { heading })), " "], withCode(text));
  return [h("p.gist", info.summary), paragraphs.map(paragraph), h("p.muted", info.credit)];
}

function progressOf(guide) {
  if (!guide.failure) return !guide.value && h("p.muted", t("games.loading"));
  const again = button(t("games.try_again"), () => guide.more());
  return h("div.row", h("p.bad", { role: "alert" }, guide.failure), again);
}

/** `shown` may have the `seat` whose pieces are drawn, and a `display`. */
const guideFor = (info, options, { seat, display }) =>
  guideTo(info.id, { options: options ?? undefined, seat: seat ?? undefined, display });

export function rulesPanel(info, options, { open = false, ...shown } = {}) {
  const guide = guideFor(info, options, shown);
  // A toggle redraws, and nothing is fetched for a panel that stays shut.
  const drawn = (panel) => panel.open && guide.open();
  return h(
    "details.panel",
    { open, drawn, ontoggle: () => {} },
    h("summary", t("games.rules")),
    h(
      "div.stack.guide",
      rulesOf(info, guide),
      progressOf(guide),
      guide.value?.pieces.length > 0 && [h("h2", t("games.how_pieces_move")), piecesOf(guide)],
    ),
  );
}

function showGuide(info, guide) {
  const entry = { tab: "pieces" };
  const tabs = [
    ["pieces", t("games.pieces")],
    ["rules", t("games.rules")],
  ];
  guide.failure = undefined;
  return dialog({ title: info.name, wide: true }, (close) => {
    const hasPieces = guide.value?.pieces.length !== 0;
    const onPieces = hasPieces && entry.tab === "pieces";
    return h(
      "div.stack.guide",
      { drawn: () => guide.open() },
      h(
        "div.row.tabs",
        hasPieces && chips(entry, "tab", tabs, { label: t("games.guide") }),
        button(t("games.close"), () => close()),
      ),
      progressOf(guide),
      onPieces ? guide.value && piecesOf(guide) : rulesOf(info, guide),
    );
  });
}

/** For beside a board: one tap shows how each piece moves. */
export const piecesButton = (info, options, shown = {}) =>
  button(t("games.pieces"), () => void showGuide(info, guideFor(info, options, shown)));
