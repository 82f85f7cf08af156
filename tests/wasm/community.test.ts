import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { csvParse } from 'd3-dsv';
import { expect, onTestFinished, test, vi } from 'vitest';
import { compareConfluenceModels } from '../../lib/api/confluence';
import { openFiles } from '../../lib/import';
import { loadEngine } from '../../wasm/node-engine';
import { parseSettings } from '../../wasm/protocol/settings';
import { createThreadPool } from '../../wasm/workers/node-pool';
import { withPool } from '../../wasm/workers/pool';
import { createSupportGroupCsv } from '../community';

const runCommand = (input: string, command: string, ...flags: string[]) =>
  spawnSync(process.execPath, ['dist/cli.js', command, '-', ...flags], { input, encoding: 'utf8' });
const runJsonCommand = (input: string, command: string, ...flags: string[]) =>
  JSON.parse(runCommand(input, command, '--json', ...flags).stdout);

function createTempDirectory() {
  const directory = mkdtempSync(join(tmpdir(), 'bellwether-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  return directory;
}

const supportGroupCsv = createSupportGroupCsv();
const unrelatedCommentsCsv = 'id,author,time,text\n1,a,2024-01-01 10:00,Hello\n2,b,2024-01-01 11:00,Great';

test('influence identifies the influential author and lists their threads', () => {
  const { people, threads, deathThreads, total } = runJsonCommand(supportGroupCsv, 'influence');
  expect(people[0]).toMatchObject({ person: { name: 'Hana' }, threads: 48, lifted: 48, beyondChance: true });
  expect(people[0].shuffledRate).toBeCloseTo(0.4);
  expect(total.beyondChance).toBe(true);
  expect(threads[0]).toMatchObject({ before: { tone: 'negative' }, after: { text: 'I am happy now' }, move: 1 });
  expect(deathThreads.map(({ before }) => before.text)).toEqual(['My father passed away and I am sad']);
  expect(runCommand(supportGroupCsv, 'influence').stdout).toMatch(/^Hana +48 +48 +0 +100\.0% +40\.0% +raises$/m);
});

test('influence --known predicts the sixth regular from the other five', () => {
  const knownFlags = [0, 1, 2, 3, 4].flatMap((number) => ['--known', `regular${number}`]);
  const { lookalikes } = runJsonCommand(supportGroupCsv, 'influence', ...knownFlags);
  expect(lookalikes.people[0].person.name).toBe('regular5');
  expect(lookalikes.methods).toHaveLength(8);
  expect(runJsonCommand(supportGroupCsv, 'influence', ...knownFlags.slice(2)).lookalikes.unavailable).toBe('few_known');
  expect(runCommand(supportGroupCsv, 'influence', '--known', 'nobody').status).toBe(1);
});

test('influence --features writes a row per author and escapes formula names', () => {
  const path = join(createTempDirectory(), 'features.csv');
  runCommand(createSupportGroupCsv('=1+1'), 'influence', '--features', path);
  const rows = csvParse(readFileSync(path, 'utf8'));
  expect([rows.length, rows.columns.length]).toEqual([36, 57]);
  expect(rows.find(({ author }) => author === 'Ivo')).toMatchObject({ replies: '72', threads_started: '0' });
  expect(rows.filter(({ author }) => author.startsWith('='))).toEqual([]);
  expect(runCommand(supportGroupCsv, 'influence', '--features', path).status).toBe(1);
});

test('mood counts every comment, by sentiment or by label', () => {
  const { moods, periods, forecast } = runJsonCommand(supportGroupCsv, 'mood', '--periods', '20');
  expect(moods).toEqual(['positive', 'neutral', 'negative']);
  expect(periods.reduce((sum, { comments }) => sum + comments[2], 0)).toBe(120 + 72);
  expect(forecast.step).toBe('period');
  const labeledCsv = 'id,author,time,text,mood\n1,a,2024-01-01 10:00,Hello,Calm\n2,b,2024-01-01 11:00,So happy,tense';
  expect(runJsonCommand(labeledCsv, 'mood', '--comments').comments).toMatchObject([
    { mood: 'calm', emotion: 'neutral' },
    { mood: 'tense', emotion: 'joy' },
  ]);
});

test('conformity is the same on any number of workers', () => {
  const [oneWorker, threeWorkers] = ['1', '3'].map((workers) =>
    runJsonCommand(supportGroupCsv, 'conformity', '--window', '0.1', '--workers', workers),
  );
  expect(oneWorker.individual.beyondChance).toBe(true);
  expect(oneWorker.pairs[0].leader.name).toMatch(/Hana|Ivo/);
  expect([oneWorker.confluence.workers, threeWorkers.confluence.workers]).toEqual([1, 3]);
  expect(threeWorkers.confluence.inParts.weights).toEqual(oneWorker.confluence.inParts.weights);
  expect(oneWorker.confluence.inParts.area).toBeCloseTo(oneWorker.confluence.withConformity.area, 1);
});

test('conformity trains on partitions only with --workers', () => {
  const { confluence } = runJsonCommand(supportGroupCsv, 'conformity', '--window', '0.1');
  expect(Object.keys(confluence)).toEqual([
    'learnedCases',
    'links',
    'testedCases',
    'withoutConformity',
    'withConformity',
  ]);
  expect(runCommand(supportGroupCsv, 'conformity', '--window', '0.1').stdout).not.toContain('partitions');
});

test('conformity --labels counts repetitions only between authors with the same stance', () => {
  const path = join(createTempDirectory(), 'stances.csv');
  writeFileSync(path, 'author,stance\nHana,for\nregular0,for\nregular1,against');
  const { pairs } = runJsonCommand(supportGroupCsv, 'conformity', '--labels', path);
  expect(pairs.map(({ follower, leader }) => [follower.name, leader.name])).toEqual([['regular0', 'Hana']]);
});

test('aborting partitioned training closes every worker', async () => {
  const engine = await loadEngine();
  await openFiles(engine, [new File([supportGroupCsv], 'group.csv')], {});
  await engine.sendRequest('runAnalysis', { settings: parseSettings(), usePending: true });
  const pool = await createThreadPool(2);
  const closeSpies = [];
  function spawnEngine() {
    const worker = pool.spawnEngine();
    closeSpies.push(vi.spyOn(worker, 'close'));
    return worker;
  }
  const controller = new AbortController();
  const onProgress = ({ stage }) => stage === 'partitions' && controller.abort();
  const result = compareConfluenceModels(
    engine,
    {},
    { size: 2, spawnEngine },
    { signal: controller.signal, onProgress },
  );
  await expect(result).rejects.toMatchObject({ name: 'AbortError' });
  expect(closeSpies.map(({ mock }) => mock.calls.length)).toEqual([1, 1]);
});

test('an error in a worker propagates to the caller', async () => {
  const result = withPool(await createThreadPool(2), 2, (mapPartitions) =>
    mapPartitions((engine, partition) => engine.sendRequest('evaluateGraphPartition', { partition, weights: [] })),
  );
  await expect(result).rejects.toThrow('Parameter "partition" must be the index of a loaded partition');
});

test.each(['influence', 'mood', 'conformity'])(
  '%s supports pseudonyms and reports why a result is unavailable',
  (command) => {
    expect(runCommand(supportGroupCsv, command, '--json', '--pseudonyms').stdout).toMatch(
      /^(?!.*(Hana|regular\d)).*"people"/,
    );
    expect(runCommand(unrelatedCommentsCsv, command)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Not available, because'),
    });
    expect(runCommand(supportGroupCsv, command, '--top', '0').status).toBe(2);
  },
);
