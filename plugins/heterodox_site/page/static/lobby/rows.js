// Matches and challenges as rows of a list.

import { outcomeText, placings } from "../board/status.js";
import { now } from "../core/api.js";
import { me } from "../core/session.js";
import { h } from "../core/view.js";
import { paged } from "../core/widgets.js";
import { clockText, date, duration, list, t } from "../core/words.js";
import { games, isHomeMade, partnersOf, seatName, thumbnail } from "../games/info.js";

const dotted = (parts) => parts.filter(Boolean).join(" · ");

export const termsText = ({ clock, rated, position, private: hidden }) =>
  dotted([
    clockText(clock),
    t(rated ? "lists.rated" : "lists.casual"),
    hidden && t("lists.private"),
    position && t("lists.from_position"),
  ]);

/** A list under its heading. One that is empty, and has no words for that, is left out. */
export const section = (title, feed, row, empty) =>
  (empty || feed.value.items.length > 0) &&
  h("section.stack", { ariaLabel: title }, h("h2", title), paged(feed, row, empty));

/** Resolves to `{matchRow, challengeRow}`. */
export async function rows() {
  const infos = new Map((await games()).map((info) => [info.id, info]));

  function entry(item, href, { who, lines, badges }) {
    const info = infos.get(item.game);
    const name = item.title ?? info?.name ?? item.game;
    const marks = badges.filter(Boolean).map((text) => h("span.badge", text));
    return h(
      "a.entry.panel",
      { key: item.id, href },
      isAsListed(item, info) ? thumbnail(item.game) : h("img", { src: "static/icon.svg", alt: "" }),
      h("span.lines", h("span.row.title", h("span", h("b", name), " ", who), marks), lines),
    );
  }

  return {
    matchRow: (match) =>
      entry(match, `#/matches/${match.id}`, ofMatch(match, sidesOf(match, infos.get(match.game)))),
    challengeRow: (challenge) =>
      entry(challenge, `#/challenges/${challenge.id}`, ofChallenge(challenge)),
  };
}

const isAsListed = ({ title }, info) => info && !title && !isHomeMade(info);

/** The list of games does not know the sides of a player's own variant, but a result shows its teams. */
function sidesOf(match, info) {
  if (isAsListed(match, info)) return info;
  const { outcome } = match;
  const inTeams = outcome && outcome.result.split("-").length < outcome.ranks.length;
  const winners = inTeams && [...outcome.ranks.keys()].filter((seat) => outcome.ranks[seat] === 1);
  const losers = inTeams && [...outcome.ranks.keys()].filter((seat) => !winners.includes(seat));
  return { seat_names: [], teams: inTeams ? [winners, losers] : [] };
}

function ofMatch(match, info) {
  const { players, seat, outcome } = match;
  const own = players[seat].id === me()?.id;
  const name = (each) => players[each].name;
  const others = [...players.keys()].filter((each) => each !== seat);
  const team = partnersOf(info, seat);
  const partners = list(team.map(name));
  const opponents = list(others.filter((each) => !team.includes(each)).map(name));
  const facts = [
    info.seat_names[seat] ? t("lists.side", { side: info.seat_names[seat] }) : seatName(info, seat),
    t(match.rated ? "lists.rated" : "lists.casual"),
    match.private && t("lists.private"),
    date(outcome ? match.updated : match.created),
  ];
  const offers = outcome ? [] : (match.offers ?? []);
  const asked = offers.some(({ by, accepted }) => by !== seat && !accepted.includes(seat));
  const standing = outcome
    ? [h("span", outcomeText(outcome, name, info.teams)), placings(outcome, name, info.teams)]
    : h(
        "span",
        dotted([...progress(match, name, own), ...offers.map((it) => offerText(it, name))]),
      );
  return {
    who: t(partners ? "lists.with_and_against" : "lists.against", { partners, opponents }),
    lines: [h("span.muted", dotted(facts)), h("span.standing", standing)],
    badges: own
      ? [
          !outcome && match.to_move.includes(seat) && t("lists.your_move"),
          asked && t("lists.offer"),
        ]
      : [],
  };
}

function progress({ seat, ply, to_move, deadline }, name, own) {
  const awaited = own && to_move.includes(seat) ? [] : to_move;
  const left = Math.round(deadline - now());
  return [
    t("lists.turn", { number: ply + 1 }),
    awaited.length > 0 && t("outcome.to_move", { names: list(awaited.map(name)) }),
    deadline && (left > 0 ? t("lists.left", { time: duration(left) }) : t("lists.out_of_time")),
  ];
}

const offerText = ({ kind, by }, name) =>
  t(kind === "draw" ? "lists.draw_offered" : "lists.takeback_asked", { name: name(by) });

function ofChallenge(challenge) {
  const { challenger, seats, note, rematch_of, created } = challenge;
  const own = seats.find((player) => player && player.id === me()?.id);
  const awaited = seats.filter((player) => player && !player.accepted).map(({ name }) => name);
  const count = seats.filter((player) => !player).length;
  const wanting = [
    own?.accepted && awaited.length > 0 && t("lists.waiting_for", { names: list(awaited) }),
    count > 0 && (own || seats.length > 2) && t("lists.open_seats", { count }),
    note,
  ];
  return {
    who: challenger.id === me()?.id ? t("lists.yours") : t("lists.from", challenger),
    lines: [
      h("span.muted", dotted([termsText(challenge), date(created)])),
      h("span.standing", dotted([rematch_of && t("lists.rematch"), ...wanting])),
    ],
    badges: [own && !own.accepted && t("lists.answer")],
  };
}
