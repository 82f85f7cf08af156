// Property tests are short and seeded. With FUZZ_SECONDS=600, each runs for that long on unseeded inputs instead.
import * as fc from 'fast-check';

const fuzzSeconds = Number(process.env.FUZZ_SECONDS || 0);

export const timeout = 120_000 + 1000 * fuzzSeconds;

export const getRunOptions = (numRuns: number, seed = 1) =>
  fuzzSeconds
    ? { numRuns: Number.MAX_SAFE_INTEGER, plugins: [fc.interruptAfterTimeLimit(1000 * fuzzSeconds)] }
    : { numRuns, seed };
