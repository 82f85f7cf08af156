// The claim of Chen, Liu and Chiu (2011): a network on four orientation indexes beats each index, and one fed the words.
import { join } from 'node:path';
import { runCli } from '../support.mjs';

export default function measureAccuracy(dataDirectory) {
  const results = {};
  for (const name of ['en-movies', 'zh-takeaway']) {
    const { trials } = JSON.parse(
      runCli('train', join(dataDirectory, `sentiment/${name}.train.csv`), '--compare-indexes', '--json'),
    );
    for (const { method, accuracy, macroF1, seconds } of trials)
      results[`${name} ${method}`] = {
        accuracy: +(100 * accuracy).toFixed(1),
        macroF1: +(100 * macroF1).toFixed(1),
        seconds: +seconds.toFixed(2),
      };
  }
  console.table(results);
}
