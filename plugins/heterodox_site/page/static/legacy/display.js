// The choice among a game's ways of drawing itself, which the browser remembers.

import { select, sentence } from "./dom.js";

export function displayMenu(info, onChange) {
  const key = `heterodox.display.${info.id}`;
  const choices = [["", "Usual"], ...info.displays.map((each) => [each, sentence(each)])];
  const menu = select(choices, localStorage.getItem(key));
  menu.onchange = () => {
    localStorage.setItem(key, menu.value);
    onChange();
  };
  return menu;
}
