// A challenge, or the match that one began, is told over any screen until the player has seen it.

import { h } from "../core/view.js";
import { button } from "../core/widgets.js";
import { t } from "../core/words.js";
import { addressesOf } from "../lobby/notices.js";
import { markRead, news } from "./tidings.js";

export function newsBanner() {
  const notice = location.hash !== "#/inbox" && news();
  return h(
    "div.news",
    { role: "status" },
    notice &&
      h(
        "div.panel",
        { key: notice.id },
        h("a.name", { href: addressesOf(notice)[0] }, notice.text),
        button(t("inbox.dismiss"), () => markRead([notice])),
      ),
  );
}
