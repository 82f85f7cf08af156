// Times whole runs of the built command line, in milliseconds.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { projectRoot } from '../../scripts/shell.mjs';
import { writeCsv } from '../support.mjs';

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export function timeCommand(args, runs = 5) {
  const once = () => {
    const start = performance.now();
    execFileSync(process.execPath, [join(projectRoot, 'dist/cli.js'), ...args.map(String)], {
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    return performance.now() - start;
  };
  return median(Array.from({ length: runs }, once));
}

/** The time for ten comments. */
export function timeStartUp() {
  const rows = Array.from({ length: 10 }, (_, id) => ({
    id,
    parent: id ? 0 : '',
    author: `u${id}`,
    text: `Remark ${id}`,
  }));
  return timeCommand(['analyze', writeCsv('ten.csv', rows)]);
}
