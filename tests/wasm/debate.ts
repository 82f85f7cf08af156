// A synthetic debate with known stances and sentiments, for the tests of training and stance inference.
const encodeAsLetters = (n: number) => String.fromCharCode(97 + (n % 26), 97 + (Math.floor(n / 26) % 26));

export const authorCount = 60;
export const getTrueStance = (author: string) => (Number(author.replace(/\D/g, '')) % 2 ? 'against' : 'for');

/** Words that are in no lexicon. The positive and negative ones often occur next to lexicon words. */
export const slang = { positive: 'zorpy', neutral: 'quuxly', negative: 'blicky' } as const;
const lexiconWords = { positive: 'wonderful', neutral: '', negative: 'horrible' };
export const getTrueSentiment = (text: string) => Object.entries(slang).find(([, word]) => text.includes(word))?.[0];

export function createDebateRows() {
  let state = 1;
  const nextRandomInt = (bound: number) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
  const rows: { id: number; parent: number | ''; author: string; time: string; text: string }[] = [];
  const addComment = (author: number, parent: number | '') => {
    const sentiment = (['positive', 'neutral', 'negative'] as const)[nextRandomInt(3)];
    const topic = (author % 2 ? ['parking', 'taxes', 'lorries'] : ['bicycles', 'trees', 'children'])[nextRandomInt(3)];
    const filler = [0, 1, 2].map(() => `item${encodeAsLetters(nextRandomInt(200))}`).join(' ');
    const text = `${topic} ${filler} ${slang[sentiment]} ${nextRandomInt(3) ? lexiconWords[sentiment] : ''}`.trim();
    const time = new Date(Date.UTC(2024, 2, 1, 0, 7 * rows.length)).toISOString();
    return rows.push({ id: rows.length + 1, parent, author: `user${author}`, time, text });
  };
  for (let author = 0; author < authorCount; author++) addComment(author, '');
  for (let turn = 0; turn < 5 * authorCount; turn++) {
    const [author, target] = [turn % authorCount, nextRandomInt(authorCount)];
    const reply = addComment(author, target + 1);
    if (author % 2 !== target % 2) addComment(target, reply);
  }
  return rows;
}

export const formatCsv = (rows: object[]) =>
  `${[Object.keys(rows[0]), ...rows.map(Object.values)].map((cells) => cells.join()).join('\n')}\n`;

export const createStanceLabelRows = (count: number) =>
  Array.from({ length: count }, (_, author) => ({ author: `user${author}`, stance: getTrueStance(`user${author}`) }));

export const createSentimentLabelRows = (count: number) =>
  createDebateRows()
    .slice(0, count)
    .map(({ text }) => ({ text, label: getTrueSentiment(text) }));
