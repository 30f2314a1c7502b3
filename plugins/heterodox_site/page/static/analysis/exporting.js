// An analysis as a record, in any format that can hold its game.

import { post, saveFile } from "../core/api.js";
import { dialog } from "../core/dialogs.js";
import { explain } from "../core/failures.js";
import { h } from "../core/view.js";
import { button, field, select } from "../core/widgets.js";
import { list, t } from "../core/words.js";
import { linesOf } from "./record.js";

export function exportDialog(screen, { header, formats, nodes }) {
  const tree = { ...header, lines: linesOf(nodes) };
  const entry = { format: formats[0] };
  let written;

  const write = () =>
    screen.act(async () => {
      const { format } = entry;
      const refused = (error) => ({ refusal: explain(error) });
      written = { format, ...(await post("records", { tree, format }).catch(refused)) };
    });

  function view(close) {
    const { text, lost = [], refusal } = written?.format === entry.format ? written : {};
    const choices = formats.map((name) => [name, name.toUpperCase()]);
    const save = () => saveFile(new Blob([text]), `${header.game}.${entry.format}`);
    const onfocus = ({ target }) => target.select();
    return [
      field(t("analysis.format"), select(entry, "format", choices, { then: write })),
      h(
        "p.bad",
        { role: "alert" },
        refusal ?? (lost.length > 0 && t("analysis.lost", { parts: list(lost) })),
      ),
      field(
        t("analysis.record"),
        h("textarea", { rows: 10, readOnly: true, value: text, onfocus }),
      ),
      h(
        "div.row",
        button(t("analysis.download"), save, { className: "primary", disabled: !text }),
        button(t("analysis.close"), close),
      ),
    ];
  }

  write();
  return dialog({ title: t("analysis.export"), wide: true }, view);
}
