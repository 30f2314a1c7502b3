// What follows from a tournament's pairings.

/** A round's games, byes and forfeits together. */
const pairingsOf = ({ rounds, unplayed }, index) => [...rounds[index], ...unplayed[index]];

export const allRounds = (tournament) =>
  tournament.rounds.map((_, index) => pairingsOf(tournament, index));

export const isDecided = (round) => round.every(({ scores }) => scores);

export const entrantOf = ({ standings }, player) => standings.find(({ id }) => id === player?.id);

export const stillPlaying = ({ standings }) => standings.filter(({ withdrawn }) => !withdrawn);

/** A knockout's round as ties, each the games of one pair, in the order of the bracket. */
export function tiesOf(tournament, index) {
  // The first and second seeds can meet only in the final, and so on down.
  let order = [1];
  while (order.length < tournament.standings.length)
    order = order.flatMap((seed) => [seed, 2 * order.length + 1 - seed]);
  const place = ({ seeds }) => Math.floor(order.indexOf(seeds[0]) / 2 ** (index + 1));
  const ties = Array.from({ length: order.length / 2 ** (index + 1) }, () => []);
  for (const pairing of pairingsOf(tournament, index)) ties[place(pairing)].push(pairing);
  return ties;
}

/** In a knockout, a result stands once the bracket has gone on from it. */
export function canBeOverruled(tournament, index, pairing) {
  if (!pairing.match || tournament.state === "cancelled") return false;
  if (tournament.format !== "knockout") return true;
  const isLast = (games) => games.at(-1) === pairing;
  return index === tournament.rounds.length - 1 && tiesOf(tournament, index).some(isLast);
}
