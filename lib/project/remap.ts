// Translates settings and annotations from one import of a discussion to another, in which the indexes may differ.
import type { Settings } from '../../wasm/protocol/settings';
import { type AnnotationKey, type Annotations, type AnnotationValue, annotationKeys, parseAnnotation } from './schema';

/** For each index in the previous import, the index in the new one, or null if nothing matches. */
export interface IndexMap {
  comments: (number | null)[];
  authors: (number | null)[];
  threads: (number | null)[];
  /** The new value of each time that `collectTimes` returned. */
  times: Map<number, number>;
  /** The new form of each code that `collectItemCodes` returned, if its item still exists. */
  itemCodes: Map<string, string | undefined>;
}

export interface Remapped<Value> {
  value: Value;
  /** The number of entries that were removed because they refer to something that the new import lacks. */
  droppedCount: number;
}

type IndexKind = 'comments' | 'authors' | 'threads';
type ScopePeriods = Pick<Settings, 'sinceThreadBegan' | 'boundaries' | 'from' | 'to'>;

class Remapper {
  droppedCount = 0;

  constructor(private readonly indexMap: IndexMap) {}

  /** Returns an empty list, and counts a dropped entry, if `index` has no match. */
  mapIndex(kind: IndexKind, index: number): [number] | [] {
    const mappedIndex = this.indexMap[kind][index] ?? null;
    if (mappedIndex !== null) return [mappedIndex];
    this.droppedCount++;
    return [];
  }

  /** Maps the index in member `key` of each item. */
  mapItems<Key extends string, Item extends Record<Key, number>>(kind: IndexKind, key: Key, items: Item[]): Item[] {
    return items.flatMap((item) => this.mapIndex(kind, item[key]).map((index) => ({ ...item, [key]: index })));
  }

  mapItemCode(code: string): [string] | [] {
    const mappedCode = this.indexMap.itemCodes.get(code);
    if (mappedCode !== undefined) return [mappedCode];
    this.droppedCount++;
    return [];
  }

  mapPeriods<Periods extends ScopePeriods>(periods: Periods): Periods {
    if (periods.sinceThreadBegan) return periods;
    const mapTime = (time: number): number => this.indexMap.times.get(time) ?? time;
    const boundariesByStart = new Map(
      periods.boundaries.map(({ start, name }) => [mapTime(start), { start: mapTime(start), name }]),
    );
    this.droppedCount += periods.boundaries.length - boundariesByStart.size;
    return {
      ...periods,
      boundaries: [...boundariesByStart.values()].sort((a, b) => a.start - b.start),
      from: periods.from === null ? null : mapTime(periods.from),
      to: periods.to === null ? null : mapTime(periods.to),
    };
  }
}

/** Null marks an annotation that holds no index and no time. */
const annotationRemappers: {
  [Key in AnnotationKey]: ((value: AnnotationValue<Key>, remapper: Remapper) => AnnotationValue<Key>) | null;
} = {
  positions: (positions, remapper) =>
    Object.fromEntries(
      Object.entries(positions).flatMap(([author, label]) =>
        remapper.mapIndex('authors', Number(author)).map((index) => [index, label]),
      ),
    ),
  opinionEdits: (edits, remapper) =>
    remapper
      .mapItems('comments', 'comment', edits)
      .flatMap((edit) =>
        edit.target === undefined
          ? edit
          : remapper.mapIndex('comments', edit.target).map((target) => ({ ...edit, target })),
      ),
  knownLeaders: (authors, remapper) => authors.flatMap((author) => remapper.mapIndex('authors', author)),
  rejectedWords: null,
  toneLabels: (labels, remapper) => remapper.mapItems('comments', 'index', labels),
  sideLabels: (labels, remapper) => remapper.mapItems('authors', 'index', labels),
  follows: (follows, remapper) =>
    remapper.mapItems('authors', 'followed', remapper.mapItems('authors', 'follower', follows)),
  stanceOptions: null,
  codingSample: null,
  coders: (coders, remapper) =>
    coders.map((coder) => ({
      ...coder,
      labels: coder.labels.flatMap(([code, answer]) =>
        remapper.mapItemCode(code).map((mappedCode): [string, number] => [mappedCode, answer]),
      ),
    })),
  scopePeriods: (entries, remapper) =>
    entries.flatMap((entry) =>
      (entry.thread === null ? [null] : remapper.mapIndex('threads', entry.thread)).map((thread) =>
        remapper.mapPeriods({ ...entry, thread }),
      ),
    ),
  training: null,
};

/** Returns the absolute times in `settings` and `annotations`, which a change of time zone or date order moves. */
export const collectTimes = (settings: Settings, annotations: Annotations): number[] =>
  [settings, ...parseAnnotation('scopePeriods', annotations.scopePeriods)]
    .filter(({ sinceThreadBegan }) => !sinceThreadBegan)
    .flatMap(({ boundaries, from, to }) => [...boundaries.map(({ start }) => start), from, to])
    .filter((time) => time !== null);

/** Returns the codes of the items that coders have labelled. A code includes a checksum of its comment's fields. */
export const collectItemCodes = (annotations: Annotations): string[] =>
  parseAnnotation('coders', annotations.coders).flatMap(({ labels }) => labels.map(([code]) => code));

export function remapSettings(settings: Settings, indexMap: IndexMap): Remapped<Settings> {
  const remapper = new Remapper(indexMap);
  const value = {
    ...remapper.mapPeriods(settings),
    thread: settings.thread === null ? null : (remapper.mapIndex('threads', settings.thread)[0] ?? null),
    // `IndexMap` does not cover attributes, whose indexes change with the mapped columns.
    group: null,
    excluded: settings.excluded.flatMap((author) => remapper.mapIndex('authors', author)),
    corrections: remapper.mapItems('comments', 'comment', settings.corrections).map((correction) => {
      if (!correction.links) return correction;
      const links = remapper.mapItems('comments', 'target', correction.links);
      return { ...correction, links: links.length > 0 ? links : undefined };
    }),
  };
  return { value, droppedCount: remapper.droppedCount + (settings.group === null ? 0 : 1) };
}

export function remapAnnotations(annotations: Annotations, indexMap: IndexMap): Remapped<Annotations> {
  const remapper = new Remapper(indexMap);
  const value = { ...annotations };
  function remapAnnotation<Key extends AnnotationKey>(key: Key): void {
    const remap = annotationRemappers[key];
    if (remap && key in annotations) value[key] = remap(parseAnnotation(key, annotations[key]), remapper);
  }
  annotationKeys.forEach(remapAnnotation);
  return { value, droppedCount: remapper.droppedCount };
}
