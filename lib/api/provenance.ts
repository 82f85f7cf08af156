// Records what produced a result: the version, the settings and the input's hash.
import { version } from '../../package.json';
import type { Engine } from '../../wasm/engine';
import type { AnalysisSummary } from '../../wasm/protocol/analysis';
import { readChunks } from '../import/bytes';
import type { OpenOptions, Source } from '../import/types';
import type { Provenance, WithProvenance } from './results/common';

/** The files of a discussion, and how they were read. */
export interface InputOrigin {
  options: OpenOptions;
  /** Reads the files again, so it is called only for a result that states the hashes. */
  hashFiles(): Promise<Provenance['sha256']>;
}

export interface AnalyzedInput {
  summary: AnalysisSummary;
  origin?: InputOrigin;
}

/** Returns the hexadecimal SHA-256 of `source`, or null if the file has changed since it was opened or exceeds memory. */
export async function hashSource(source: Source): Promise<string | null> {
  try {
    const bytes = new Uint8Array(source.size);
    let offset = 0;
    for await (const chunk of readChunks(source)) {
      bytes.set(chunk, offset);
      offset += chunk.length;
    }
    const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
    return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
  } catch {
    return null;
  }
}

/** Omits file names, the model and the pseudonym secret. Under pseudonyms, names in the user's texts are replaced. */
export async function getProvenance(engine: Engine, { summary, origin }: AnalyzedInput): Promise<Provenance> {
  const { settings, scope } = summary;
  const { columns = {}, encoding = null, dateOrder = null, sheet = null } = origin?.options ?? {};
  const pseudonymize = (texts: string[]): Promise<string[]> => engine.sendRequest('pseudonymizeTexts', { texts });
  const words = await pseudonymize(settings.words.map(({ text }) => text));
  const periodNames = await pseudonymize(settings.boundaries.map(({ name }) => name));
  const excludedAuthors = await engine.sendRequest('getAuthors', { authors: settings.excluded });
  const pseudonyms = settings.pseudonymSecret !== null;
  return {
    version,
    sha256: (await origin?.hashFiles()) ?? [],
    settings: {
      preset: settings.preset,
      cut: settings.cut,
      periods: settings.periods,
      boundaries: settings.boundaries.map(({ start }, index) => ({ start, name: periodNames[index] })),
      thread: scope.threadKey,
      group: scope.group ?? null,
      from: settings.from,
      to: settings.to,
      sinceThreadBegan: settings.sinceThreadBegan,
      halfLifeHours: summary.halfLifeHours,
      useLikes: settings.useLikes,
      radius: settings.radius,
      exclude: excludedAuthors.map(({ key }) => key),
      words: settings.words.map(({ weight }, index) => ({ text: words[index], weight })),
      usesModel: settings.model !== null,
      correctionCount: settings.corrections.length,
      pseudonyms,
      zone: summary.zone,
      columns,
      encoding,
      dateOrder,
      // Like a file, a sheet is often named after an account.
      sheet: pseudonyms ? null : sheet,
    },
  };
}

export const addProvenance = async <Output extends object>(
  engine: Engine,
  analysis: AnalyzedInput,
  output: Output,
): Promise<WithProvenance<Output>> => ({ ...output, provenance: await getProvenance(engine, analysis) });

/** Returns `provenance` as table cells, by column name. The lexicon is reduced to its size. */
export function formatProvenance({ version, sha256, settings }: Provenance): Record<string, string> {
  const { words, ...otherSettings } = settings;
  return {
    // Without the prefix, the CSV writer would guard the cell as a possible date.
    bellwether_version: `v${version}`,
    input_sha256: sha256.map((hash) => hash ?? '?').join(' '),
    settings: JSON.stringify({ ...otherSettings, wordCount: words.length }),
  };
}
