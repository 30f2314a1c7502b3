// Stepping into a match: ending it, voiding it, or adding time.

import { NOT_BLANK, VERBATIM } from "../../account/fields.js";
import { outcomeText } from "../../board/status.js";
import { get, post } from "../../core/api.js";
import { announce } from "../../core/failures.js";
import { watchMatch } from "../../core/live.js";
import { h } from "../../core/view.js";
import { button, field, form, input, select } from "../../core/widgets.js";
import { duration, list, ordinal, t } from "../../core/words.js";
import { describe } from "../../games/info.js";
import { createChat } from "./chat.js";
import { withGrounds } from "./grounds.js";

const MINUTE = 60;

export async function match(screen) {
  const entry = { link: "" };
  const id = screen.query.get("match");
  const tools = id && (await open(screen, encodeURIComponent(id)));

  async function find() {
    const wanted = entry.link.match(/(?:matches\/|match=|^\s*)([\w-]+)\s*(?:$|[?&/])/)?.[1];
    const found = await get(`matches/${wanted ?? encodeURIComponent(entry.link)}`);
    screen.go(`#/admin?match=${found.id}`);
  }

  return () => [
    form(
      entry,
      find,
      field(t("admin.match_link"), input(entry, "link", { ...VERBATIM, ...NOT_BLANK })),
      h("div.row", h("button", t("admin.open_match"))),
    ),
    tools && tools(),
  ];
}

async function open(screen, id) {
  const feed = await screen.follow(`matches/${id}`, { live: { changed: "match", match: id } });
  watchMatch(id, screen.signal);
  const { game, options, paused } = feed.value;
  const info = paused ? { name: game, teams: [] } : await describe(game, options);
  const chat = createChat(screen, id);
  const name = (seat) => feed.value.players[seat].name;
  const seats = [...feed.value.players.keys()];
  const sides = info.teams.length ? info.teams : seats.map((seat) => [seat]);

  const send = (action, body) =>
    screen.act(() => feed.change(() => post(`admin/matches/${id}/${action}`, body)));

  function control(action, act, more) {
    const [label, title, effect] = ["label", "question", "effect"].map((part) =>
      t(`admin.${action}.${part}`),
    );
    const press = () => withGrounds({ title, label, effect, ...more }, act);
    return button(label, press, { key: action });
  }

  function adjudication() {
    const places = sides.map((_, index) => [index + 1, ordinal(index + 1)]);
    const placeOf = (entry) => (side, index) =>
      field(t("admin.place_of", { names: list(side.map(name)) }), select(entry, index, places));
    const ranks = (entry) => seats.map((seat) => entry[sides.findIndex((s) => s.includes(seat))]);
    return control(
      "adjudicate",
      (entry) => send("adjudicate", { ranks: ranks(entry), note: entry.note }),
      {
        initial: sides.map(() => 1),
        fields: (entry) => sides.map(placeOf(entry)),
      },
    );
  }

  function addingTime() {
    async function add({ seat, minutes, note }) {
      const seconds = minutes * MINUTE;
      await send("time", { seat, seconds, note });
      announce(t("admin.time_added", { player: name(seat), time: duration(seconds) }));
    }
    const players = seats.map((seat) => [seat, name(seat)]);
    const fields = (entry) => [
      field(t("admin.player"), select(entry, "seat", players)),
      field(
        t("admin.minutes"),
        input(entry, "minutes", { type: "number", min: 1, required: true }),
      ),
    ];
    return control("add_time", add, { initial: { seat: 0, minutes: "" }, fields });
  }

  function controls({ status: { outcome }, clock, rated, seat, paused }) {
    if (rated && seat !== null) return h("p.muted", t("admin.own_rated_match"));
    const running = !outcome && !paused;
    return h(
      "div.row",
      running && adjudication(),
      running && clock && addingTime(),
      outcome?.result !== "*" &&
        control("void", ({ note }) => send("adjudicate", { void: true, note })),
    );
  }

  function standing({ status: { outcome, to_move }, paused }) {
    if (outcome) return outcomeText(outcome, name, info.teams);
    return paused ? t("admin.paused") : t("outcome.to_move", { names: list(to_move.map(name)) });
  }

  return () => {
    const { title, seat, status } = feed.value;
    const about = t("admin.match_of", { game: title ?? info.name, names: list(seats.map(name)) });
    return [
      h(
        "section.panel.stack",
        h("h2.name", h("a", { href: `#/matches/${id}` }, about)),
        h("p.name", { role: "status" }, standing(feed.value)),
        controls(feed.value),
      ),
      chat.view(seat === null || Boolean(status.outcome)),
    ];
  };
}
