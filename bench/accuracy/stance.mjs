// Gives a few authors' stances from each stance/NAME.labels.csv, and scores what is inferred of the rest.
import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { computeBalancedAccuracy, mean, readCsv, runCli, writeCsv } from '../support.mjs';

const drawCount = 5;
const runs = [
  ...['refined', 'counts', 'sampleRank', 'vote'].map((method) => [method, 20, '--method', method]),
  ['refined, mutual', 20, '--mutual'],
  ['refined, 5 a side', 5],
];

function drawLabels(authors, countPerStance, seed) {
  const getSortKey = ({ author }) => createHash('sha1').update(`${seed} ${author}`).digest('hex');
  const shuffled = authors.toSorted((a, b) => (getSortKey(a) < getSortKey(b) ? -1 : 1));
  return ['for', 'against'].flatMap((label) =>
    shuffled.filter(({ stance }) => stance === label).slice(0, countPerStance),
  );
}

function scoreStances(authors, users, rename = {}) {
  const predictions = new Map(users.map(({ author, stance }) => [author, rename[stance] ?? stance]));
  return computeBalancedAccuracy(
    authors.map(({ stance }) => stance),
    authors.map(({ author }) => predictions.get(author)),
  );
}

export default function measureAccuracy(dataDirectory) {
  const results = {};
  for (const file of readdirSync(join(dataDirectory, 'stance')).filter((name) => name.endsWith('.labels.csv'))) {
    const name = file.replace('.labels.csv', '');
    const inferStances = (...flags) =>
      JSON.parse(runCli('stance', join(dataDirectory, `stance/${name}.csv`), '--json', ...flags)).users;
    const recordResult = (title, figure) =>
      Object.assign(results, { [title]: { ...results[title], [name]: +figure.toFixed(3) } });
    const proposed = inferStances();
    const present = new Set(proposed.map(({ author }) => author));
    const authors = readCsv(join(dataDirectory, 'stance', file)).filter(({ author }) => present.has(author));
    for (const [title, countPerStance, ...flags] of runs) {
      const scores = Array.from({ length: drawCount }, (_, seed) => {
        const labelledAuthors = drawLabels(authors, countPerStance, seed);
        const rest = authors.filter((author) => !labelledAuthors.includes(author));
        return scoreStances(rest, inferStances('--labels', writeCsv('sides.csv', labelledAuthors), ...flags));
      });
      recordResult(title, mean(scores));
    }
    const unnamed = scoreStances(authors, proposed, { A: 'for', B: 'against' });
    recordResult('no labels', Math.max(unnamed, 1 - unnamed));
  }
  console.log(`Balanced accuracy on the people not given: the mean of ${drawCount} draws of 20 a side`);
  console.table(results);
}
