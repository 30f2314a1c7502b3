// The choice among a game's ways of drawing itself, which the browser remembers.

import { field, select } from "../core/widgets.js";
import { sentence, t } from "../core/words.js";

/** `chosen()` is the `display` to ask the server for, if any. */
export function createDisplay(screen, info, onChange) {
  const entry = screen.kept(`display.${info.id}`, { name: "" }, { lasting: true });
  const choices = [["", t("board.usual")], ...info.displays.map((each) => [each, sentence(each)])];
  return {
    chosen: () => (info.displays.includes(entry.name) ? entry.name : undefined),
    view: () =>
      info.displays.length > 0 &&
      field(t("board.display"), select(entry, "name", choices, { then: onChange })),
  };
}
