// The form that makes a tournament.

import { NOT_BLANK, VERBATIM } from "../account/fields.js";
import { asPlayer } from "../account/signing-in.js";
import { post } from "../core/api.js";
import { meaning } from "../core/failures.js";
import { h } from "../core/view.js";
import { checkbox, field, form, input, select } from "../core/widgets.js";
import { t } from "../core/words.js";
import { isHomeMade, seated } from "../games/info.js";
import { gameSelect, optionFields, optionsOf } from "../games/options.js";
import { BLANK_CLOCK, clockFields, clockOf } from "../lobby/clock-fields.js";
import { FORMATS, formatHelp, formatName } from "./terms.js";

const LONGEST_NAME = 80;
const MOST_ROUNDS = 30;
const BLANK = {
  ...BLANK_CLOCK,
  clock: "days",
  name: "",
  format: "round-robin",
  rounds: "5",
  double: false,
  allAtOnce: true,
  rated: false,
  recurs: false,
  byInvitation: false,
  invited: "",
};

/** Names have spaces in them, but no commas. */
export const namesIn = (text) =>
  text
    .split(",")
    .map((name) => name.trim())
    .filter(Boolean);

export function createFoundingForm(screen, known) {
  const games = known.filter((info) => !isHomeMade(info));
  const blank = () => ({ ...BLANK, game: games[0].id, options: {} });
  const entry = screen.kept("tournament", blank());
  if (!games.some(({ id }) => id === entry.game)) entry.game = games[0].id;

  /** What has been entered, as far as it applies to the game that is chosen. */
  function choices() {
    const info = games.find(({ id }) => id === entry.game);
    const { seats } = seated(info, { players: Number(entry.options.players) });
    const formats = seats === 2 ? FORMATS : ["manual"];
    const format = formats.includes(entry.format) ? entry.format : formats[0];
    return { info, formats, format };
  }

  async function create() {
    const { info, format } = choices();
    const terms = {
      name: entry.name,
      game: info.id,
      options: optionsOf(info, entry.options),
      format,
      ...(format === "swiss" && { rounds: Number(entry.rounds) }),
      ...(format === "round-robin" && { double: entry.double, all_at_once: entry.allAtOnce }),
      ...(entry.byInvitation && { entry: "invitation", invited: namesIn(entry.invited) }),
      clock: clockOf(entry, { needed: info.needs_clock }),
      rated: info.rated && entry.rated,
      recurs: entry.recurs,
    };
    const refused = meaning({ invalid_name: "invalid_tournament_name" });
    const { id } = await post("tournaments", terms).catch(refused);
    Object.assign(entry, blank());
    screen.go(`#/tournaments/${id}`);
  }

  function formatFields({ formats, format }) {
    const offered = formats.map((each) => [each, formatName(each)]);
    const rounds = { type: "number", min: 1, max: MOST_ROUNDS, required: true };
    return [
      field(t("tournament.format_label"), select(entry, "format", offered), formatHelp(format)),
      format === "swiss" && field(t("tournament.rounds"), input(entry, "rounds", rounds)),
      format === "round-robin" && [
        field(t("tournament.play_twice"), checkbox(entry, "double")),
        field(t("tournament.all_at_once"), checkbox(entry, "allAtOnce")),
      ],
    ];
  }

  function view() {
    const chosen = choices();
    const { info } = chosen;
    const name = input(entry, "name", { ...NOT_BLANK, maxLength: LONGEST_NAME });
    return form(
      entry,
      () => asPlayer(screen, create),
      field(t("tournament.name"), name),
      field(
        t("tournament.game"),
        gameSelect(entry, "game", games, () => (entry.options = {})),
      ),
      h("div.stack", { key: info.id }, optionFields(info, entry.options)),
      formatFields(chosen),
      clockFields(entry, { needed: info.needs_clock }),
      info.rated && field(t("tournament.rated"), checkbox(entry, "rated")),
      field(t("tournament.recurs"), checkbox(entry, "recurs")),
      field(t("tournament.by_invitation"), checkbox(entry, "byInvitation")),
      entry.byInvitation &&
        field(t("tournament.names"), input(entry, "invited", VERBATIM), t("tournament.names_help")),
      h("div.row", h("button.primary", t("tournament.create"))),
    );
  }

  return { view, begun: Boolean(entry.name) };
}
