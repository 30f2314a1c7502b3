// A match's chat, with a second channel for a player who has a team.

import { post, unlessMissing } from "../core/api.js";
import { announce, explain } from "../core/failures.js";
import { h, redraw } from "../core/view.js";
import { button, fold, input } from "../core/widgets.js";
import { t } from "../core/words.js";

const WORDS = {
  all: { title: "chat.all", entry: "chat.all_entry", unread: "chat.all_unread" },
  team: { title: "chat.team", entry: "chat.team_entry", unread: "chat.team_unread" },
};
const LONGEST = 1000;

/** It has no channels where the site runs without the chat plugin. */
export async function createChat(screen, match) {
  const { seat, paused } = match.now;
  const names = match.partners(seat).length && !paused ? ["team", "all"] : ["all"];
  const open = (name) => createChannel(screen, match, name).catch(unlessMissing(null));
  const channels = (await Promise.all(names.map(open))).filter(Boolean);
  return {
    view: () => channels.map((channel) => channel.view()),
    alerts: () => channels.map((channel) => channel.alert()),
  };
}

async function createChannel(screen, match, channel) {
  const [path, words, { seat, id }] = [`${match.path}/chat`, WORDS[channel], match.now];
  const live = { changed: "chat", match: id };
  const feed = await screen.followList(`${path}?channel=${channel}`, "messages", { live });
  const entry = match.kept(`chat.${channel}`, { text: "" });
  const read = match.kept(`read.${channel}.${seat}`, { until: 0 }, { lasting: true });
  let log, inSight;

  async function send(text, known) {
    const said = await post(path, { text, channel });
    return { ...known, items: [said, ...known.items.filter((each) => each.id !== said.id)] };
  }

  /** The field is free at once for the next message, and the feed keeps the two in order. */
  async function onsubmit(event) {
    event.preventDefault();
    const text = entry.text.trim();
    if (!text) return;
    entry.text = "";
    try {
      await feed.change((known) => send(text, known));
    } catch (error) {
      entry.text = `${text} ${entry.text}`.trim();
      announce(explain(error));
    }
  }

  function mounted(element) {
    log = element;
    const observer = new IntersectionObserver(
      (changes) => {
        inSight = changes.at(-1).isIntersecting;
        redraw();
      },
      { threshold: 0.9 },
    );
    observer.observe(log);
    screen.signal.addEventListener("abort", () => observer.disconnect());
  }

  const isBeingRead = () => inSight && !document.hidden && log.checkVisibility();
  const unread = () =>
    feed.value.items.filter((each) => each.at > read.until && each.seat !== seat && each.text);

  function noteRead() {
    if (seat !== null && isBeingRead()) read.until = unread()[0]?.at ?? read.until;
  }

  function goToLog() {
    log.closest("details").open = true;
    log.scrollIntoView({ block: "center" });
    log.focus({ preventScroll: true });
  }

  function alert() {
    const [latest, ...earlier] = unread();
    if (!latest || seat === null || inSight === undefined || isBeingRead()) return null;
    const label = [
      h("b", t(words.unread, { count: earlier.length + 1 })),
      " ",
      t("chat.said", { name: latest.player.name, text: latest.text }),
    ];
    return button(label, goToLog, { className: "unread" });
  }

  const line = ({ id: key, player, text }) =>
    h("p.name", { key }, h("b", player.name), " ", text ?? h("span.muted", t("chat.hidden")));

  function view() {
    const { items, next } = feed.value;
    const title = t(words.title);
    const typing = { ariaLabel: t(words.entry), maxLength: LONGEST, autocomplete: "off" };
    return fold(
      { title, open: true },
      // Messages come newest first, and the log is laid out from the bottom up.
      h(
        "div.chat",
        { role: "log", ariaLabel: title, tabIndex: 0, mounted, drawn: noteRead },
        items.map(line),
        next && button(t("chat.earlier"), feed.more),
      ),
      seat === null
        ? !items.length && h("p.muted", t("chat.silent"))
        : h("form.row", { onsubmit }, input(entry, "text", typing), h("button", t("chat.say"))),
    );
  }

  return { view, alert };
}
