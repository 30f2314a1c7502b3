// The player's notices, read and unread.

import { signInFirst } from "../account/signing-in.js";
import { me } from "../core/session.js";
import { h } from "../core/view.js";
import { button } from "../core/widgets.js";
import { dateAndTime, t } from "../core/words.js";
import { isRead, markRead } from "../shell/tidings.js";
import { addressesOf, current, NOTICES } from "./notices.js";

function row(notice) {
  return h(
    "a.entry.panel",
    { key: notice.id, href: addressesOf(notice)[0], className: !isRead(notice) && "unread" },
    h("span.lines", h("span", notice.text), h("span.muted", dateAndTime(notice.at))),
    !isRead(notice) && h("span.badge", t("inbox.unread")),
  );
}

export default async function inbox(screen) {
  if (!me()) return () => signInFirst(t("site.inbox"));
  const notices = await screen.followList(NOTICES, "notices", { live: { changed: "inbox" } });
  return () => {
    const shown = current(notices.value.items);
    const unread = shown.filter((notice) => !isRead(notice));
    return h(
      "div.stack.lists",
      h(
        "div.row.heading",
        h("h1", t("site.inbox")),
        unread.length > 0 && button(t("inbox.mark_all"), () => screen.act(() => markRead(unread))),
      ),
      h("div.stack", shown.length ? shown.map(row) : h("p.muted", t("inbox.empty"))),
      notices.value.next && button(t("common.show_more"), notices.more),
    );
  };
}
