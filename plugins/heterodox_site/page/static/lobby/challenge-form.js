// The form that makes a challenge: to friends, to bots, or to anyone in the lobby.

import { asPlayer } from "../account/signing-in.js";
import { post } from "../core/api.js";
import { h } from "../core/view.js";
import { checkbox, field, form, input, select } from "../core/widgets.js";
import { number, t } from "../core/words.js";
import { BLANK_CLOCK, clockFields, clockOf } from "./clock-fields.js";
import { roleLabels, seating } from "./seating.js";

const LONGEST_NOTE = 280;
const BLANK = {
  ...BLANK_CLOCK,
  seats: null,
  seat: null,
  level: "normal",
  rated: false,
  private: false,
  fromHere: false,
  note: "",
};

/**
 * `name` keys what is entered, and `info()` is the game's info as it stands. `terms({fromHere})`
 * runs after all earlier edits, and resolves to `{game, options, position}`. Beside a `board`, the
 * form asks whether to play from that position. `friend` is a name to begin with.
 */
export function createChallengeForm(screen, { name, info, terms, board = true, friend = "" }) {
  const entry = screen.kept(`challenge.${name}`, BLANK);
  const names = screen.kept(`challenge.${name}.names`, { 0: friend });
  let against = "friend";

  /** What has been entered, as far as it applies to the game as it now stands. */
  function choices() {
    const game = info();
    const fromHere = board && entry.fromHere;
    const counts = fromHere ? [] : (game.players ?? []);
    const table = { ...game, seats: counts.includes(entry.seats) ? entry.seats : game.seats };
    const seat = entry.seat < table.seats ? entry.seat : null;
    const labels = roleLabels(table, seat);
    const friends = labels.map((_, role) => names[role]?.trim() || null);
    return { table, counts, seat, labels, friends, fromHere, ratable: game.rated && !fromHere };
  }

  async function create(kind) {
    const { game, options, position } = await terms({ fromHere: board && entry.fromHere });
    const { table, counts, seat, friends, fromHere, ratable } = choices();
    const players = friends.map((each) => each ?? (kind === "bot" ? `bot:${entry.level}` : null));
    const { id } = await post("challenges", {
      game,
      options: counts.length ? { ...options, players: table.seats } : options,
      position: fromHere ? position : null,
      ...seating(table, seat, players),
      clock: clockOf(entry, { needed: table.needs_clock }),
      rated: ratable && entry.rated,
      private: entry.private,
      unlisted: kind === "friend",
      note: entry.note,
    });
    screen.go(`#/challenges/${id}`);
  }

  function submit() {
    const kind = against;
    return asPlayer(screen, () => create(kind));
  }

  function seatFields({ table, counts, seat }) {
    const numbers = counts.toSorted((a, b) => a - b).map((count) => [count, number(count)]);
    const sides = [[null, t("challenge.any_side")], ...table.seat_names.entries()];
    const shown = (value) => ({ value: String(value) });
    return h(
      "div.fields",
      counts.length > 1 &&
        field(t("challenge.seats"), select(entry, "seats", numbers, shown(table.seats))),
      field(
        t("challenge.your_side"),
        select(entry, "seat", sides.slice(0, table.seats + 1), shown(seat)),
      ),
      field(t("challenge.level"), select(entry, "level", levels())),
    );
  }

  function nameFields({ labels }) {
    const placeholder = t(labels.length > 1 ? "challenge.open_seat" : "challenge.no_name");
    const typing = { placeholder, autocapitalize: "off", autocomplete: "off", spellcheck: false };
    return h(
      "div.fields",
      labels.map((label, role) => field(label, input(names, role, typing))),
    );
  }

  function buttons({ friends }) {
    const full = friends.every(Boolean);
    const choice = (tag, kind, label, disabled) =>
      h(tag, { disabled, onclick: () => (against = kind) }, label);
    const why = full ? "challenge.all_named" : entry.private && "challenge.private_is_unlisted";
    return [
      h(
        "div.row",
        choice("button.primary", "friend", t("challenge.play_friend"), false),
        choice("button", "bot", t("challenge.play_bot"), full),
        choice("button", "anyone", t("challenge.post"), full || entry.private),
      ),
      h("p.muted", why ? t(why) : friends.length > 1 && t("challenge.seats_left")),
    ];
  }

  function view() {
    const chosen = choices();
    return form(
      entry,
      submit,
      seatFields(chosen),
      nameFields(chosen),
      clockFields(entry, { needed: chosen.table.needs_clock }),
      h(
        "div.row.ticks",
        board && field(t("challenge.from_here"), checkbox(entry, "fromHere")),
        chosen.ratable && field(t("challenge.rated"), checkbox(entry, "rated")),
        field(t("challenge.private"), checkbox(entry, "private")),
      ),
      field(t("challenge.note"), input(entry, "note", { maxLength: LONGEST_NOTE })),
      buttons(chosen),
    );
  }

  return { view };
}

const levels = () => [
  ["easy", t("challenge.easy")],
  ["normal", t("challenge.normal")],
  ["hard", t("challenge.hard")],
];
