// How each piece moves: a sentence, diagrams, and the key to their marks.

import { parsed } from "../board/picture.js";
import { h } from "../core/view.js";
import { button } from "../core/widgets.js";
import { hasWords, sentence, t } from "../core/words.js";

/** With more pieces than this, there is a row of them to jump by. */
const FEW = 8;

function picture(selector, markup, label) {
  const mounted = (element) => element.append(parsed(markup));
  const properties = label ? { role: "img", ariaLabel: label } : { ariaHidden: true };
  return h(selector, { key: markup, mounted, ...properties });
}

export function piecesOf(guide) {
  const { pieces, key } = guide.value;
  const used = pieces.flatMap(({ diagrams }) => diagrams ?? []).flatMap(({ marks }) => marks);
  return [
    pieces.length > FEW && index(guide),
    h(
      "ul.key",
      { ariaLabel: t("games.key") },
      key.filter(({ mark }) => used.includes(mark)).map(meaning),
    ),
    h(
      "div.lessons",
      pieces.map((piece) => lesson(guide, piece)),
    ),
  ];
}

function meaning({ mark, text, picture: swatch }) {
  const words = `games.marks.${mark}`;
  return h("li", { key: mark }, picture("span.icon", swatch), hasWords(words) ? t(words) : text);
}

function index(guide) {
  function jump({ currentTarget }, piece) {
    const lessons = currentTarget.parentNode.parentNode.querySelectorAll(".lesson h3");
    lessons[guide.value.pieces.indexOf(piece)].focus();
    if (!piece.diagrams) guide.more(piece);
  }
  const link = (piece) =>
    h(
      "button",
      { type: "button", title: piece.name, ariaLabel: piece.name, onclick: (e) => jump(e, piece) },
      picture("span.icon", piece.icon.picture),
    );
  const group = { role: "group", ariaLabel: t("games.go_to_piece") };
  return h("div.piece-index", group, guide.value.pieces.map(link));
}

function lesson(guide, piece) {
  const { letter, name, text, icon, diagrams } = piece;
  const figure = ({ caption, picture: markup }) =>
    h(
      "figure",
      picture("div", markup, t("games.diagram_of", { name })),
      h("figcaption.muted", caption),
    );
  return h(
    "section.lesson",
    { key: letter, className: diagrams?.length > 1 && "long" },
    h(
      "h3",
      { tabIndex: -1 },
      picture("span.icon", icon.picture),
      h("span.name", sentence(name)),
      h("code", letter),
    ),
    h("p", text),
    diagrams
      ? h("div.diagrams", diagrams.map(figure))
      : button(t("games.show_diagram"), () => guide.more(piece), { className: "quiet" }),
  );
}
