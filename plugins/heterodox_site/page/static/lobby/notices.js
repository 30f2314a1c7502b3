// Which notices are still worth reading, and where each leads.

export const NOTICES = "me/notices?limit=100";

/** What it is about: its match before its challenge, where it has both. */
export const addressesOf = ({ match, challenge }) =>
  [match && `#/matches/${match}`, challenge && `#/challenges/${challenge}`].filter(Boolean);

/** For each kind of notice, the kinds that put an end to it when they follow on the same subject. */
const OUTDATED_BY = {
  challenge: ["challenge_closed"],
  challenge_closed: ["result"],
  turn: ["turn", "result"],
  low_time: ["low_time", "result"],
  offer: ["result"],
};

/** The notices, newest first, without those that a later one has overtaken. */
export function current(notices) {
  const later = new Set();
  return notices.filter((notice) => {
    const marks = (kind) => addressesOf(notice).map((address) => `${kind} ${address}`);
    const outdated = OUTDATED_BY[notice.kind]?.flatMap(marks).some((mark) => later.has(mark));
    for (const mark of marks(notice.kind)) later.add(mark);
    return !outdated;
  });
}
