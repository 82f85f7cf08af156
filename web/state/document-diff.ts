// Compares documents by value.
import { type AnnotationKey, annotationKeys, parseAnnotation } from '../../lib/project/schema';
import type { SettingName } from '../../wasm/protocol/settings';
import type { DocumentState } from './document';

export type DocumentKey = 'files' | 'importOptions' | SettingName | AnnotationKey;

/** Compares JSON values, ignoring key order and undefined members. Shared substructures are not traversed. */
export function isJsonEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a) || Array.isArray(b))
    return (
      Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((item, i) => isJsonEqual(item, b[i]))
    );
  return Object.keys({ ...a, ...b }).every((key) => isJsonEqual(Reflect.get(a, key), Reflect.get(b, key)));
}

/** Returns the parts in which `a` and `b` differ. A missing annotation equals its default. */
export function findChangedKeys(a: DocumentState, b: DocumentState): DocumentKey[] {
  if (a.source?.files !== b.source?.files) return ['files'];
  const isAnnotationEqual = (key: AnnotationKey): boolean =>
    isJsonEqual(
      a.annotations[key] ?? parseAnnotation(key, undefined),
      b.annotations[key] ?? parseAnnotation(key, undefined),
    );
  return [
    ...(isJsonEqual(a.source?.options, b.source?.options) ? [] : ['importOptions' as const]),
    ...(Object.keys(a.settings) as SettingName[]).filter((key) => !isJsonEqual(a.settings[key], b.settings[key])),
    ...annotationKeys.filter((key) => !isAnnotationEqual(key)),
  ];
}
