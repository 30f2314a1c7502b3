// A game's rules and pieces.

import { dialog } from "../core/dialogs.js";
import { h } from "../core/view.js";
import { button, fold } from "../core/widgets.js";
import { t } from "../core/words.js";

const withCode = (text) =>
  text.split("`").map((part, index) => (index % 2 ? h("code", part) : part));

export const rulesText = ({ rules, credit }) => [
  rules.split(/\n\s*\n/).map((text) => h("p", withCode(text))),
  h("p.muted", credit),
];

export const rulesPanel = (info, options, { open = false } = {}) =>
  fold({ title: t("games.rules"), open }, rulesText(info));

/** For beside a board: one tap shows how each piece moves. */
export const piecesButton = (info, options) =>
  button(t("games.pieces"), () => dialog({ title: info.name, wide: true }, () => rulesText(info)));
