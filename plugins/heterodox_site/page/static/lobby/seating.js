// Who is to sit where in a challenge. A role is one of the other players, as the form asks for them.

import { t } from "../core/words.js";
import { partnersOf } from "../games/info.js";

/** The other seats, partners first, so that a name keeps its role when the own seat changes. */
function others(info, own) {
  const seats = [...Array(info.seats).keys()].filter((seat) => seat !== own);
  const isPartner = (seat) => partnersOf(info, own).includes(seat);
  return [...seats.filter(isPartner), ...seats.filter((seat) => !isPartner(seat))];
}

/** A label for each role. `own` is the challenger's seat, or null for any. */
export function roleLabels(info, own) {
  if (info.seats === 2) return [t("challenge.friend")];
  const partners = partnersOf(info, own ?? 0).length;
  return others(info, own ?? 0).map((seat, index) => {
    const role =
      index < partners
        ? t("challenge.partner", { count: partners, number: index + 1 })
        : t("challenge.opponent", { number: index - partners + 1 });
    return own === null ? role : t("challenge.role_in_seat", { role, seat: info.seat_names[seat] });
  });
}

/** The API's `seat` and `opponents`, from a name or null for each role. */
export function seating(info, own, names) {
  // The server's deal would part partners, so where they are chosen the lot is drawn here.
  const partnered = info.teams.length > 0 && names.some(Boolean);
  const seat = own ?? (partnered ? Math.floor(Math.random() * info.seats) : null);
  const seats = others(info, seat ?? 0);
  const opponents = seats.toSorted((a, b) => a - b).map((each) => names[seats.indexOf(each)]);
  return { seat, opponents };
}
