// A synthetic thread with one prompt and three known opinions, each with a known leader.
import { csvFormat } from 'd3-dsv';

export const themes = [
  {
    leader: 'Baker',
    authorCount: 30,
    claim: 'the closure will ruin the shops',
    words: ['trade', 'customers', 'profits', 'sales', 'business', 'rent', 'takings', 'retail'],
  },
  {
    leader: 'Nurse',
    authorCount: 24,
    claim: 'children deserve clean air',
    words: ['asthma', 'fumes', 'lungs', 'pollution', 'smog', 'health', 'breathing', 'exhaust'],
  },
  {
    leader: 'Rider',
    authorCount: 18,
    claim: 'the buses must run more often',
    words: ['timetables', 'fares', 'routes', 'tickets', 'trains', 'trams', 'passengers', 'stations'],
  },
];

/** A comment's id is `THEME-N`. Comment 0 of a theme is its leader's; each third comment replies to it. */
export function createOpinionCsv(): string {
  const rows = [{ id: 'post', parent: '', author: 'Host', text: 'Any thoughts?' }];
  for (let n = 0; n < themes[0].authorCount; n++)
    for (const [theme, { leader, authorCount, claim, words }] of themes.entries()) {
      if (n >= authorCount) continue;
      const [first, second, third] = [n, n + 1 + (n >> 3), n + 5].map((index) => words[index % words.length]);
      const isReply = n % 3 === 1;
      rows.push({
        id: `${theme}-${n}`,
        parent: isReply ? `${theme}-0` : 'post',
        author: n === 0 ? leader : `resident_${theme}_${n}`,
        text: `${isReply ? 'I agree,' : 'I think'} ${claim}, because ${first}, ${second} and ${third} matter most.`,
      });
    }
  return csvFormat(
    rows.map((row, index) => ({ ...row, time: new Date(Date.UTC(2024, 2, 1, 9, index)).toISOString() })),
  );
}
