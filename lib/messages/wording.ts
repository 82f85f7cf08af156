// The structure that the catalogues of errors and diagnostics share.

export type Language = 'en' | 'zh';

/** The named arguments of a message. They are strings, as the engine sends them. */
export type MessageValues<Name extends string = string> = Record<Name, string>;

/** A message in each language. `Name` lists its values; `Context` is whatever else the catalogue passes to it. */
export type Wording<Name extends string, Context> = Record<
  Language,
  (values: MessageValues<Name>, context: Context) => string
>;

/** The values that a catalogue entry requires. */
export type RequiredValues<Entry> = Entry extends { en: (values: infer Values, context: never) => string }
  ? Values
  : never;

/** Returns the keys of `catalog`, typed as its codes. */
export const listCodes = <Catalog extends object>(catalog: Catalog) => Object.keys(catalog) as (keyof Catalog)[];
