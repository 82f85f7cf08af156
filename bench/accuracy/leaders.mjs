// Scores the ranks on DIRECTORY/threads/*.csv with likes and delta markers withheld, against three answer keys: liked
// comments that state an opinion (DIRECTORY/opinion-labels.csv), comments that earned a delta, and liked authors.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { mean, readCsv, runCli, writeCsv } from '../support.mjs';

const columns = ['id', 'parent', 'thread', 'author', 'time', 'text'];
const deltaMarker = /!delta|Δ|∆|&(amp;)?#8710;/gi;

function sumByKey(rows, key, getAmount) {
  const sums = new Map();
  for (const row of rows) if (row[key]) sums.set(row[key], (sums.get(row[key]) ?? 0) + getAmount(row));
  return sums;
}

/** Returns NDCG@10 over the keys of `gains`. Tied scores share their gain. */
function computeNdcg(scores, gains) {
  const getScore = (key) => scores.get(key) ?? 0;
  const getTiedGain = (score) => mean([...gains].filter(([key]) => getScore(key) === score).map(([, gain]) => gain));
  const selectTopTen = (values) => [...values].sort((a, b) => b - a).slice(0, 10);
  const computeDcg = (values) => values.reduce((sum, gain, index) => sum + gain / Math.log2(index + 2), 0);
  return (
    computeDcg(selectTopTen([...gains.keys()].map(getScore)).map(getTiedGain)) /
    computeDcg(selectTopTen(gains.values()))
  );
}

function analyzeTable(rows, outputColumns, ...flags) {
  const { comments, users } = JSON.parse(
    runCli('analyze', writeCsv('input.csv', rows, outputColumns), '--json', ...flags),
  );
  return {
    comments: new Map(comments.map(({ id, score }) => [id, score])),
    authors: new Map(users.map(({ author, score }) => [author, score])),
  };
}

function computeRanks(rows, replies) {
  const withAuthors = (comments) => ({
    comments,
    authors: sumByKey(replies, 'author', ({ id }) => comments.get(id) ?? 0),
  });
  const withheld = rows.map((row) => ({ ...row, text: row.text.replace(deltaMarker, '') }));
  const pageRank = new Map();
  for (const { id, parent } of rows.toReversed())
    pageRank.set(parent, (pageRank.get(parent) ?? 0) + 0.85 * (1 + (pageRank.get(id) ?? 0)));
  return {
    default: analyzeTable(withheld, columns),
    paper: analyzeTable(withheld, columns, '--preset', 'paper'),
    replies: withAuthors(sumByKey(rows, 'parent', () => 1)),
    pageRank: withAuthors(pageRank),
  };
}

/** Yields `[measure, level, gains]`. A thread's opening post, and its author, are not scored. */
function* generateAnswerKeys(rows, replies, labels) {
  const getLikes = (row) => Math.max(0, Number(row.likes));
  const posters = new Set(rows.filter(({ id, thread }) => id === thread).map(({ author }) => author));
  const authorLikes = [...sumByKey(replies, 'author', getLikes)].filter(([author]) => !posters.has(author));
  yield ['liked authors', 'authors', new Map(authorLikes.map(([author, likes]) => [author, Math.sqrt(likes)]))];
  const opinionIds = new Set(labels.filter((label) => label.is_opinion === '1').map(({ id }) => id));
  const hasDeltas = rows.some(({ text }) => text.includes('!delta'));
  for (const [thread, members] of Map.groupBy(replies, (row) => row.thread)) {
    if (labels.some((label) => label.thread === thread))
      yield [
        'liked opinions',
        'comments',
        sumByKey(members, 'id', (row) => (opinionIds.has(row.id) ? Math.sqrt(getLikes(row)) : 0)),
      ];
    if (hasDeltas && members.some(({ award }) => award === '1'))
      yield ['deltas', 'comments', sumByKey(members, 'id', ({ award }) => Number(award))];
  }
}

/** Returns, for each labelled thread, the fraction of its ten best labelled comments that state an opinion. */
function computeOpinionPrecisions(rows, labels) {
  const { comments } = analyzeTable(rows, [...columns, 'likes']);
  return [...Map.groupBy(labels, ({ thread }) => thread).values()].map((members) => {
    const ranked = members.toSorted((a, b) => comments.get(b.id) - comments.get(a.id));
    return mean(ranked.slice(0, 10).map((label) => Number(label.is_opinion)));
  });
}

export default function measureAccuracy(dataDirectory) {
  const allLabels = readCsv(join(dataDirectory, 'opinion-labels.csv'));
  const results = [];
  const precisions = [];
  for (const file of readdirSync(join(dataDirectory, 'threads'))) {
    const rows = readCsv(join(dataDirectory, 'threads', file));
    if (!rows.columns.includes('likes')) continue;
    const labels = allLabels.filter((label) => `${label.file}.csv` === file);
    const replies = rows.filter(({ id, thread }) => id !== thread);
    const ranks = Object.entries(computeRanks(rows, replies));
    for (const [measure, level, gains] of generateAnswerKeys(rows, replies, labels))
      results.push({
        measure,
        scores: Object.fromEntries(ranks.map(([name, rank]) => [name, computeNdcg(rank[level], gains)])),
      });
    if (labels.length) precisions.push(...computeOpinionPrecisions(rows, labels));
  }
  const table = {};
  for (const [measure, cases] of Map.groupBy(results, (result) => result.measure)) {
    const getMean = (name) => mean(cases.map(({ scores }) => scores[name]));
    const means = Object.keys(cases[0].scores).map((name) => [name, Number(getMean(name).toFixed(3))]);
    const ratio = getMean('default') / Math.max(getMean('replies'), getMean('pageRank'));
    table[measure] = { cases: cases.length, ...Object.fromEntries(means), ratio: Number(ratio.toFixed(2)) };
  }
  console.table(table);
  console.log(`Opinions among the top ten: ${(100 * mean(precisions)).toFixed(0)}%`);
}
