// The "Find a rule" dialog.
import { prepare, rank, stems } from "./rank.js";

const SHOWN = 20;
const EXCERPT_WORDS = 26;
const dialog = document.getElementById("search");
const input = dialog.querySelector("input");
const status = dialog.querySelector("[role=status]");
const list = dialog.querySelector("ol");
let index = null;

async function loadIndex() {
  const response = await fetch(new URL("search.json", import.meta.url));
  return (await response.json()).map(prepare);
}

function element(name, ...children) {
  const made = document.createElement(name);
  made.append(...children);
  return made;
}

function excerpt(text, query) {
  const wanted = stems(query);
  const isMatch = (word) => stems(word).some((one) => wanted.includes(one));
  const words = text.split(" ");
  const found = words.findIndex(isMatch);
  const start = found < EXCERPT_WORDS - 8 ? 0 : found - 6;
  const shown = words.slice(start, start + EXCERPT_WORDS);
  const marked = shown.flatMap((word) => [" ", isMatch(word) ? element("mark", word) : word]);
  const isCut = start + shown.length < words.length;
  return element("span", start ? "…" : "", ...marked, isCut ? "…" : "");
}

function result(entry, query) {
  const where = element("small", element("b", entry.gameName), ` · ${entry.page}`);
  const link = element("a", where, element("strong", entry.title), excerpt(entry.text, query));
  link.href = document.documentElement.dataset.book + entry.link;
  link.dataset.game = entry.game;
  return element("li", link);
}

async function search() {
  status.textContent = "Searching…";
  let entries;
  try {
    entries = await (index ??= loadIndex());
  } catch {
    index = null;
    status.textContent = "The search index could not be fetched. Type again to retry.";
    return;
  }
  const query = input.value.trim();
  const found = rank(entries, query, document.body.dataset.game);
  list.replaceChildren(...found.slice(0, SHOWN).map((entry) => result(entry, query)));
  if (!query) status.textContent = "Search the rules, tables and rulings of all four games.";
  else if (found.length === 0) status.textContent = `Nothing matches “${query}”. Try fewer words.`;
  else status.textContent = found.length === 1 ? "1 result" : `${found.length} results`;
}

function openSearch() {
  dialog.showModal();
  input.select();
  search();
}

function moveFocus(event) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const stops = [input, ...list.querySelectorAll("a")];
  stops[stops.indexOf(document.activeElement) + step]?.focus();
}

export function startSearch() {
  addEventListener("click", (event) => {
    if (!event.target.closest?.("[data-search]")) return;
    event.preventDefault();
    openSearch();
  });
  addEventListener("keydown", (event) => {
    const isTyping = event.target.closest?.("input, textarea, select");
    if (event.key !== "/" || isTyping || document.documentElement.dataset.view) return;
    event.preventDefault();
    openSearch();
  });
  input.oninput = search;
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
    if (target === dialog || target.closest("a, button")) dialog.close();
  };
}
