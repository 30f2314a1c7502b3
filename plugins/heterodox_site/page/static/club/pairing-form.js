// Pairing a round by hand, one table at a time.

import { h } from "../core/view.js";
import { button, field, form, select } from "../core/widgets.js";
import { list, t } from "../core/words.js";
import { seatName } from "../games/info.js";
import { stillPlaying } from "./pairings.js";

export function createPairingForm(screen, info, send) {
  /** `tables` are names by seat, and `next` those chosen for the table being filled. */
  const entry = screen.kept(`tournament.${screen.id}.pair`, { tables: [], next: {} });

  /** The seats that have no choice take the best placed of the rest. */
  function nextTable(free) {
    const seats = [...Array(Math.min(info.seats, free.length)).keys()];
    const chosen = seats.map((seat) => free.find((name) => name === entry.next[seat]));
    const rest = free.filter((name) => !chosen.includes(name));
    return chosen.map((name) => name ?? rest.shift());
  }

  function add(tables, table) {
    [entry.tables, entry.next] = [[...tables, table], {}];
  }

  function seating(tables, free) {
    const table = nextTable(free);
    const full = table.length === info.seats;
    const choices = free.map((name) => [name, name]);
    function choose(seat, name) {
      for (const other in entry.next) if (entry.next[other] === name) delete entry.next[other];
      entry.next[seat] = name;
    }
    const seatField = (value, seat) =>
      field(
        full ? seatName(info, seat) : t("tournament.column.player"),
        select({}, seat, choices, { value, then: (name) => choose(seat, name) }),
      );
    return [
      h("div.fields", (full ? table : table.slice(0, 1)).map(seatField)),
      h(
        "div.row",
        full && button(t("tournament.add_pairing"), () => add(tables, table)),
        button(t("tournament.give_bye", { player: table[0] }), () => add(tables, [table[0]])),
      ),
    ];
  }

  function view(tournament) {
    const playing = stillPlaying(tournament).map(({ player }) => player);
    // Someone may have withdrawn since they were paired.
    const tables = entry.tables.filter((table) => table.every((name) => playing.includes(name)));
    const paired = new Set(tables.flat());
    const free = playing.filter((name) => !paired.has(name));
    const number = tournament.rounds.length + 1;

    async function submit() {
      await send("pair", { pairings: tables });
      entry.tables = [];
    }
    const row = (table) =>
      h(
        "li.pairing",
        { key: table[0] },
        h("div.name", table[1] ? table.join(" – ") : t("tournament.has_bye", { player: table[0] })),
        button(
          t("tournament.unpair"),
          () => (entry.tables = tables.filter((each) => each !== table)),
        ),
      );
    return form(
      entry,
      submit,
      h("h3", t("tournament.pair_round", { number })),
      h("ol.stack.plain", tables.map(row)),
      free.length > 0 && seating(tables, free),
      tables.length > 0 && [
        h("p.muted.name", free.length > 0 && t("tournament.sit_out", { names: list(free) })),
        h("div.row", h("button.primary", t("tournament.start_round", { number }))),
      ],
    );
  }

  return { view };
}
