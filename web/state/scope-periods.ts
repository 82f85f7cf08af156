// Period boundaries belong to one scope: a thread (or all threads) and a time origin.
import { type AnnotationValue, parseAnnotation } from '../../lib/project/schema';
import type { Settings } from '../../wasm/protocol/settings';
import type { DocumentState } from './document';

type Scope = Pick<Settings, 'thread' | 'sinceThreadBegan'>;

const isSameScope = (a: Scope, b: Scope): boolean => a.thread === b.thread && a.sinceThreadBegan === b.sinceThreadBegan;

/**
 * If `change` selects another scope, moves the boundaries of `state` to the `scopePeriods` annotation and restores
 * those of the new scope. The date filter is exchanged too if the time origin changes.
 */
export function switchScope(state: DocumentState, change: Partial<Scope>): DocumentState {
  const { settings, annotations } = state;
  const nextScope = { ...settings, ...change };
  if (isSameScope(settings, nextScope)) return state;
  const { thread, sinceThreadBegan, cut, boundaries } = settings;
  const isOriginChanged = sinceThreadBegan !== nextScope.sinceThreadBegan;
  const { from, to } = isOriginChanged ? settings : { from: null, to: null };

  const stored = parseAnnotation('scopePeriods', annotations.scopePeriods);
  const restored = stored.find((entry) => isSameScope(entry, nextScope));
  const scopePeriods: AnnotationValue<'scopePeriods'> = stored.filter((entry) => entry !== restored);
  if (boundaries.length > 0 || from !== null || to !== null)
    scopePeriods.push({ thread, sinceThreadBegan, isCustomCut: cut === 'custom', boundaries, from, to });
  const inheritedRange = isOriginChanged ? { from: null, to: null } : settings;
  return {
    ...state,
    settings: {
      ...settings,
      cut: restored?.isCustomCut ? 'custom' : cut === 'custom' ? 'bursts' : cut,
      boundaries: restored?.boundaries ?? [],
      from: restored?.from ?? inheritedRange.from,
      to: restored?.to ?? inheritedRange.to,
    },
    annotations: { ...annotations, scopePeriods },
  };
}
