// The game that the reader plays. The contents, the search and the shared pages all follow it.
import { keep } from "./preferences.js";

const KEY = "chaselib-game";
const page = document.documentElement.dataset;
const menu = document.getElementById("plays");

function remember(game) {
  page.plays = menu.value = game;
  keep(KEY, game);
}

export function startGameSwitch() {
  // Back brings a page out of the browser's cache, with the menu as it was left.
  const show = () => (document.body.dataset.game && !page.view ? remember(document.body.dataset.game) : (menu.value = page.plays));
  show();
  addEventListener("pageshow", show);
  addEventListener("gamechosen", ({ detail }) => document.body.dataset.game || remember(detail));
  menu.onchange = () => {
    remember(menu.value);
    const { href } = menu.selectedOptions[0].dataset;
    if (href) location.assign(href);
    else if (document.querySelector("[data-chosen-game]")) location.assign(`?game=${menu.value}`);
  };
}
