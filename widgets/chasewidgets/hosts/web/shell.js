// The controls around a chapter, on the site and in the app alike.
import { startGameSwitch } from "./game.js";
import { keep } from "./preferences.js";
import { startRules } from "./rule.js";
import { startSearch } from "./search.js";
import { startTerms } from "./terms.js";

const THEME_KEY = "chaselib-theme";
const RULES_ONLY_KEY = "chaselib-rules-only";
const page = document.documentElement.dataset;

function startThemeSwitch() {
  const button = document.getElementById("switch-theme");
  const apply = (theme) => {
    page.theme = theme;
    button.ariaPressed = theme === "dark";
  };
  apply(page.theme);
  button.onclick = () => {
    apply(page.theme === "dark" ? "light" : "dark");
    keep(THEME_KEY, page.theme);
  };
  // The players' window has no switch, and follows the GM's.
  addEventListener("storage", ({ key, newValue }) => {
    if (key === THEME_KEY && newValue) apply(newValue);
  });

  let onScreen;
  addEventListener("beforeprint", () => {
    onScreen = page.theme;
    page.theme = "light";
  });
  addEventListener("afterprint", () => apply(onScreen));
}

function startContents() {
  const contents = document.getElementById("contents");
  const showPlace = () => {
    const current = contents.querySelector(`[data-for="${page.plays}"] [aria-current]`);
    contents.scrollTop = (current?.offsetTop ?? 0) - contents.clientHeight / 3;
  };
  showPlace();
  contents.addEventListener("toggle", showPlace);
  contents.addEventListener("click", ({ target }) => {
    if (target.closest("a")) contents.querySelector(".contents-close").click();
  });
}

// A `:has()` on the page would do, but the browser would check it after every redraw.
function startCodeSwitch() {
  const box = document.getElementById("show-code");
  if (!box) return;
  box.onchange = () => (page.code = box.checked);
  box.onchange();
}

function startRulesOnly() {
  const box = document.getElementById("rules-only");
  if (!box) return;
  box.checked = page.rulesOnly === "true";
  box.onchange = () => {
    page.rulesOnly = box.checked;
    keep(RULES_ONLY_KEY, box.checked);
  };
}

// Not every browser opens a fold to reach an anchor inside it.
function unfoldTarget() {
  const target = document.getElementById(location.hash.slice(1));
  const fold = target?.closest("details:not([open])");
  if (!fold) return;
  fold.open = true;
  target.scrollIntoView();
}

// The build cannot know the site's address, and a notebook needs it to install the package.
function startNotebookLink() {
  const link = document.getElementById("notebook");
  link?.addEventListener("click", async (event) => {
    event.preventDefault();
    const top = new URL(link.dataset.top, location);
    const text = (await (await fetch(link.href)).text()).replace("%pip install --quiet ", (line) => line + top);
    const href = URL.createObjectURL(new Blob([text], { type: "application/x-ipynb+json" }));
    Object.assign(document.createElement("a"), { href, download: link.href.split("/").pop() }).click();
  });
}

startThemeSwitch();
startGameSwitch();
startRulesOnly();
unfoldTarget();
for (const event of ["hashchange", "outputplaced"]) addEventListener(event, unfoldTarget);
startNotebookLink();
startCodeSwitch();
startContents();
startSearch();
startRules();
startTerms();
document.getElementById("print").onclick = () => print();
