// Trains on each sentiment/NAME.train.csv, and scores the model on NAME.test.csv.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { analyzeRows, computeMacroF1, readCsv, runCli, tempDirectory } from '../support.mjs';

export default function measureAccuracy(dataDirectory) {
  const results = {};
  for (const file of readdirSync(join(dataDirectory, 'sentiment')).filter((name) => name.endsWith('.train.csv'))) {
    const [name, path] = [file.replace('.train.csv', ''), join(dataDirectory, 'sentiment', file)];
    const model = join(tempDirectory, `${name}.model`);
    const started = performance.now();
    const { trials, kept } = JSON.parse(runCli('train', path, '--out', model, '--json'));
    const seconds = (performance.now() - started) / 1000;
    const rows = readCsv(path.replace('.train.', '.test.'));
    const predictions = analyzeRows(rows, '--model', model).map(({ sentiment }) => sentiment);
    const expected = rows.map(({ label }) => label);
    results[name] = {
      ...Object.fromEntries(trials.map((trial) => [trial.method, +(100 * trial.macroF1).toFixed(1)])),
      kept,
      test: +computeMacroF1(expected, predictions).toFixed(1),
      seconds: +seconds.toFixed(1),
      kB: Math.round(statSync(model).size / 1000),
    };
  }
  console.log('Macro-F1: cross-validated for each method, then on the test set for the one kept');
  console.table(results);
}
