// Ranks the entries of the search index against a query, with MiniSearch.
import MiniSearch from "./minisearch-7.2.0.js";
import { allWords, soundOf, stem, tellingWords } from "./words.js";

// The weights were chosen on the tuning half of `reader_questions.toml`.
const FIELD_WEIGHTS = { title: 2, also: 4, gameName: 2 };
const SOUNDS_ALIKE = 0.8;
const MEANS_ALIKE = 0.7;
const NOT_A_RULE = 0.4;
// Computed odds are not searched, or a "33%" in some table would make a rule's own 33 count for less.
const PERCENTAGES = /[\d.]+%/g;
// These pages only repeat or discuss a rule, so the chapter that states it comes first.
const PAGE_WEIGHTS = [
  [/\/(glossary|rulings|cards)\.html/, 0.3],
  [/\/api\.html/, 0.1],
];

// Returns `rank(query, game)`, whose `results` list each entry that holds any of the query's words or
// one like it, best first, with the stems that it matched. The game being read wins a close call.
export function ranker(entries, neighbors) {
  const known = new Set();
  const games = new Map(entries.map(({ game, gameName }) => [game, allWords(gameName)]));
  const index = new MiniSearch({
    fields: ["title", "also", "names", "gameName", "page", "text"],
    tokenize: tellingWords,
    // Whole words are kept too, as a typo or half a word has no sound stem.
    processTerm: (word) => {
      known.add(stem(word));
      return [...new Set([word, stem(word)])];
    },
    searchOptions: {
      boost: FIELD_WEIGHTS,
      // A rule with many synonyms or a long text is no worse an answer for it.
      bm25: { k: 1.2, b: 0.3, d: 0.5 },
      tokenize: (word) => [word],
      processTerm: (word) => word,
    },
  });
  index.addAll(entries.map((entry, id) => ({ ...entry, id, text: entry.text?.replace(PERCENTAGES, "") })));
  const nearby = new Map(Object.entries(neighbors).reverse().map(([word, near]) => [stem(word), near]));
  const bySound = new Map();
  for (const word of new Set(entries.flatMap(({ title, also }) => tellingWords(`${title} ${also}`)))) {
    const sound = soundOf(word);
    bySound.set(sound, [...(bySound.get(sound) ?? []), word]);
  }

  function lookUp(word, isLast) {
    if (known.has(stem(word))) return { queries: [stem(word)], prefix: isLast && word.length < 4 };
    if (nearby.has(stem(word)) && !isLast) return stem(word);
    if (index.search(word, { prefix: true }).length > 0) return { queries: [word], prefix: true };
    if (nearby.has(stem(word))) return stem(word);
    // A typo: two letters swapped, or else the nearest spellings that the book has.
    const swaps = [...word.slice(1)].map((letter, at) => word.slice(0, at) + letter + word[at] + word.slice(at + 2));
    const swapped = swaps.map(stem).find((one) => known.has(one));
    if (swapped) return swapped;
    const isClose = word.length < 6 || index.search(word, { fuzzy: 1 }).length > 0;
    return { queries: [word], fuzzy: word.length < 4 ? 0 : isClose ? 1 : 2, weights: { fuzzy: 1 } };
  }

  // What a word may stand for, each with its weight: itself, a word like it, or one that sounds like it.
  function readings(word, isLast) {
    const alike = word.length > 4 ? (bySound.get(soundOf(word)) ?? []) : [];
    const near = (nearby.get(stem(word))?.split(" ") ?? []).map((each) => [each.slice(0, -1), each.at(-1) / 10]);
    return [
      [lookUp(word, isLast), 1],
      ...alike.map((other) => [stem(other), SOUNDS_ALIKE]),
      ...near.map(([other, likeness]) => [stem(other), MEANS_ALIKE * likeness]),
    ];
  }

  // By entry, the score and the terms of the word's best reading there.
  function matches(word, isLast) {
    const best = new Map();
    const found = readings(word, isLast).map(([query, weight]) => [index.search(query), weight]);
    // A word that is everywhere, such as "car", tells little, and so do the words like it.
    const telling = (1 - Math.min(0.9, Math.sqrt(found[0][0].length / entries.length))) ** 2;
    for (const [results, weight] of found) {
      for (const { id, score, terms } of results) {
        if (score * weight * telling > (best.get(id)?.score ?? 0)) best.set(id, { score: score * weight * telling, terms, weight });
      }
    }
    return best;
  }

  // "dog fight" may be "dogfight".
  const compounds = (words) =>
    words.slice(1).map((word, at) => stem(words[at] + word)).filter((one) => known.has(one));

  return (query, gameBeingRead) => {
    const telling = tellingWords(query);
    const { game, words } = withoutGame(telling.length > 0 ? telling : allWords(query).slice(-1), games);
    const found = [...words, ...compounds(words)].map((word, at) => matches(word, at === words.length - 1));
    const results = [...new Set(found.flatMap((each) => [...each.keys()]))].map((id) => {
      const [entry, held] = [entries[id], found.flatMap((each) => each.get(id) ?? [])];
      const stems = new Set(held.flatMap(({ terms }) => terms.map(stem)));
      const score = total(held, "score") * Math.sqrt(total(held, "weight"));
      const isNamed = 1 + Math.min(1, longestName(entry, stems) / words.length);
      const wanted = entry.game === game ? 10 : entry.game && entry.game === gameBeingRead ? 1.5 : 1;
      return { entry, stems, score: score * standing(entry) * isNamed * wanted };
    });
    return { results: results.sort((a, b) => b.score - a.score), gameNamed: game };
  };
}

const total = (records, field) => records.reduce((sum, record) => sum + record[field], 0);

// A rule leads a page that is about something else, and a chapter's opening leads its own sections.
function standing({ link, title, page, isRule }) {
  const weight = PAGE_WEIGHTS.find(([pattern]) => pattern.test(link))?.[1] ?? (isRule ? 1 : NOT_A_RULE);
  return weight * (title === page ? 1.2 : 1);
}

// In "persona ramming", the game's name says where to look and the rest says what for.
function withoutGame(words, games) {
  for (const [game, name] of games) {
    const rest = words.filter((word) => !name.includes(word));
    if (game && rest.length > 0 && rest.length === words.length - name.length) return { game, words: rest };
  }
  return { words };
}

// How many words are in the longest of an entry's names that the query holds whole.
function longestName({ title, also }, stems) {
  const names = [title, ...also.split(",")].map(tellingWords);
  const held = names.filter((name) => name.every((word) => stems.has(stem(word))));
  return Math.max(0, ...held.map((name) => name.length));
}
