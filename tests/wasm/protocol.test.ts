// Checks the engine against the TypeScript declarations of the protocol and of the message codes.
import { isDeepStrictEqual } from 'node:util';
import { beforeAll, describe, expect, test } from 'vitest';
import { openFiles } from '../../lib/import';
import { engineDiagnosticCodes, engineErrorCodes } from '../../lib/messages';
import type { Engine } from '../../wasm/engine';
import { loadEngine } from '../../wasm/node-engine';
import { parseSettings, presets } from '../../wasm/protocol/settings';
import { stanceMethods } from '../../wasm/protocol/stance';
import { createSupportGroupCsv } from '../community';
import { createOpinionCsv } from '../opinion-fixture';
import { createRegionsCsv } from '../regions';
import { createDebateRows, createSentimentLabelRows, formatCsv } from './debate';
import { createResultValidators } from './result-schemas';
import { readSample } from './support';

const validators = createResultValidators({
  Uint8Array: (value) => value instanceof Uint8Array,
  Int32Array: (value) => value instanceof Int32Array,
  Float32Array: (value) => value instanceof Float32Array,
  Float64Array: (value) => value instanceof Float64Array,
  Settings: (value) => isDeepStrictEqual(parseSettings(value), value),
});
const declaredNames = [...validators.keys()].sort();

test('C++ and TypeScript list the same requests', async () => {
  const routeNames = await (await loadEngine()).sendRequest('listRoutes', {});
  expect(routeNames.toSorted()).toEqual(declaredNames);
});

test('C++ and the message catalogue list the same error and diagnostic codes', async () => {
  const { errors, diagnostics } = await (await loadEngine()).sendRequest('listMessageCodes', {});
  expect(errors.toSorted()).toEqual(engineErrorCodes.toSorted());
  expect(diagnostics.toSorted()).toEqual(engineDiagnosticCodes.toSorted());
});

type SendRequest = Engine['sendRequest'];

async function importAndAnalyze(sendRequest: SendRequest, csv: string, settings = {}) {
  await openFiles({ sendRequest }, [new File([csv], 'comments.csv')], {});
  return sendRequest('runAnalysis', { settings: parseSettings(settings), usePending: true });
}

async function sendTableRequests(sendRequest: SendRequest) {
  const encoder = new TextEncoder();
  const bytes = encoder.encode('{"text":"a"}\n{"text":"b"}\n');
  await sendRequest('sampleJsonLines', { bytes, rowCount: 2 });
  const columns = { includedColumns: ['text'], excludedColumns: [], maxExtraColumnCount: 0 };
  await sendRequest('beginTable', { table: 0, ...columns, previousRowCount: 0 });
  await sendRequest('feedTable', { table: 0, bytes, isLast: true });
  const range = { table: 0, column: 'text', from: 0, to: 2, characters: '' };
  await sendRequest('getCells', range);
  await sendRequest('setCells', { ...range, bytes: encoder.encode('c\0d\0') });
  await sendRequest('discardTables', { tables: [0] });
  await sendRequest('classifyCells', { cells: ['', '12', '2024-03-05'] });
}

async function sendRankingRequests(sendRequest: SendRequest) {
  await sendRequest('findIndexes', { authors: ['nobody'], threads: [''], comments: [{ thread: '', id: '1' }] });
  await sendRequest('getAuthors', { authors: [0] });
  await sendRequest('suggestAuthors', { search: '', limit: 5 });
  await sendRequest('searchThreads', { search: '', limit: 5 });
  await sendRequest('restoreNames', { texts: ['text'] });
  await sendRequest('parseTime', { text: '2024-03-05' });
  await sendRequest('getActivity', { maxBinCount: 5 });
  await sendRequest('getTrajectories', { limit: 5 });
  await sendRequest('getCrossThreadLeaders', { limit: 5 });
  await sendRequest('getCommentBatch', { offset: 0, count: 50 });
  await sendRequest('getAuthorScores', {});
  await sendRequest('getNetworkStructure', {});
  await sendRequest('getRobustness', { limit: 3 });
  await sendRequest('buildSearchIndex', {});
  for (let comment = 0; comment < 20; comment++) await sendRequest('getCommentContext', { comment, limit: 3 });
  for (const period of [null, 0]) {
    await sendRequest('getHeadline', { period });
    await sendRequest('getLeaders', { period, limit: 5 });
    await sendRequest('getLeaderSummaries', { period, authors: [0, 1] });
    await sendRequest('getRankIntervals', { period, authors: [0, 1] });
    await sendRequest('getClusters', { period });
    await sendRequest('getCentralities', { period, offset: 0, limit: 5 });
    await sendRequest('compareRankings', { period, limit: 3 });
    await sendRequest('explainScore', { period, author: 0, limit: 5 });
    await sendRequest('explainScore', { period, comment: 0, limit: 5 });
    const page = { query: { period, sort: 'score', descending: true }, offset: 0, count: 50 } as const;
    await sendRequest('queryAuthors', page);
    await sendRequest('queryComments', page);
    for (const level of ['authors', 'comments'] as const) {
      await sendRequest('getNetworkLayout', { level, limit: 50 });
      await sendRequest('getNetworkFrame', { level, limit: 50, period });
    }
  }
}

async function sendOpinionRequests(sendRequest: SendRequest) {
  for (const edits of [[], [{ kind: 'rename', comment: 1, name: 'Trade' } as const]]) {
    await sendRequest('getOpinions', { edits });
    await sendRequest('getCommentOpinions', { edits });
    await sendRequest('getOpinionComments', { edits, opinion: 0, offset: 1, limit: 5 });
    await sendRequest('getThreadOverviews', { edits, limit: 5 });
  }
}

async function sendCodingRequests(sendRequest: SendRequest) {
  const codes = (await sendRequest('drawCodingSample', { comments: 12, pairs: 12, seed: 1 })).map(({ code }) => code);
  await sendRequest('getCodingQuestions', { codes: [...codes, 'unknown'] });
  const labels = codes.map((code, index): [string, number] => [code, index % 3]);
  await sendRequest('computeReliability', { coders: [labels, labels] });
}

async function sendExportRequests(sendRequest: SendRequest) {
  async function readExport(handle: { handle: number }) {
    const { bytes, done } = await sendRequest('readExportChunk', handle);
    expect(done).toBe(true);
    await sendRequest('closeExport', handle);
    return bytes;
  }
  await readExport(await sendRequest('openTableExport', { format: 'csv', table: 'authors' }));
  await readExport(await sendRequest('openGraphExport', { format: 'gexf', level: 'authors', period: null }));
  await sendRequest('pseudonymizeTexts', { texts: ['text'] });
  const bytes = await readExport(await sendRequest('openRecordExport', {}));
  await sendRequest('beginRecordImport', await sendRequest('getDiscussionHeader', {}));
  await sendRequest('feedRecords', { bytes });
  await sendRequest('endRecordImport', {});
  await sendRequest('matchPendingDiscussion', { times: [0], itemCodes: ['unknown'] });
}

async function sendSentimentRequests(sendRequest: SendRequest) {
  const labels = createSentimentLabelRows(90).map(({ label }, comment) => ({ comment, sentiment: label }));
  await sendRequest('compareOrientationMethods', { labels });
  await sendRequest('suggestWords', {});
  await sendRequest('selectCommentsToLabel', { labels, skipped: [], count: 3 });
  await sendRequest('getCommentCards', { comments: [0, 100] });
  await sendRequest('findCommentsByText', { texts: [createDebateRows()[0].text, 'absent'] });
  await sendRequest('scoreText', { text: 'A wonderful plan' });
  await sendRequest('countTokens', { bytes: new TextEncoder().encode('two words\0') });
  const { model } = await sendRequest('trainSentimentModel', { labels, method: 'ngrams' });
  await sendRequest('runAnalysis', { settings: parseSettings({ model, words: [{ text: 'zorpy', weight: 2 }] }) });
  await sendRequest('getSentimentWords', { limit: 5 });
  await sendRequest('getModelOverrides', {});
}

async function sendStanceRequests(sendRequest: SendRequest) {
  const labels = Array.from({ length: 20 }, (_, author) => ({ author, stance: author % 2 ? 'against' : 'for' }));
  const follows = [{ follower: 2, followed: 0 }];
  const query = { labels, follows, mutualOnly: false, method: stanceMethods[0], allowUnsupervised: true };
  await sendRequest('inferStances', { query: { ...query, labels: [] } });
  await sendRequest('inferStances', { query });
  await sendRequest('listAuthorStances', { query });
  const listQuery = { stanceQuery: query, search: '', sort: 'confidence', descending: true } as const;
  await sendRequest('queryAuthorStances', { query: listQuery, offset: 0, count: 10 });
  await sendRequest('explainStance', { query, author: 30 });
  await sendRequest('crossValidateStanceMethods', { query });
  await sendRequest('selectAuthorsToLabel', { query, skipped: [], count: 3 });
  await sendRequest('getAuthorSamples', { authors: [0] });
}

async function sendInfluenceAndMoodRequests(sendRequest: SendRequest) {
  await sendRequest('measureInfluence', {});
  await sendRequest('listInfluenceThreads', { limit: 5 });
  await sendRequest('getAuthorFeatures', {});
  await sendRequest('searchAuthors', { search: '', limit: 5 });
  await sendRequest('predictLeaders', { knownLeaders: [0, 1, 2, 3, 4] });
  await sendRequest('summarizeMoods', {});
  await sendRequest('listCommentMoods', {});
  await sendRequest('forecastMoods', { limit: 5 });
}

async function sendConformityRequests(sendRequest: SendRequest) {
  const options = { windowHours: 0.1 };
  await sendRequest('measureConformity', { options });
  await sendRequest('listRepetitions', { options, leader: 0, follower: 1 });
  await sendRequest('getConfluenceSize', { options });
  const weights = await sendRequest('trainConfluence', { options, useConformity: true });
  await sendRequest('evaluateConfluence', { options, weights });
  const { partitions, weightCount } = await sendRequest('partitionConfluenceGraph', { options });
  await sendRequest('loadGraphPartition', { partition: 0, bytes: new Uint8Array(partitions[0].buffer) });
  const step = await sendRequest('startPartitionedTraining', { weightCount });
  const evaluation = await sendRequest('evaluateGraphPartition', { partition: 0, weights: step.weights });
  await sendRequest('advancePartitionedTraining', { evaluations: [evaluation] });
}

describe('every result matches its TypeScript type', () => {
  const resultsByName = new Map<string, unknown[]>();

  beforeAll(async () => {
    const engine = await loadEngine();
    const sendRequest: SendRequest = async (name, params, options) => {
      const result = await engine.sendRequest(name, params, options);
      resultsByName.set(name, [...(resultsByName.get(name) ?? []), structuredClone(result)]);
      return result;
    };
    await sendRequest('listRoutes', {});
    await sendRequest('listMessageCodes', {});
    await sendTableRequests(sendRequest);
    for (const preset of presets) {
      const comments = [null, 0].map((parent) => ({ author: `u${parent}`, text: 'Great', parent, minutesLater: 1 }));
      await sendRequest('analyzeLesson', { comments, preset, radius: 0.1, halfLifeHours: 1 });
      await importAndAnalyze(sendRequest, readSample('en'), { preset });
      await sendRankingRequests(sendRequest);
    }
    await sendCodingRequests(sendRequest);
    await sendExportRequests(sendRequest);

    await importAndAnalyze(sendRequest, formatCsv(createDebateRows()));
    await sendStanceRequests(sendRequest);
    await sendInfluenceAndMoodRequests(sendRequest);
    await sendSentimentRequests(sendRequest);

    await importAndAnalyze(sendRequest, createOpinionCsv());
    await sendOpinionRequests(sendRequest);

    await importAndAnalyze(sendRequest, createRegionsCsv());
    await sendRequest('compareGroups', { edits: [], attribute: 0, leaderLimit: 3 });

    await importAndAnalyze(sendRequest, createSupportGroupCsv());
    await sendRankingRequests(sendRequest);
    await sendInfluenceAndMoodRequests(sendRequest);
    await sendConformityRequests(sendRequest);
  });

  test.each(declaredNames)('%s', (name) => {
    const results = resultsByName.get(name) ?? [];
    const validate = validators.get(name);
    const availableResults = results.filter((result) => !result?.unavailable);
    expect(availableResults.length, `the number of available results of "${name}"`).toBeGreaterThan(0);
    for (const result of results) expect(validate(result) ? [] : validate.errors).toEqual([]);
  });
});
