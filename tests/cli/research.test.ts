// The groups, network and robustness commands, provenance, and the library functions that mirror the commands.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import * as library from '../../lib/api/node';
import { version } from '../../package.json';
import { parseCsv } from '../lib/export/support';
import { createRegionsCsv } from '../regions';
import { runCli, samplePath } from './support';

const directory = mkdtempSync(join(tmpdir(), 'bellwether-research-'));
afterAll(() => rmSync(directory, { recursive: true }));

function writeFixture(name: string, text: string): string {
  writeFileSync(join(directory, name), text);
  return join(directory, name);
}

const runJson = (...args: string[]) => JSON.parse(runCli(...args, '--json').stdout);
const computeSha256 = (text: string) => createHash('sha256').update(text).digest('hex');
const regionsCsv = createRegionsCsv();
const regionsPath = writeFixture('regions.csv', regionsCsv);

test('groups reports a planted difference and each leader, and no difference for an independent column', async () => {
  const { groups, finding } = runJson('groups', regionsPath, '--by', 'region');
  expect(finding.headline).toMatch(/^In “(North|South)”, 100% of comments .* against 0% elsewhere/);
  expect(groups.map(({ value, leaders }) => [value, leaders[0].author])).toEqual([
    ['North', 'Nora Quill'],
    ['South', 'Sven Brandt'],
  ]);
  expect(groups[0].sentiment.positive).toMatchObject({ count: 60, othersShare: 0, isSignificant: true });
  expect(runCli('groups', regionsPath, '--by', 'platform').stdout).toContain('No difference');
  expect(await library.groups(readFileSync(samplePath))).toMatchObject({ by: null, groups: [] });
});

test('--group limits the scope and states it, also by source file', async () => {
  const { stdout } = runCli('analyze', regionsPath, '--group', 'region=south');
  expect(stdout).toMatch(/Scope: region = South · .* 60 of 120 comments/);
  expect(stdout).not.toContain('Nora');
  const files = [
    new File([regionsCsv], 'first.csv'),
    new File(['id,author,text\na,ann,Buses first\nb,bob,Lower taxes'], 'second.csv'),
  ];
  const result = await library.analyze(files, { group: { name: 'file', value: 'second.csv' }, pseudonyms: true });
  expect(result.scope.comments).toBe(2);
  expect(JSON.stringify(result)).not.toContain('second.csv');
});

test.each([
  [2, 'must be NAME=VALUE', ['analyze', '--group', 'region']],
  [1, 'The values include North, South', ['analyze', '--group', 'region=West']],
  [1, 'no column "age" to group by', ['groups', '--by', 'age']],
  [2, '--period must be at most', ['network', '--period', '999']],
])('exit status %i: %s', (status, message, args) => {
  expect(runCli(...args, regionsPath)).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) });
});

test('network and its exports give the measures of a hand-worked graph', () => {
  // Edges: bob → ann, cat → ann, ann → bob.
  const path = writeFixture(
    'star.csv',
    'id,parent,author,text\n1,,ann,Buses first\n2,1,bob,Why buses\n3,1,cat,Trams instead\n4,2,ann,Lower cost',
  );
  const { whole, users } = runJson('network', path);
  expect(whole).toMatchObject({ authorCount: 3, edgeCount: 3, density: 0.5, centralization: 0.75, clustering: 0 });
  expect(whole.reciprocity).toBeCloseTo(2 / 3);
  expect(users[0]).toMatchObject({ author: 'ann', inDegree: 2, outDegree: 1, betweenness: 1, coreness: 1 });
  const outputs = ['structure.csv', 'centralities.csv'].map((name) => join(directory, name));
  runCli('analyze', path, ...outputs.flatMap((output) => ['--out', output]));
  const [structure, centralities] = outputs.map((output) => parseCsv(readFileSync(output)));
  expect(structure.at(-1)).toMatchObject({
    period: '',
    density: '0.5',
    bellwether_version: `v${version}`,
    input_sha256: computeSha256(readFileSync(path, 'utf8')),
  });
  expect(centralities[0]).toMatchObject({ author: 'ann', in_degree: '2' });
});

test('robustness gives the ranks that an analysis under the varied setting gives', async () => {
  const { periods, finding } = runJson('robustness', samplePath);
  const varied = await library.analyze(readFileSync(samplePath), { useLikes: false });
  expect(finding).toContain('stays first');
  expect(periods[0].leaders).toHaveLength(3);
  for (const [index, { leaders }] of periods.entries())
    for (const { key, ranks } of leaders)
      expect(ranks.toggledLikes).toBe(varied.periods[index].leaders.find((leader) => leader.key === key)?.rank ?? null);
});

test('provenance has the version, the settings and the hash of a pipe, and no name or secret under pseudonyms', () => {
  const flags = [
    '--json',
    '--pseudonyms',
    '--exclude',
    'Nora Quill',
    '--boundary',
    '2024-03-01 10:00=After Sven Brandt',
  ];
  const { stdout } = spawnSync(process.execPath, ['dist/cli.js', 'network', '-', ...flags], {
    input: regionsCsv,
    encoding: 'utf8',
  });
  expect(JSON.parse(stdout).provenance).toMatchObject({
    version,
    sha256: [computeSha256(regionsCsv)],
    settings: { pseudonyms: true, cut: 'custom', exclude: [expect.any(String)] },
  });
  expect(stdout).not.toMatch(/Nora|Sven|secret|\d{6,}-\d{6,}/i);
  expect(readFileSync('CITATION.cff', 'utf8')).toContain(`\nversion: ${version}\n`);
});

test.each(['network', 'robustness', 'groups', 'compare', 'stance', 'influence', 'mood', 'conformity'])(
  "the library's %s returns what the command prints",
  async (name) => {
    const path = name === 'groups' ? regionsPath : samplePath;
    const omitTimings = (result: object) => JSON.stringify(result, (key, value) => (key === 'seconds' ? 0 : value));
    expect(omitTimings(await new Map(Object.entries(library)).get(name)(readFileSync(path), { periods: 3 }))).toBe(
      omitTimings(runJson(name, path, '--periods', '3')),
    );
  },
);

test('the library rejects invalid options of these functions', async () => {
  await expect(library.network(regionsCsv, { period: 99 })).rejects.toThrow('period must be an integer in [1, ');
  await expect(library.stance(regionsCsv, { compare: true })).rejects.toThrow('compare requires labels');
  await expect(library.analyze(regionsCsv, { group: 'region=North' })).rejects.toMatchObject({ code: 'bad_setting' });
});

test.for([
  ['python3', 'examples/load_results.py', ['-c', 'import pandas']],
  ['Rscript', 'examples/load_results.R', ['-e', 'library(jsonlite)']],
] as const)('%s runs %s', ([program, script, probeArgs], { skip }) => {
  skip(spawnSync(program, probeArgs).status !== 0, `${program} or its package is not installed`);
  const paths = ['analyze', 'network'].map((name) =>
    writeFixture(`${name}.json`, runCli(name, regionsPath, '--json').stdout),
  );
  const { status, stdout } = spawnSync(program, [script, ...paths], { encoding: 'utf8' });
  expect(status).toBe(0);
  expect(stdout).toContain(`input ${computeSha256(regionsCsv)}`);
  expect(stdout).toMatch(/^120 comments.*Nora Quill +[\d.]+ +59 /ms);
});
