// Ranks the entries of the search index against a query.
const FILLER = new Set("a an and do does for how i in is of on the to what when".split(" "));
// These pages only repeat or discuss a rule, so the chapter that states it comes first.
const PAGE_WEIGHTS = [
  [/\/(glossary|rulings|cheat-sheet|cards)\.html/, 0.45],
  [/\/api\.html/, 0.15],
];

// Crude, but it only has to treat "ramming", "rams" and "ram" alike.
function stem(word) {
  if (word.length < 4) return word;
  const bare = word.replace(/ies$/, "y").replace(/(?<=\w{3})(ing|ed)$|(?<!s)s$/, "");
  return bare.replace(/(?<=\w{3})e$/, "").replace(/(\w)\1$/, "$1");
}

export function stems(text) {
  const words = text.toLowerCase().normalize("NFKD").replace(/[\p{M}'’]/gu, "");
  return (words.match(/[\p{L}\p{N}]+/gu) ?? []).map(stem);
}

// Spaces at both ends let `includes` match whole words.
const spaced = (text) => ` ${stems(text).join(" ")} `;

export function prepare(entry) {
  return {
    entry,
    title: spaced(entry.title),
    names: entry.names.split(" | ").map(spaced),
    text: spaced(entry.text),
    context: spaced(`${entry.page} ${entry.gameName}`),
  };
}

function wordScore({ title, names, text, context }, word) {
  const uses = text.split(word).length - 1;
  return (
    (title.includes(word) ? 10 : 0) +
    (names.some((name) => name.includes(word)) ? 3 : 0) +
    (context.includes(word) ? 2 : 0) +
    Math.min(Math.sqrt(uses), 2.5)
  );
}

function phraseScore({ title, names, text }, phrase) {
  if (title === phrase) return 30;
  if (title.includes(phrase)) return 10 + (10 * phrase.length) / title.length;
  if (names.includes(phrase)) return 10;
  return text.includes(phrase) ? 4 : 0;
}

function score(prepared, words, phrase, game) {
  // A word still being typed counts too, for less than a whole one.
  const scores = words.map(
    (word) => wordScore(prepared, ` ${word} `) || wordScore(prepared, ` ${word}`) / 2,
  );
  if (scores.includes(0)) return 0;
  const total = scores.reduce((sum, one) => sum + one, phraseScore(prepared, phrase));
  const { entry } = prepared;
  const weight = PAGE_WEIGHTS.find(([page]) => page.test(entry.link))?.[1] ?? 1;
  return total * weight * (game && entry.game === game ? 1.2 : 1);
}

// Entries that hold every word, best first. The game being read wins a close call.
export function rank(index, query, game) {
  const typed = query.toLowerCase().split(/\s+/);
  const telling = stems(typed.filter((word) => !FILLER.has(word)).join(" "));
  const words = telling.length > 0 ? telling : stems(query);
  if (words.length === 0) return [];
  const phrase = spaced(query);
  return index
    .map((prepared) => [score(prepared, words, phrase, game), prepared.entry])
    .filter(([points]) => points > 0)
    .sort(([a], [b]) => b - a)
    .map(([, entry]) => entry);
}
