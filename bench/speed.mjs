// Times the built product beside its peers: npm run bench -- [--data DIRECTORY] [targets | views | wide ...]
// The inputs take their words from DIRECTORY/threads/{en,zh}-*.csv, or else from the samples and the word lists.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ensurePrefix } from '../scripts/setup.mjs';
import { exitWithError, projectRoot, runProgram } from '../scripts/shell.mjs';
import { generateRows, loadSourceTexts, writeCorpus } from './speed/corpus.mjs';
import { timePage, timeSample } from './speed/page.mjs';
import { timeSegmentation } from './speed/segmentation.mjs';
import { median, timeCommand, timeStartUp } from './speed/timing.mjs';
import { timeViews } from './speed/views.mjs';
import { timeWideCases } from './speed/wide.mjs';

const { values, positionals } = parseArgs({ options: { data: { type: 'string' } }, allowPositionals: true });
const texts = { en: loadSourceTexts('en', values.data), zh: loadSourceTexts('zh', values.data) };
const createCorpus = (language, count) =>
  writeCorpus(`${language}.csv`, generateRows(language, texts[language], count));

function timePythonStack(language, file) {
  const python = ensurePrefix(['python=3.14', 'polars', 'jieba', 'vadersentiment', 'scikit-learn', 'python-igraph']);
  const script = join(projectRoot, 'bench/speed/python_stack.py');
  const output = execFileSync(join(python, 'bin/python'), ['-W', 'ignore', script, language, file]);
  return 1000 * JSON.parse(output).total;
}

async function timeTargets() {
  const table = {};
  const formatMs = (time) => `${Math.round(time)} ms`;
  const recordLimit = (name, figure, limit, unit = 'ms') => {
    const rounded = Number(figure.toPrecision(3));
    table[name] = { ours: `${rounded} ${unit}`, peer: '', target: `≤ ${limit} ${unit}`, met: figure <= limit };
  };
  const recordSpeedup = (name, ours, peer, times) => {
    const ratio = (peer / ours).toFixed(1);
    table[name] = {
      ours: `${formatMs(ours)}, ${ratio}×`,
      peer: formatMs(peer),
      target: `≥ ${times}×`,
      met: peer / ours >= times,
    };
  };

  const startUpMs = timeStartUp();
  recordLimit('command line: start-up', startUpMs, 300);
  recordLimit('page: opening to a sample’s leaders', await timeSample(), 1000);
  for (const [language, times] of Object.entries({ en: 35, zh: 25 })) {
    const file = createCorpus(language, 100_000);
    const peer = timePythonStack(language, file);
    for (const preset of ['default', 'paper']) {
      const ours = timeCommand(['analyze', file, '--periods', 4, '--preset', preset]) - startUpMs;
      recordSpeedup(`${language} command line, ${preset}`, ours, peer, times);
    }
    const runs = [await timePage(file), await timePage(file), await timePage(file)];
    const getMedian = (name) => median(runs.map((times) => times[name]));
    recordSpeedup(`${language} page: file to leaders`, getMedian('toLeaders'), peer, times);
    for (const change of ['changeHalfLife', 'changePeriods', 'changePreset'])
      recordLimit(`${language} page: ${change}`, getMedian(change) / getMedian('toLeaders'), 0.2, 'of the first');
    for (const click of ['selectAuthor', 'selectComment', 'switchPeriod'])
      recordLimit(`${language} page: ${click}, worst`, getMedian(`${click}Worst`), 100);

    const million = await timePage(createCorpus(language, 1_000_000));
    recordLimit(`${language} page: 1,000,000 comments`, million.toLeaders / getMedian('toLeaders'), 14, 'times');
    recordLimit(`${language} page: their memory`, million.megabytes, 1500, 'MB');
    recordLimit(`${language} page: longest task`, Math.max(getMedian('longestTask'), million.longestTask), 100);
    recordLimit(`${language} page: cancel`, Math.max(getMedian('cancel'), million.cancel), 200);
  }
  const { ours, peer } = await timeSegmentation([...generateRows('zh', texts.zh, 100_000)].map(({ text }) => text));
  recordSpeedup('zh segmentation, against native jieba', ours, peer, 5);
  return table;
}

const suites = {
  targets: timeTargets,
  views: () => timeViews(createCorpus('en', 100_000)),
  wide: () => timeWideCases(texts.en),
};
if (positionals.some((name) => !suites[name]))
  exitWithError(`Unknown suite; expected ${Object.keys(suites).join(', ')}.`);
if (!existsSync(join(projectRoot, 'dist/bellwether.html'))) runProgram(process.execPath, ['scripts/build.mjs']);
console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}`);
for (const name of positionals.length ? positionals : Object.keys(suites)) console.table(await suites[name]());
