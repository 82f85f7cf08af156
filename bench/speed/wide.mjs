// Unusual shapes, and every format in and out, on the command line. Growth near 4 is linear, and near 16 quadratic.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { readCsv, tempDirectory } from '../support.mjs';
import { generateRows, writeCorpus } from './corpus.mjs';
import { timeCommand, timeStartUp } from './timing.mjs';

const writeTempFile = (name, content) => {
  writeFileSync(join(tempDirectory, name), content);
  return join(tempDirectory, name);
};
const escapeXml = (text) =>
  text.replace(/[&<]/g, (character) => `&#${character.charCodeAt(0)};`).replace(/\p{Cc}/gu, ' ');
const formatXmlFields = (row) => Object.entries(row).map(([name, value]) => `<${name}>${escapeXml(value)}</${name}>`);

function buildCases(texts) {
  const createShapeCase =
    (change, flags = []) =>
    (count) => ['analyze', writeCorpus('wide.csv', generateRows('en', texts, count), change), ...flags];
  const createInputCase = (name, convert) => (count) => [
    'analyze',
    writeTempFile(name, convert(createShapeCase()(count)[1])),
  ];
  const createOutputCase = (name) => createShapeCase(undefined, ['--out', join(tempDirectory, name), '--force']);
  const createRoundTripCase = (name) => (count) => {
    timeCommand(createOutputCase(name)(count), 1);
    return ['analyze', join(tempDirectory, name)];
  };
  const createCommandCase = (name) => (count) => [name, createShapeCase()(count)[1], '--json'];
  return {
    'plain CSV': createShapeCase(),
    'one giant thread': createShapeCase((row) => ({ ...row, thread: 't' })),
    'a thread for each comment': createShapeCase((row, i) => ({ ...row, parent: '', thread: `t${i}` })),
    'one author': createShapeCase((row) => ({ ...row, author: 'u' })),
    'one chain': createShapeCase((row, i) => ({ ...row, thread: 't', parent: i ? `c${i - 1}` : '' })),
    'all answer one comment': createShapeCase((row, i) => ({ ...row, thread: 't', parent: i ? 'c0' : '' })),
    'identical texts': createShapeCase((row) => ({ ...row, text: 'The very same words about buses, over and over.' })),
    'very long texts': (count) => [
      'analyze',
      writeCorpus('wide.csv', generateRows('en', texts, count / 2500, 1), (row, i) => ({
        ...row,
        text: texts
          .slice(i * 50, i * 50 + 2500)
          .join(' ')
          .slice(0, 500_000),
      })),
    ],
    '1,000 periods': createShapeCase(undefined, ['--periods', 1000]),
    'portraits and ranges': createShapeCase(undefined, ['--portraits', '--across-threads']),
    pseudonyms: createShapeCase(undefined, ['--pseudonyms', '--json']),
    'read JSON Lines': createInputCase('wide.jsonl', (csv) =>
      readCsv(csv)
        .map((row) => JSON.stringify(row))
        .join('\n'),
    ),
    'read JSON': createInputCase('wide.json', (csv) => JSON.stringify(readCsv(csv))),
    'read XML': createInputCase(
      'wide.xml',
      (csv) =>
        `<all>${readCsv(csv)
          .map((row) => `<comment>${formatXmlFields(row).join('')}</comment>`)
          .join('\n')}</all>`,
    ),
    'read UTF-16': createInputCase('utf16.csv', (csv) => Buffer.from(`\ufeff${readFileSync(csv, 'utf8')}`, 'utf16le')),
    'read gzip': createInputCase('wide.csv.gz', (csv) => gzipSync(readFileSync(csv))),
    'read zip': createInputCase('wide.zip', (csv) => zipSync({ 'wide.csv': readFileSync(csv) }, { level: 1 })),
    'read xlsx': createRoundTripCase('out.xlsx'),
    'read a project': createRoundTripCase('out.bellwether'),
    'write JSON': createShapeCase(undefined, ['--json']),
    ...Object.fromEntries(
      ['comments.csv', 'out.xlsx', 'comments.gexf', 'people.graphml', 'report.html', 'out.bellwether'].map((name) => [
        `write ${name}`,
        createOutputCase(name),
      ]),
    ),
    ...Object.fromEntries(
      ['compare', 'stance', 'influence', 'mood', 'conformity'].map((name) => [name, createCommandCase(name)]),
    ),
  };
}

export function timeWideCases(texts) {
  const startUpMs = timeStartUp();
  const table = {};
  for (const [name, buildArguments] of Object.entries(buildCases(texts))) {
    const [small, large] = [25_000, 100_000].map((count) => timeCommand(buildArguments(count), 1) - startUpMs);
    console.error(`${name}: ${Math.round(small)} ms, then ${Math.round(large)} ms`);
    table[name] = {
      'seconds for 100,000': Number((large / 1000).toFixed(2)),
      'growth from 25,000': Number((large / small).toFixed(1)),
    };
  }
  return table;
}
