// The "Find a rule" dialog.
import { answerCard, element } from "./answers.js";
import { stem, tellingWords } from "./words.js";

const FIRST_SHOWN = 20;
const EXCERPT_WORDS = 26;
const dialog = document.getElementById("search");
const input = dialog.querySelector("input");
const status = dialog.querySelector("[role=status]");
const list = dialog.querySelector("ol");
const filters = element("fieldset");
const showAll = element("button");
const plays = () => document.documentElement.dataset.plays;
let ranking = null;

async function loadRanking() {
  const fetched = (name) => fetch(new URL(name, import.meta.url)).then((response) => response.json());
  const [{ ranker }, entries, neighbors] = await Promise.all([import("./rank.js"), fetched("search.json"), fetched("neighbors.json")]);
  const games = [...document.getElementById("plays").options].map(({ value, text }) => [value, text]);
  filters.replaceChildren(...[...games, ["", "All"]].map(filter));
  return ranker(entries, neighbors);
}

function filter([game, name]) {
  const choice = { type: "radio", name: "game", value: game, checked: game === plays() };
  const label = element("label", Object.assign(element("input"), choice), name);
  if (game) label.dataset.game = game;
  return label;
}

// It opens as the rule does. A match that lies further on follows, from the start of its sentence.
function excerpt({ title, also, text }, stems) {
  const matches = (some) => tellingWords(some).some((word) => stems.has(stem(word)));
  const words = text.split(" ");
  const passage = (start, length) => [
    ...words.slice(start, start + length).flatMap((word) => [" ", matches(word) ? element("mark", word) : word]),
    start + length < words.length ? " …" : "",
  ];
  const found = matches(`${title} ${also}`) ? 0 : words.findIndex(matches);
  if (found < EXCERPT_WORDS) return element("span", ...passage(0, EXCERPT_WORDS));
  const half = EXCERPT_WORDS / 2;
  let start = found;
  while (start > found - half + 3 && !/[.?!]$/.test(words[start - 1])) start -= 1;
  return element("span", ...passage(0, half), ...passage(start, half));
}

function result({ entry, stems }) {
  const where = element("small", element("b", entry.gameName), ` · ${entry.page}`);
  const body = entry.facts ? answerCard(entry, input.value) : [excerpt(entry, stems)];
  const link = element("a", where, element("strong", entry.title), ...body);
  link.href = document.documentElement.dataset.book + entry.link;
  link.dataset.game = entry.game;
  return element("li", link);
}

function summary(query, count, elsewhere) {
  if (!query) return "Search the rules, tables and rulings in your own words.";
  if (count > 0) return count === 1 ? "1 result" : `${count} results, best first`;
  if (elsewhere > 0) return `Nothing in this game matches “${query}”. Choose All to see the others.`;
  return `Nothing matches “${query}”. Try another word for it.`;
}

async function search() {
  status.textContent = "Searching…";
  let rank;
  try {
    rank = await (ranking ??= loadRanking());
  } catch {
    ranking = null;
    status.textContent = "The search index could not be fetched. Type again to retry.";
    return;
  }
  const query = input.value.trim();
  const game = filters.querySelector(":checked").value;
  const { results: everywhere, gameNamed } = rank(query, game || plays());
  const found = everywhere.filter(({ entry }) => !game || [gameNamed ?? game, ""].includes(entry.game));
  list.replaceChildren(...found.slice(0, FIRST_SHOWN).map(result));
  status.textContent = summary(query, found.length, everywhere.length);
  dialog.scrollTop = 0;
  showAll.hidden = found.length <= FIRST_SHOWN;
  showAll.textContent = `Show all ${found.length} results`;
  showAll.onclick = () => {
    list.append(...found.slice(FIRST_SHOWN).map(result));
    list.children[FIRST_SHOWN].firstChild.focus();
    showAll.hidden = true;
  };
}

function openSearch() {
  for (const choice of filters.elements) choice.checked = choice.value === plays();
  dialog.showModal();
  input.select();
  search();
}

function moveFocus(event) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step || filters.contains(event.target)) return;
  event.preventDefault();
  const stops = [input, ...list.querySelectorAll("a")];
  stops[stops.indexOf(document.activeElement) + step]?.focus();
}

export function startSearch() {
  filters.setAttribute("aria-label", "Game");
  status.before(filters);
  showAll.hidden = true;
  list.after(showAll);
  addEventListener("click", (event) => {
    if (!event.target.closest?.("[data-search]")) return;
    event.preventDefault();
    openSearch();
  });
  addEventListener("keydown", (event) => {
    const isTyping = event.target.closest?.("input, textarea, select, [contenteditable]");
    if (event.key !== "/" || isTyping || document.documentElement.dataset.view) return;
    event.preventDefault();
    openSearch();
  });
  dialog.oninput = search;
  dialog.onkeydown = (event) => {
    // Keys pressed here are not a table's shortcuts.
    event.stopPropagation();
    if (event.key === "Escape") dialog.close();
    moveFocus(event);
  };
  dialog.querySelector("form").onsubmit = async (event) => {
    event.preventDefault();
    await search();
    list.querySelector("a")?.click();
  };
  dialog.onclick = ({ target }) => {
    if (target === dialog || target.closest("a, form button")) dialog.close();
  };
}
