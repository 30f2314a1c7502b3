// One tournament: its terms, coming and going, and how it stands.

import { asPlayer } from "../account/signing-in.js";
import { get, getAll, post } from "../core/api.js";
import { ask } from "../core/dialogs.js";
import { meaning } from "../core/failures.js";
import { me } from "../core/session.js";
import { h } from "../core/view.js";
import { button, chips } from "../core/widgets.js";
import { list, t } from "../core/words.js";
import { describe } from "../games/info.js";
import { bracket } from "./bracket.js";
import { createOrganising } from "./organising.js";
import { entrantOf } from "./pairings.js";
import { downloadButton, rounds } from "./rounds.js";
import { rulings } from "./rulings.js";
import { crossTable, standings } from "./standings.js";
import { entrantLink, formatHelp, nameOf, stateName, termsList } from "./terms.js";

export default async function tournament(screen) {
  const path = `tournaments/${encodeURIComponent(screen.id)}`;
  const entry = screen.kept(`tournament.${screen.id}`, { part: null, round: null });

  /** Adds what is asked for apart, and only while it is of use. */
  async function whole(answer) {
    const inviting = me() && answer.entry === "invitation" && answer.state === "open";
    const [invited, log] = await Promise.all([
      inviting ? get(`${path}/invited`).then(({ players }) => players) : [],
      entry.part === "log" ? getAll(`${path}/log`, "entries") : null,
    ]);
    return { ...answer, invited, log };
  }

  const [feed, viewer] = await Promise.all([
    screen.follow(async () => whole(await get(path))),
    me() && get("me"),
  ]);
  const info = await infoOf(feed.value);
  const request = (action, body) =>
    feed.change(async () => whole(await post(`${path}/${action}`, body)));
  const send = (action, body) => screen.act(() => request(action, body));
  const organising = createOrganising(screen, info, send);
  const isOrganiser = () => viewer?.name === feed.value.organiser;
  const mayOrganise = () => isOrganiser() || viewer?.admin;

  async function withdraw() {
    const question = ["question", "label", "effect"].map((each) =>
      t(`tournament.withdraw.${each}`),
    );
    // It may have started since the last look, and then there is something to lose.
    await feed.refresh();
    if (feed.value.state === "open" || (await ask(...question))) await send("withdraw");
  }

  function entering({ state, entry: by, invited, full }, own) {
    if (own && !own.withdrawn)
      return [
        h("span", { role: "status" }, t("tournament.entered")),
        button(t("tournament.withdraw.label"), withdraw, { key: "withdraw" }),
      ];
    if (state !== "open") return null;
    if (full) return t("errors.tournament_full");
    if (viewer && by === "invitation" && !isOrganiser() && !invited.includes(viewer.name))
      return t("errors.not_invited_to_tournament");
    const refused = meaning({ not_invited: "not_invited_to_tournament" });
    const join = () => asPlayer(screen, () => request("join").catch(refused));
    return button(t("tournament.join"), join, { key: "join", className: "primary" });
  }

  function parts(shown) {
    const overrule = mayOrganise() && organising.overrule;
    const views = {
      ...(shown.format === "knockout" && { bracket: () => bracket(shown) }),
      standings: () => standings(shown),
      ...(shown.format !== "knockout" && { cross_table: () => crossTable(shown) }),
      rounds: () => rounds(shown, info, entry, overrule),
    };
    const offered = {
      ...(shown.rounds.length ? views : { players: () => entrants(shown) }),
      log: () => shown.log && rulings(shown, shown.log),
    };
    const part = entry.part in offered ? entry.part : Object.keys(offered)[0];
    const choices = Object.keys(offered).map((name) => [name, t(`tournament.${name}`)]);
    const then = (name) => (entry.part = name) === "log" && feed.refresh();
    return [
      chips({ part }, "part", choices, { label: t("tournament.show"), then }),
      h("div.stack", { key: part }, offered[part]()),
    ];
  }

  return () => {
    const shown = feed.value;
    const [own, live] = [entrantOf(shown, viewer), ["open", "running"].includes(shown.state)];
    return h(
      "div.stack.club",
      h("a", { href: `#/tournaments?state=${shown.state}` }, t("tournament.all")),
      h("h1.name", shown.name),
      h("p.club-headline.name", { role: "status" }, headline(shown)),
      termsList(shown, info),
      shown.state === "open" && h("p.muted", formatHelp(shown.format)),
      h(
        "div.row",
        live && entering(shown, own),
        shown.rounds.flat().length > 0 && downloadButton(shown, t("tournament.download")),
        shown.next && h("a.button", { href: `#/tournaments/${shown.next}` }, t("tournament.next")),
      ),
      live && own && ownMatches(shown, own),
      parts(shown),
      live && mayOrganise() && organising.view(shown, shown.invited),
    );
  };
}

/** A tournament is still shown once its game has been taken off the site. */
const infoOf = ({ game, options }) =>
  describe(game, options).catch((error) => {
    if (error.code === "offline") throw error;
    return { name: game, seats: 2, seat_names: [], options: [] };
  });

function headline({ state, standings: rows, rounds: played }) {
  if (state !== "finished" || !played.length) return stateName(state);
  const names = rows.filter(({ rank }) => rank === 1).map(({ player }) => nameOf(player));
  return t("tournament.won_by", { names: list(names), count: names.length });
}

const entrants = ({ standings: rows }) =>
  rows.length
    ? h(
        "ol.entrants",
        rows.map(({ id, player }) => h("li", { key: id }, entrantLink(player))),
      )
    : h("p.muted", t("tournament.nobody_yet"));

function ownMatches({ rounds: played }, { seed }) {
  const running = played.flat().filter(({ seeds, scores }) => !scores && seeds.includes(seed));
  function link({ match, players, seeds }) {
    const names = list(players.filter((_, seat) => seeds[seat] !== seed).map(nameOf));
    const text = t("tournament.own_match", { names });
    return h("li", { key: match }, h("a.name", { href: `#/matches/${match}` }, text));
  }
  return h("ul.plain", running.map(link));
}
