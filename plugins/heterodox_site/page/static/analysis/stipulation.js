// What a problem asks for: `{kind, aim, moves}`, which are the parts of a text such as `h#2`.

import { h } from "../core/view.js";
import { field, input, select } from "../core/widgets.js";
import { t } from "../core/words.js";

const MOST_MOVES = 99;

export const MATE_IN_TWO = { kind: "", aim: "#", moves: "2" };

export function readStipulation(text) {
  const [whole, kind, aim, moves] = text?.match(/^(ser-h?|[hsr]?)([#=])(\d+)$/) ?? [];
  return whole && { kind, aim, moves };
}

export const stipulationText = ({ kind, aim, moves }) => kind + aim + Number(moves);

export const isSeries = ({ kind }) => kind.startsWith("ser");

const kinds = () => [
  ["", t("solver.direct"), t("solver.direct_help")],
  ["h", t("solver.help"), t("solver.help_help")],
  ["s", t("solver.self"), t("solver.self_help")],
  ["r", t("solver.reflex"), t("solver.reflex_help")],
  ["ser-", t("solver.series"), t("solver.series_help")],
  ["ser-h", t("solver.series_helped"), t("solver.series_helped_help")],
];

export function stipulationFields(entry) {
  const aims = [
    ["#", t("solver.mate")],
    ["=", t("solver.stalemate")],
  ];
  const count = { type: "number", min: 1, max: MOST_MOVES, required: true };
  return [
    h(
      "div.stipulation",
      field(t("solver.kind"), select(entry, "kind", kinds())),
      field(t("solver.aim"), select(entry, "aim", aims)),
      field(t("solver.moves"), input(entry, "moves", count)),
    ),
    h("p.muted", kinds().find(([kind]) => kind === entry.kind)[2]),
  ];
}
