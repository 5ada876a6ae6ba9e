// Draws a search result as its rule's card. Python worked out every word of it.
import { allWords } from "./words.js";

export function element(name, ...children) {
  const made = document.createElement(name);
  made.append(...children);
  return made;
}

// A panel leaves these when the group has changed a rule.
function groupsAnswers(game) {
  try {
    return JSON.parse(localStorage.getItem(`chaselib-answers-${game}`)) ?? {};
  } catch {
    return {};
  }
}

export function answerCard(entry, query) {
  const place = entry.link.replace(".html", "");
  const { cards, notes } = groupsAnswers(entry.game);
  const { facts, at = {} } = cards?.[place]?.[entry.card ?? ""] ?? entry;
  const asked = ` ${allWords(query).join(" ")} `;
  const named = Object.keys(at).filter((pattern) => new RegExp(` (${pattern}) `).test(asked));
  const verdicts = [...new Set(named.map((pattern) => at[pattern]))].map((words) => element("mark", words));
  const rows = Object.entries(facts).flatMap(([name, value]) => [element("dt", name), element("dd", value)]);
  const note = notes?.[place.split("#")[0]];
  return [...verdicts, element("dl", ...rows), ...(note ? [element("em", note)] : [])];
}
