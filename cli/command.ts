import type { Command as Program } from 'commander';
import type { Flags, FlagValues } from './flags';

/** The arguments are invalid regardless of the input files' content. The exit status is 2. */
export class UsageError extends Error {}

/** Each file in commands/ exports one as `command`; the file's name is the command's name. */
export interface Command<Declared extends Flags = Flags> {
  /** The usage line after the command's name. */
  usage: string;
  summary: string;
  flags: Declared;
  run(files: string[], values: FlagValues<Declared>): Promise<void>;
}

export const defineCommand = <Declared extends Flags>(command: Command<Declared>): Command<Declared> => command;

const toKebabCase = (key: string): string => key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** Registers `command` as the subcommand `name` of `program`. */
export function registerCommand(program: Program, name: string, command: Command): void {
  const subcommand = program.command(name).usage(command.usage).description(command.summary).argument('[files...]');
  const options = Object.entries(command.flags).map(([key, flag]) => {
    const option = flag.createOption(toKebabCase(key));
    subcommand.addOption(option);
    return { key, attribute: option.attributeName() };
  });
  subcommand.action((files: string[]) => {
    // commander gives a negated flag the default `true`, which must not override a project's saved setting.
    const entries = options
      .filter(({ attribute }) => subcommand.getOptionValueSource(attribute) === 'cli')
      .map(({ key, attribute }) => [key, subcommand.getOptionValue(attribute)]);
    return command.run(files, Object.fromEntries(entries));
  });
}
