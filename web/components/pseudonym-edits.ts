// Undoes pseudonymization in a text that the user has edited, so that pseudonyms never enter the document.

interface Replacement {
  displayed: string;
  original: string;
}

const splitIntoTokens = (text: string): string[] =>
  text.match(/\p{Script=Han}|(?:(?!\p{Script=Han})[\p{L}\p{N}_])+|./gsu) ?? [];

/** Returns the token runs in which `displayed` differs from `original`, by their longest common subsequence. */
function findReplacements(original: string, displayed: string): Replacement[] {
  const [a, b] = [splitIntoTokens(original), splitIntoTokens(displayed)];
  // Whitespace and punctuation never match, so that they do not split a replacement such as a masked link.
  const isMatch = (i: number, j: number): boolean => a[i] === b[j] && /[\p{L}\p{N}]/u.test(a[i]);
  const lengths = Array.from({ length: a.length + 1 }, () => new Uint16Array(b.length + 1));
  for (let i = a.length - 1; i >= 0; i--)
    for (let j = b.length - 1; j >= 0; j--)
      lengths[i][j] = isMatch(i, j) ? lengths[i + 1][j + 1] + 1 : Math.max(lengths[i + 1][j], lengths[i][j + 1]);

  const replacements: Replacement[] = [];
  let [i, j] = [0, 0];
  while (i < a.length || j < b.length) {
    const [removed, added]: string[][] = [[], []];
    while ((i < a.length || j < b.length) && !(i < a.length && isMatch(i, j)))
      if (j === b.length || (i < a.length && lengths[i + 1][j] >= lengths[i][j + 1])) removed.push(a[i++]);
      else added.push(b[j++]);
    while (added.length > 0 && removed[0] === added[0]) for (const run of [removed, added]) run.shift();
    while (added.length > 0 && removed.at(-1) === added.at(-1)) for (const run of [removed, added]) run.pop();
    if (added.length > 0) replacements.push({ original: removed.join(''), displayed: added.join('') });
    if (i < a.length) [i, j] = [i + 1, j + 1];
  }
  return replacements;
}

/**
 * Splits `edited`, an edit of `displayed`, which is the pseudonymized form of `original`. Even elements are the text
 * between the replacements that survived the edit; odd elements are those replacements' original texts.
 */
export function splitAtReplacements(original: string, displayed: string, edited: string): string[] {
  const replacements = findReplacements(original, displayed).sort((x, y) => y.displayed.length - x.displayed.length);
  if (replacements.length === 0) return [edited];
  const alternatives = replacements.map((replacement) => replacement.displayed.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  const pattern = new RegExp(`(${alternatives.join('|')})(?!(?<=[A-Za-z\\d])[A-Za-z\\d])`);
  return edited.split(pattern).map((part, index) => {
    if (index % 2 === 0) return part;
    // Several spellings of one name share a pseudonym, so they are restored in order, and the last is reused.
    const matches = replacements.filter((replacement) => replacement.displayed === part);
    if (matches.length > 1) replacements.splice(replacements.indexOf(matches[0]), 1);
    return matches[0].original;
  });
}
