// The single declaration of every setting. Validation, defaults, the saved form, command-line flags, library options
// and the ranges of the page's controls all derive from `settingDefinitions`. Its keys are keys of the project file.
import * as v from 'valibot';
import { InputError } from '../../lib/messages';
import { agreements, sentiments } from './common';

export const presets = ['default', 'paper'] as const;
export type Preset = (typeof presets)[number];

export const periodCuts = ['bursts', 'counts', 'spans', 'hour', 'day', 'week', 'month', 'custom'] as const;
export type PeriodCut = (typeof periodCuts)[number];
/** The values of `cut` that take a period count. */
export const countedCuts: readonly string[] = ['bursts', 'counts', 'spans'];

export interface NumberRange {
  min: number;
  max: number;
  step: number;
}

export const wordWeightRange: NumberRange = { min: -4, max: 4, step: 0.1 };

export interface SettingFlag {
  /** Without the leading dashes. A switch named `no-…` sets its option to false; any other switch, to true. */
  name: string;
  /** The argument's placeholder in the help text; absent for a switch. */
  argument?: string;
  repeatable?: boolean;
  help: string;
}

export interface SettingDefinition {
  /** Validates the value and supplies the default. */
  schema: v.GenericSchema;
  choices?: readonly string[];
  range?: NumberRange;
  /** The library option that sets it. */
  option?: string;
  flag?: SettingFlag;
}

function createNumberSchema({ min, max }: { min: number; max: number }) {
  const message = `must be a number from ${min} to ${max}`;
  return v.pipe(v.number(message), v.minValue(min, message), v.maxValue(max, message));
}
const createChoiceSchema = <const Choices extends readonly string[]>(choices: Choices) =>
  v.picklist(choices, `must be one of ${choices.join(', ')}`);
const defaultToNull = <Schema extends v.GenericSchema>(schema: Schema) => v.optional(v.nullable(schema), null);
const createListSchema = <Schema extends v.GenericSchema>(item: Schema) => v.optional(v.array(item), () => []);

const indexSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const timeSchema = v.pipe(createNumberSchema({ min: -8e15, max: 8e15 }), v.safeInteger());

const periodCountRange: NumberRange = { min: 1, max: 10_000, step: 1 };
const halfLifeRange: NumberRange = { min: 0.01, max: 1_000_000, step: 0.01 };
const radiusRange: NumberRange = { min: 0.01, max: 0.5, step: 0.01 };

export const settingDefinitions = {
  preset: {
    schema: v.optional(createChoiceSchema(presets), 'default'),
    choices: presets,
    option: 'preset',
    flag: { name: 'preset', argument: 'NAME', help: `The rank: ${presets.join(' or ')}` },
  },
  cut: {
    schema: v.optional(createChoiceSchema(periodCuts), 'bursts'),
    choices: periodCuts,
    option: 'cut',
    flag: { name: 'cut', argument: 'HOW', help: `Where periods are cut: ${periodCuts.slice(0, -1).join(', ')}` },
  },
  /** The period count for `countedCuts`. Null derives it from the data. */
  periods: {
    schema: defaultToNull(v.pipe(createNumberSchema(periodCountRange), v.integer('must be a whole number'))),
    range: periodCountRange,
    option: 'periods',
    flag: { name: 'periods', argument: 'N', help: 'How many periods' },
  },
  /** The period starts for the `custom` cut. Comments before the first boundary form an additional period. */
  boundaries: {
    schema: createListSchema(v.object({ start: timeSchema, name: v.optional(v.string(), '') })),
    option: 'boundaries',
    flag: { name: 'boundary', argument: 'TIME[=NAME]', repeatable: true, help: 'Start a period here (repeatable)' },
  },
  /** A thread index. Null ranks all threads together. */
  thread: {
    schema: defaultToNull(indexSchema),
    option: 'thread',
    flag: { name: 'thread', argument: 'KEY', help: 'Rank only this thread' },
  },
  /** Indexes of one of the discussion's attributes and of its value. Null ranks all comments. */
  group: {
    schema: defaultToNull(v.object({ attribute: indexSchema, value: indexSchema })),
    option: 'group',
    flag: {
      name: 'group',
      argument: 'NAME=VALUE',
      help: 'Rank only the comments with this value in a column, or file=NAME',
    },
  },
  from: {
    schema: defaultToNull(timeSchema),
    option: 'from',
    flag: { name: 'from', argument: 'TIME', help: 'Rank only what was written from this time' },
  },
  to: {
    schema: defaultToNull(timeSchema),
    option: 'to',
    flag: { name: 'to', argument: 'TIME', help: 'Rank only what was written until this time, or through this date' },
  },
  /** Measures periods, `from` and `to` from each thread's first comment. */
  sinceThreadBegan: {
    schema: v.optional(v.boolean(), false),
    option: 'sinceThreadBegan',
    flag: { name: 'since-thread-began', help: 'Count time from the first comment of each thread' },
  },
  /** Null derives the half-life from the reply delays. */
  halfLifeHours: {
    schema: defaultToNull(createNumberSchema(halfLifeRange)),
    range: halfLifeRange,
    option: 'halfLifeHours',
    flag: { name: 'half-life', argument: 'HOURS', help: 'The delay at which a response counts half' },
  },
  useLikes: {
    schema: v.optional(v.boolean(), true),
    option: 'useLikes',
    flag: { name: 'no-likes', help: 'Leave likes out of the rank' },
  },
  radius: {
    schema: v.optional(createNumberSchema(radiusRange), 0.09),
    range: radiusRange,
    option: 'radius',
    flag: { name: 'radius', argument: 'R', help: "DBSCAN's radius" },
  },
  /** The indexes of authors who are not ranked and contribute to no score. */
  excluded: {
    schema: createListSchema(indexSchema),
    option: 'exclude',
    flag: { name: 'exclude', argument: 'PERSON', repeatable: true, help: 'Leave someone out of the rank (repeatable)' },
  },
  /** Custom lexicon entries. */
  words: {
    schema: createListSchema(
      v.object({ text: v.pipe(v.string(), v.trim(), v.nonEmpty()), weight: createNumberSchema(wordWeightRange) }),
    ),
    option: 'words',
    flag: { name: 'lexicon', argument: 'FILE', help: 'Your own tone words' },
  },
  /**
   * Manual overrides per comment. `tone` is the saved key for the sentiment. `links` overrides the links to the given
   * comments; `agreement` names no target, and applies to the link with `isDefault`.
   */
  corrections: {
    schema: createListSchema(
      v.object({
        comment: indexSchema,
        tone: v.optional(createChoiceSchema(sentiments)),
        agreement: v.optional(createChoiceSchema(agreements)),
        notOpinion: v.optional(v.boolean()),
        isOpinion: v.optional(v.boolean()),
        isSpam: v.optional(v.boolean()),
        links: v.optional(
          v.array(
            v.object({
              target: indexSchema,
              agreement: v.optional(createChoiceSchema(agreements)),
              concedes: v.optional(v.boolean()),
            }),
          ),
        ),
      }),
    ),
  },
  /** The contents of a sentiment model file. */
  model: {
    schema: defaultToNull(v.pipe(v.string(), v.nonEmpty('is an empty file, not a Bellwether sentiment model'))),
    option: 'model',
    flag: { name: 'model', argument: 'FILE', help: 'A tone model made by train' },
  },
  /** The random key from which pseudonyms are derived. Null shows the real names. */
  pseudonymSecret: {
    schema: defaultToNull(v.pipe(v.string(), v.nonEmpty())),
    option: 'pseudonyms',
    flag: { name: 'pseudonyms', help: 'Replace every name with a pseudonym' },
  },
} as const satisfies Record<string, SettingDefinition>;

export type SettingName = keyof typeof settingDefinitions;

type SettingSchemas = { -readonly [Name in SettingName]: (typeof settingDefinitions)[Name]['schema'] };

export const settingsSchema = v.strictObject(
  Object.fromEntries(Object.entries(settingDefinitions).map(([name, { schema }]) => [name, schema])) as SettingSchemas,
  'is not a setting',
);

export type Settings = v.InferOutput<typeof settingsSchema>;

/** Validates `input` and fills in the defaults. Throws `bad_setting`, with the setting's path in `values.setting`. */
export function parseSettings(input: v.InferInput<typeof settingsSchema> = {}): Settings {
  const result = v.safeParse(settingsSchema, input);
  if (result.success) return result.output;
  const [issue] = result.issues;
  const setting = v.getDotPath(issue) ?? 'settings';
  throw new InputError('bad_setting', { setting }, `${setting} ${issue.message}.`);
}

/** Returns a random value for `pseudonymSecret`. */
export const createPseudonymSecret = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');
