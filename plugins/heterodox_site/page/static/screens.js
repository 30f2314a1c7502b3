// Each screen's module, by the first part of its address. A name with a slash takes an id.

export const SCREENS = {
  // Finding and trying games
  "": () => import("./games/catalogue.js"),

  "games/": () => import("./studio/playground.js"),
  editor: () => import("./studio/editor.js"),
  analysis: () => import("./analysis/analysis.js"),
  solver: () => import("./analysis/solver.js"),

  // Finding opponents
  lobby: () => import("./lobby/lobby.js"),
  "challenges/": () => import("./lobby/challenge.js"),
  matches: () => import("./lobby/my-matches.js"),
  next: () => import("./lobby/next.js"),
  inbox: () => import("./lobby/inbox.js"),
  "players/": () => import("./lobby/profile.js"),
  leaderboards: () => import("./lobby/leaderboard.js"),
  "leaderboards/": () => import("./lobby/leaderboard.js"),

  // Playing
  "matches/": () => import("./match/screen.js"),

  // The club
  tournaments: () => import("./club/tournaments.js"),
  "tournaments/": () => import("./club/tournament.js"),
  admin: () => import("./club/admin.js"),
  account: () => import("./account/account.js"),
};
