// A match's chat, with a second channel for a player who has a team.

import { follow, get, post } from "./api.js";
import { button, fill, fold, form, h } from "./dom.js";

/** The chat's panels; none where the site runs without the chat plugin. */
export function createChat(info, match, signal) {
  const inTeam = info.teams.some((team) => team.length > 1 && team.includes(match.seat));
  const channels = [["all", "Chat"], ...(inTeam ? [["team", "Team chat"]] : [])];
  return Promise.all(
    channels.map(([name, title]) => panel(match, name, title, signal).catch(() => null)),
  );
}

async function panel(match, channel, title, signal) {
  const path = `matches/${match.id}/chat`;
  const log = h("div.chat", { role: "log", ariaLabel: title, tabIndex: 0 });
  const input = h("input", {
    ariaLabel: `${title} message`,
    required: true,
    maxLength: 1000,
    autocomplete: "off",
  });

  /** Messages come newest first, and the log is laid out from the bottom up. */
  function show({ messages, next }) {
    async function earlier() {
      const page = await get(`${path}?channel=${channel}&after=${next}`);
      show({ messages: [...messages, ...page.messages], next: page.next });
    }
    const line = ({ player, text }) =>
      h("p", h("b", player.name), " ", text ?? h("span.muted", "(hidden)"));
    fill(log, messages.map(line), next && button("Earlier messages", earlier));
  }

  async function say() {
    const text = input.value;
    // The player may type the next message while this one travels.
    input.value = "";
    await post(path, { text, channel }).catch((error) => {
      input.value = `${text} ${input.value}`.trim();
      throw error;
    });
    await refresh();
  }

  const { refresh } = await follow(signal, `${path}?channel=${channel}`, show);
  const entry = match.seat !== null && form(say, h("div.row", input, h("button", "Say")));
  return Object.assign(fold(title, log, entry), { open: true });
}
