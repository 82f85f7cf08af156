import { version } from '../../../package.json';
import type { Engine } from '../../../wasm/engine';
import type { SettingName } from '../../../wasm/protocol/settings';
import { formatScope } from '../../findings/scope';
import type { Language } from '../../messages';
import { type ExportContext, getDisplayName } from '../context';
import { createPositionFormatter } from './position-format';
import { reportStrings } from './strings';

/**
 * Every declared setting needs a row and a label, so a new one does not compile until it is listed here. The `periods`
 * row covers `cut` and `boundaries`; the `zone` row covers `sinceThreadBegan`; the `scope` row covers `group`.
 */
type RowName =
  | Exclude<SettingName, 'cut' | 'boundaries' | 'sinceThreadBegan' | 'group'>
  | 'source'
  | 'scope'
  | 'zone'
  | 'version'
  | 'sha256';

/** Returns a label and a formatted value for each setting that applies to the current analysis. */
export async function buildSettingRows(
  engine: Engine,
  context: ExportContext,
  language: Language,
): Promise<[label: string, value: string][]> {
  const { summary } = context;
  const { settings } = summary;
  const t = reportStrings[language];
  const formatPosition = await createPositionFormatter(engine, summary, language);
  const words = await engine.sendRequest('pseudonymizeTexts', { texts: settings.words.map(({ text }) => text) });
  const excludedAuthors = await engine.sendRequest('getAuthors', { authors: settings.excluded });
  const threadKey =
    summary.threads.find(({ index }) => index === settings.thread)?.key ?? `#${(settings.thread ?? 0) + 1}`;
  const values: Record<RowName, string | false> = {
    source: getDisplayName(context),
    scope: formatScope(summary, language),
    preset: t.presets[settings.preset],
    periods: `${summary.periods.length} (${t.cuts[settings.cut]})`,
    thread: summary.threadCount > 1 && (settings.thread === null ? t.allThreads(summary.threadCount) : threadKey),
    from: settings.from !== null && formatPosition(settings.from),
    to: settings.to !== null && formatPosition(settings.to),
    zone: summary.hasTimes && (settings.sinceThreadBegan ? t.sinceThreadBegan : summary.zone),
    halfLifeHours: t.hours(+summary.halfLifeHours.toPrecision(4)),
    useLikes: summary.hasLikes && (settings.useLikes && settings.preset === 'default' ? t.counted : t.notCounted),
    radius: String(settings.radius),
    model: settings.model === null ? t.wordLists : t.trainedModel,
    words: words.map((word, index) => `${word} (${settings.words[index].weight})`).join(', '),
    corrections: settings.corrections.length > 0 && String(settings.corrections.length),
    excluded: excludedAuthors.map(({ name }) => name).join(', '),
    pseudonymSecret: settings.pseudonymSecret === null ? t.realNames : t.pseudonyms,
    sha256: ((await context.origin?.hashFiles()) ?? []).map((hash) => hash ?? '?').join(' '),
    version: `Bellwether ${version}`,
  };
  return Object.entries(values).flatMap(([name, value]): [string, string][] =>
    value ? [[t.settings[name as RowName], value]] : [],
  );
}
