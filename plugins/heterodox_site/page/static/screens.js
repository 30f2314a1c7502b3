// Each screen's module, by the first part of its address. A name with a slash takes an id.

import { legacy } from "./legacy/screens.js";

export const SCREENS = {
  // Finding and trying games
  "": () => import("./games/catalogue.js"),

  "games/": () => import("./studio/playground.js"),
  editor: () => import("./studio/editor.js"),

  // Finding opponents
  lobby: legacy("lobby", "lobby"),
  "challenges/": legacy("challenge", "challenge"),
  matches: legacy("dashboard", "dashboard"),

  // Playing
  "matches/": () => import("./match/screen.js"),

  // The club
  account: () => import("./account/account.js"),
};
