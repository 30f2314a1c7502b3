// Every channel of a match's chat. Each reading is logged, so it is read only on request.

import { api, getAll } from "../../core/api.js";
import { h } from "../../core/view.js";
import { button } from "../../core/widgets.js";
import { dateAndTime, t } from "../../core/words.js";
import { withGrounds } from "./grounds.js";

export function createChat(screen, match) {
  const path = `admin/matches/${match}/chat`;
  let messages;

  const read = () =>
    screen.act(async () => {
      messages = (await getAll(path, "messages")).sort((a, b) => a.at - b.at);
    });

  function toggle({ id, hidden, text }) {
    const label = t(hidden ? "admin.show_message" : "admin.hide_message");
    const change = ({ note }) =>
      screen.act(async () => {
        await api(hidden ? "DELETE" : "PUT", `${path}/${id}/hidden`, { note });
        messages = messages.map((each) => (each.id === id ? { ...each, hidden: !hidden } : each));
      });
    return button(label, () => withGrounds({ title: label, label, effect: h("q", text) }, change));
  }

  function row(message) {
    const { id, player, at, channel, hidden, text } = message;
    const values = { player: player.name, time: dateAndTime(at) };
    return h(
      "li.pairing",
      { key: id },
      h(
        "div.name",
        h("p.muted", t(channel === "team" ? "admin.said_to_team" : "admin.said", values)),
        h("p.said", hidden ? h("s", text) : text),
      ),
      toggle(message),
    );
  }

  const reading = () => [
    messages?.length === 0 && h("p", t("admin.no_chat")),
    h("ol.stack.plain", messages?.map(row)),
    h("p.muted", t("admin.reading_is_logged")),
    h("div.row", button(t("admin.read_chat"), read)),
  ];

  const view = (allowed) =>
    h(
      "section.panel.stack",
      h("h2", t("admin.chat")),
      allowed ? reading() : h("p.muted", t("admin.own_chat")),
    );

  return { view };
}
