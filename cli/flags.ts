// Typed flag declarations, from which commander builds the parser and the help.
import { InvalidArgumentError, Option } from 'commander';

export interface Flag<Value> {
  /** Creates the commander option for the flag `--name`. */
  createOption(name: string): Option;
  /** Never set: it carries the type of the parsed value. */
  valueType?: Value;
}

/** Keys are camelCase; the command line spells them in kebab-case. */
export type Flags = Record<string, Flag<unknown>>;

/** The parsed value of each flag. A flag that was not given is undefined. */
export type FlagValues<Declared extends Flags> = { [Key in keyof Declared]?: Declared[Key]['valueType'] };

interface Range {
  min: number;
  max: number;
}

export const booleanFlag = (help: string): Flag<boolean> => ({ createOption: (name) => new Option(`--${name}`, help) });

/** A flag whose value is converted by `parse`, which throws `InvalidArgumentError` to reject it. */
export function parsedFlag<Value>(
  valueName: string,
  help: string,
  parse: (text: string, previous?: Value) => Value,
): Flag<Value> {
  function parseArgument(text: string, previous?: Value): Value {
    // commander consumes the next argument even if it is a flag. `--name=--text` stays possible.
    if (text.startsWith('--') && process.argv.includes(text))
      throw new InvalidArgumentError(`Expected ${valueName}, not another flag.`);
    return parse(text, previous);
  }
  return { createOption: (name) => new Option(`--${name} <${valueName}>`, help).argParser(parseArgument) };
}

export const stringFlag = (valueName: string, help: string): Flag<string> => parsedFlag(valueName, help, String);

/** A flag that collects the value of every occurrence, in order. */
export const repeatableFlag = <Item = string>(
  valueName: string,
  help: string,
  parseItem = (text: string) => text as Item,
): Flag<Item[]> => parsedFlag<Item[]>(valueName, help, (text, previous = []) => [...previous, parseItem(text)]);

export const integerFlag = (valueName: string, help: string, { min, max }: Range): Flag<number> =>
  parsedFlag(valueName, help, (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Expected an integer in [${min}, ${max}].`);
  });

export const numberFlag = (valueName: string, help: string, { min, max }: Range): Flag<number> =>
  parsedFlag(valueName, help, (text) => {
    const value = Number(text);
    if (text.trim() !== '' && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Expected a number in [${min}, ${max}].`);
  });

/** A flag whose value is one of `choices`, matched case-insensitively. */
export const choiceFlag = <Choice extends string>(
  valueName: string,
  help: string,
  choices: readonly Choice[],
): Flag<Choice> => ({
  createOption(name) {
    const option = new Option(`--${name} <${valueName}>`, help).choices(choices);
    const validateChoice = option.parseArg;
    return option.argParser((text) =>
      validateChoice?.call(option, choices.find((choice) => choice.toLowerCase() === text.toLowerCase()) ?? text, text),
    );
  },
});
