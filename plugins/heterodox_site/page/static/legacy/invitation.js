// The form that makes a challenge.

import { signIn } from "./account.js";
import { post } from "./api.js";
import { field, fill, form, h, select } from "./dom.js";
import { clockText } from "./wording.js";

const DAY = 86400;
const CLOCKS = [
  null,
  { start: 300, increment: 3 },
  { start: 900, increment: 10 },
  { start: 3 * DAY, increment: DAY, cap: 7 * DAY },
  { start: 7 * DAY, increment: 3 * DAY, cap: 14 * DAY },
];
const LEVELS = [
  ["easy", "Easy"],
  ["normal", "Normal"],
  ["hard", "Hard"],
];

/** Beside a board, `current()` resolves to its `options` and `position`. */
export function invitationForm(info, current) {
  const seat = select([]);
  const ranged = info.players.length > 1;
  const count = select(
    (ranged ? info.players : [info.seats]).map((each) => [each, `${each}`]),
    info.seats,
  );
  count.onchange = offerSeats;
  offerSeats();
  const clock = select(
    CLOCKS.map((each, index) => [index, clockText(each)]),
    info.needs_clock ? 3 : 0,
  );
  const names = h("input", { placeholder: "None: you get a link to send", autocapitalize: "off" });
  const level = select(LEVELS, "normal");
  const rated = h("input", { type: "checkbox" });
  const fromHere = h("input", { type: "checkbox" });
  let against;

  function offerSeats() {
    const names = ["Any", ...info.seat_names.slice(0, count.value)];
    fill(
      seat,
      names.map((name, index) => h("option", { value: index ? index - 1 : "random" }, name)),
    );
  }

  async function create() {
    const { options, position } = (await current?.()) ?? {};
    const onBoard = options?.players ?? info.players[0];
    const players = ranged && fromHere.checked ? onBoard : Number(count.value);
    if (!(await signIn())) return;
    const friends = names.value
      .split(",")
      .map((name) => name.trim())
      .filter(Boolean);
    const bots = Array(players - 1).fill(`bot:${level.value}`);
    const { id } = await post("challenges", {
      game: info.id,
      options: ranged ? { ...options, players } : options,
      position: fromHere.checked ? position : null,
      opponents: { friend: friends, bot: bots, anyone: [] }[against],
      unlisted: against === "friend",
      seat: seat.value === "random" ? null : Number(seat.value),
      clock: CLOCKS[clock.value],
      rated: rated.checked,
    });
    location.hash = `#/challenges/${id}`;
  }

  const choice = (tag, label, value) => h(tag, { onclick: () => void (against = value) }, label);
  return form(
    create,
    h(
      "div.row",
      ranged && field("Seats", count),
      field("Your side", seat),
      field("Clock", clock),
      field("Bot's level", level),
    ),
    field(info.seat_names.length > 2 ? "Friends' names, with commas" : "Friend's name", names),
    h(
      "div.row",
      current && field("From this position", fromHere),
      info.rated && field("Rated", rated),
    ),
    h(
      "div.row",
      choice("button.primary", "Play a friend", "friend"),
      choice("button", "Play the bot", "bot"),
      choice("button", "Post in the lobby", "anyone"),
    ),
  );
}
