// A player's own matches and challenges.

import { signIn } from "./account.js";
import { now, session } from "./api.js";
import { h } from "./dom.js";
import { listing } from "./listing.js";
import { describeChallenge } from "./lobby.js";
import { duration, outcomeText } from "./wording.js";

function describeMatch({ id, players, seat, ply, to_move, deadline, outcome }) {
  const name = (each) => (each === seat ? "You" : players[each].name);
  const left = deadline ? ` · ${duration(Math.max(0, Math.round(deadline - now())))} left` : "";
  return {
    href: `#/matches/${id}`,
    who: `with ${players.flatMap((player, each) => (each === seat ? [] : [player.name])).join(", ")}`,
    note: outcome ? outcomeText(outcome, name) : `Turn ${ply + 1}${left}`,
    badge: to_move.includes(seat) && "Your move",
  };
}

export async function dashboard({ signal }) {
  if (!(await signIn())) throw new Error("Sign in to see your matches.");
  const me = session().player.id;
  const matches = { key: "matches", describe: describeMatch };
  const invited = ({ seats }) => seats.some((player) => player?.id === me && !player.accepted);
  const describe = (challenge) => ({
    ...describeChallenge(challenge),
    badge: invited(challenge) && "Answer",
  });
  const sections = [
    { title: "Challenges", path: "me/challenges", key: "challenges", describe },
    {
      title: "In play",
      path: "me/matches",
      ...matches,
      empty: "None yet. Start one from the lobby or any game's page.",
    },
    { title: "Finished", path: "me/matches?status=finished", ...matches },
  ];
  return h(
    "div.stack.lists",
    h("h1", "My matches"),
    await Promise.all(sections.map((each) => listing(signal, each))),
  );
}
