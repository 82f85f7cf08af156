// The schema of a project file's header: the one line of JSON that precedes the discussion's records.
// Every key here is saved in users' files and must not be renamed.
import * as v from 'valibot';
import { defaultSampleOptions, maxSampleOptions } from '../../wasm/protocol/coding';
import { sentiments } from '../../wasm/protocol/common';
import { opinionEditKinds } from '../../wasm/protocol/opinions';
import { type Settings, settingsSchema } from '../../wasm/protocol/settings';
import { stanceMethods, stances } from '../../wasm/protocol/stance';
import { sentimentMethods } from '../../wasm/protocol/train';
import { buildZoneTable } from '../import/zone';

export const projectExtension = '.bellwether';
export const projectFormat = { format: 'bellwether project', version: 2 } as const;

const createIntegerSchema = (max: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(max));
const indexSchema = createIntegerSchema(Number.MAX_SAFE_INTEGER);
const countSchema = createIntegerSchema(2 ** 31);
const millisecondsSchema = v.pipe(v.number(), v.safeInteger());

const createLabelsSchema = <const Labels extends readonly string[]>(labels: Labels) =>
  v.array(v.object({ index: indexSchema, value: v.picklist(labels) }));

const coderSchema = v.object({
  name: v.string(),
  /** Pairs of an item's code and an index into `codingAnswers`. */
  labels: v.array(v.tuple([v.string(), createIntegerSchema(2)])),
});
export type Coder = v.InferOutput<typeof coderSchema>;

const trainingResultSchema = v.object({
  classes: v.array(v.picklist(sentiments)),
  counts: v.pipe(v.array(countSchema), v.nonEmpty()),
  trials: v.pipe(
    v.array(
      v.object({
        method: v.picklist(sentimentMethods),
        accuracy: v.number(),
        macroF1: v.number(),
        confusion: v.array(v.array(countSchema)),
        seconds: v.number(),
      }),
    ),
    v.nonEmpty(),
  ),
  kept: v.picklist(sentimentMethods),
  model: v.string(),
});

/**
 * The user's input that is not a setting. Each has a fallback, so an invalid one does not prevent opening. Each also
 * needs an entry in remap.ts.
 */
const annotationSchemas = {
  /** The position that the user typed for a leader, by author index. */
  positions: v.fallback(v.record(v.string(), v.string()), {}),
  /** The user's changes to the opinions, in the order in which they apply. `comment` and `target` are comment indexes. */
  opinionEdits: v.fallback(
    v.array(
      v.object({
        kind: v.picklist(opinionEditKinds),
        comment: indexSchema,
        target: v.optional(indexSchema),
        name: v.optional(v.string()),
      }),
    ),
    [],
  ),
  /** The indexes of the authors that the user marked as leaders. */
  knownLeaders: v.fallback(v.array(indexSchema), []),
  /** The hashes of the suggested words that the user rejected. */
  rejectedWords: v.fallback(v.array(v.number()), []),
  /** Sentiment labels by comment index, in the order in which they were given. */
  toneLabels: v.fallback(createLabelsSchema(sentiments), []),
  /** Stance labels by author index, in the order in which they were given. */
  sideLabels: v.fallback(createLabelsSchema(stances), []),
  /** Follow relations, as author indexes. */
  follows: v.fallback(v.array(v.object({ follower: indexSchema, followed: indexSchema })), []),
  /** The boundaries and date filters of the scopes other than the selected one, whose own are in the settings. */
  scopePeriods: v.fallback(
    v.array(
      v.object({
        ...v.pick(settingsSchema, ['thread', 'sinceThreadBegan', 'boundaries', 'from', 'to']).entries,
        isCustomCut: v.boolean(),
      }),
    ),
    [],
  ),
  /** The last trained sentiment model, whether or not it is in use, with its cross-validation results. */
  training: v.fallback(v.nullable(trainingResultSchema), null),
  stanceOptions: v.fallback(v.object({ mutual: v.boolean(), method: v.picklist(stanceMethods) }), {
    mutual: false,
    method: 'refined',
  }),
  /** The size and seed of the sample for manual coding. */
  codingSample: v.fallback(
    v.object({
      comments: createIntegerSchema(maxSampleOptions.comments),
      pairs: createIntegerSchema(maxSampleOptions.pairs),
      seed: createIntegerSchema(maxSampleOptions.seed),
    }),
    defaultSampleOptions,
  ),
  coders: v.fallback(v.array(coderSchema), []),
};

export type AnnotationKey = keyof typeof annotationSchemas;
export const annotationKeys = Object.keys(annotationSchemas) as AnnotationKey[];
export type AnnotationValue<Key extends AnnotationKey> = v.InferOutput<(typeof annotationSchemas)[Key]>;

/** Annotations as stored: unvalidated JSON, in which unknown keys are preserved. Read one with `parseAnnotation`. */
export type Annotations = Record<string, unknown>;

/** Returns `storedValue` if it is valid for `key`, and the default of `key` otherwise. */
export const parseAnnotation = <Key extends AnnotationKey>(key: Key, storedValue: unknown): AnnotationValue<Key> =>
  v.parse(annotationSchemas[key], storedValue);

/** What a project file holds besides the discussion. */
export interface Project {
  name: string;
  settings: Settings;
  annotations: Annotations;
}

/** Parsing throws `unknown_zone` if the platform does not know the discussion's time zone. */
export const projectHeaderSchema = v.object({
  name: v.string(),
  settings: settingsSchema,
  annotations: v.record(v.string(), v.unknown()),
  discussion: v.object({
    comments: countSchema,
    hasTimes: v.boolean(),
    approximateTimes: v.boolean(),
    hasLikes: v.boolean(),
    hasLabels: v.boolean(),
    // Format 1 has neither of these two.
    hasReplyCounts: v.optional(v.boolean(), false),
    attributes: v.optional(
      v.array(v.object({ name: v.string(), isSourceFile: v.boolean(), values: v.array(v.string()) })),
      [],
    ),
    zone: v.object({
      name: v.pipe(
        v.string(),
        v.transform((name) => buildZoneTable(name).name),
      ),
      offset: millisecondsSchema,
      shifts: v.array(v.tuple([millisecondsSchema, millisecondsSchema])),
    }),
    problems: v.array(
      v.object({
        code: v.string(),
        count: countSchema,
        message: v.string(),
        values: v.record(v.string(), v.string()),
        rows: v.array(countSchema),
      }),
    ),
  }),
});
export type ProjectHeader = v.InferOutput<typeof projectHeaderSchema>;
