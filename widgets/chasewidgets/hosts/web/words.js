// Cuts text into the words that the search compares.
const FILLER = new Set(
  `a about an and are at be can could do does for from happen happens how i if in into is it many
  me much my of on onto or our should that the their them there they this to we what when where
  which who will with work works you your its im us has have got was so just`.split(/\s+/),
);
// The book and its readers spell both ways.
const SPELLINGS = [
  [/\bmanoeuvre?/g, "maneuver"],
  [/\bmanoe/g, "mane"],
  [/\btyre/g, "tire"],
  [/(\w{3})our(?=(s|ed|ing)?\b)/g, "$1or"],
  [/\b(defen|offen|licen)ce/g, "$1se"],
  [/(met|cent)re(?=s?\b)/g, "$1er"],
  [/(\w{4})is(?=(e[sd]?|ing)\b)/g, "$1iz"],
];

// Crude, but it only has to treat "ramming", "rams" and "ram" alike.
export function stem(word) {
  if (word.length < 4) return word;
  const bare = word.replace(/ies$/, "y").replace(/(\w{3})(?:ing|ed)$|([^s])s$/, "$1$2");
  return bare.replace(/(\w{3})e$/, "$1").replace(/(\w)\1$/, "$1");
}

// Its consonants, so that "breaks" meets "brakes", and "loose" meets "lose".
export const soundOf = (word) => word[0] + stem(word).slice(1).replace(/[aeiou]/g, "");

export function allWords(text) {
  const plain = text.toLowerCase().normalize("NFKD").replace(/[\p{M}'’]/gu, "");
  const respelt = SPELLINGS.reduce((so, [from, to]) => so.replace(from, to), plain);
  return respelt.match(/[\p{L}\p{N}]+/gu) ?? [];
}

export const tellingWords = (text) => allWords(text).filter((word) => !FILLER.has(word));
