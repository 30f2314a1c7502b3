// One challenge: where an invitation's link leads, and where its maker waits for the match.

import { asPlayer, signIn } from "../account/signing-in.js";
import { createBoard } from "../board/board.js";
import { api, now, post } from "../core/api.js";
import { me } from "../core/session.js";
import { h } from "../core/view.js";
import { button, copyable, playerLink } from "../core/widgets.js";
import { fromNow, list, rich, t } from "../core/words.js";
import { describe, partnersOf, seatName } from "../games/info.js";
import { optionLabel, optionText } from "../games/options.js";
import { piecesButton, rulesPanel } from "../games/rules.js";
import { termsText } from "./rows.js";

const isMe = (player) => Boolean(player) && player.id === me()?.id;

export default async function challenge(screen) {
  const path = `challenges/${encodeURIComponent(screen.id)}`;
  const onChange = ({ match }) => match && location.replace(`#/matches/${match}`);
  const feed = await screen.follow(path, { onChange });
  const { game, options, position, match } = feed.value;
  if (match) return () => null;
  const start = (seed) =>
    post(`games/${game}/play?picture=true`, { options, position, seed, parts: ["render"] });
  const [info, { picture }, other] = await Promise.all([
    describe(game, options),
    start(1),
    start(2),
  ]);
  const board = createBoard();

  const send = (method, verb, body) => () =>
    asPlayer(screen, () => feed.change(() => api(method, path + verb, body)));
  const actions = {
    accept: (seat) => send("POST", "/accept", { seat }),
    decline: send("POST", "/decline", {}),
    withdraw: send("DELETE", ""),
  };

  return () =>
    h(
      "div.beside.challenge",
      h("h1.name", info.name),
      panel(feed.value, info, actions),
      h(
        "figure.stack",
        board.view(picture, { tools: piecesButton(info, options) }),
        picture !== other.picture && h("figcaption.muted", t("challenge.start_by_lot")),
      ),
      rulesPanel(info, options, { open: true }),
    );
}

function panel(found, info, actions) {
  const isOpen = found.status === "open";
  return h(
    "div.panel.stack",
    h("p.headline", headline(found)),
    found.note && h("blockquote.name", found.note),
    h("p", termsText(found)),
    h("dl.facts", seats(found, info, actions), changedOptions(found, info)),
    isOpen && found.random_seats && h("p.muted", t("challenge.sides_by_lot")),
    h("p", { role: "status", className: !isOpen && "bad" }, standing(found)),
    isOpen
      ? [
          found.seats.some(isMe) &&
            found.seats.includes(null) &&
            copyable(t("challenge.link"), location.href),
          h("div.row", buttons(found, actions)),
          h("p.muted", t("challenge.expires", { when: fromNow(found.expires - now()) })),
        ]
      : h("a", { href: "#/lobby" }, t("challenge.to_lobby")),
  );
}

function headline({ challenger, rematch_of, seats }) {
  if (isMe(challenger)) return t(rematch_of ? "challenge.your_rematch" : "challenge.yours");
  const values = { name: playerLink(challenger.name) };
  if (rematch_of) return rich("challenge.rematch_from", values);
  const welcome = seats.some((player) => !player || isMe(player));
  return rich(welcome ? "challenge.invites" : "challenge.from", values);
}

function standing({ status, seats }) {
  if (status !== "open") return t(`challenge.closed.${status}`);
  const own = seats.find(isMe);
  if (own) return own.accepted && t("challenge.waiting");
  return me() && !seats.includes(null) && t("challenge.for_others");
}

function seats(found, info, { accept }) {
  const free = found.seats.filter((player) => !player).length;
  const choosing =
    found.status === "open" && free > 1 && !found.random_seats && !found.seats.some(isMe);

  function label(seat) {
    if (found.random_seats) return t("challenge.player");
    const name = seatName(info, seat);
    const partners = partnersOf(info, seat).map((each) => seatName(info, each));
    return partners.length ? t("challenge.partnered", { name, partners: list(partners) }) : name;
  }

  function occupant(player, seat) {
    if (player?.accepted) return playerLink(player.name);
    if (player) return rich("challenge.invited", { name: playerLink(player.name) });
    return choosing
      ? button(t("challenge.play_as", { side: seatName(info, seat) }), accept(seat))
      : t("challenge.open_seat");
  }

  return found.seats.map((player, seat) => [h("dt", label(seat)), h("dd", occupant(player, seat))]);
}

/** The seats are shown anyway, and so is a document, as the rules. */
const changedOptions = ({ options }, info) =>
  info.options
    .filter(({ name, type }) => name in options && name !== "players" && type !== "document")
    .filter((option) => optionText(options[option.name]) !== optionText(option.default))
    .map(({ name }) => [h("dt", optionLabel(name)), h("dd.name", optionText(options[name]))]);

function buttons({ challenger, seats, invited }, { accept, decline, withdraw }) {
  const own = seats.find(isMe);
  const choice = (key, label, action, className) => button(label, action, { key, className });
  if (isMe(challenger)) return choice("withdraw", t("challenge.withdraw"), withdraw);
  if (!me() && !seats.includes(null))
    return choice("in", t("challenge.sign_in"), signIn, "primary");
  const mayAccept = own ? !own.accepted : seats.includes(null);
  const leave = own && t(invited.includes(own.id) ? "challenge.decline" : "challenge.leave");
  return [
    mayAccept && choice("accept", t("challenge.accept"), accept(), "primary"),
    own && choice("decline", leave, decline),
  ];
}
