#!/usr/bin/env node
import { CommanderError, Command as Program } from 'commander';
import { version } from '../package.json';
import { type Command, registerCommand, UsageError } from './command';
import { printMessage } from './terminal';

const exitStatus = { success: 0, inputError: 1, usageError: 2 };

const commandLoaders = Object.entries(import.meta.glob<Command>('./commands/*.ts', { import: 'command' })).map(
  ([path, load]) => ({ name: path.slice('./commands/'.length, -'.ts'.length), load }),
);

async function runProgram(args: string[]): Promise<void> {
  const program = new Program('bellwether')
    .usage('COMMAND [--help]')
    .version(version, '--version')
    .enablePositionalOptions()
    .exitOverride()
    // `reportError` prints commander's errors, in the same form as all others.
    .configureOutput({ outputError: () => {} })
    .configureHelp({ subcommandTerm: (subcommand) => subcommand.name() });
  // Only the requested command is loaded, to keep start-up short. The help and the typo suggestions need them all.
  const requested = commandLoaders.find(({ name }) => name === args[0]);
  for (const { name, load } of requested ? [requested] : commandLoaders) registerCommand(program, name, await load());
  await program.parseAsync(args, { from: 'user' });
}

/** Prints `error` to standard error and returns the exit status. */
function reportError(error: Error): number {
  if (error instanceof CommanderError) {
    if (error.exitCode === 0) return exitStatus.success;
    // No command was given, and commander has printed the help to standard error.
    if (error.code === 'commander.help') return exitStatus.usageError;
    return reportError(new UsageError(error.message.replace(/^error: /, '')));
  }
  const isUsageError = error instanceof UsageError;
  printMessage(`bellwether: ${error.message}${isUsageError ? ' (see --help)' : ''}`);
  return isUsageError ? exitStatus.usageError : exitStatus.inputError;
}

// A reader such as `head` may close the pipe before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  process.exit(error.code === 'EPIPE' ? exitStatus.success : reportError(error));
});

runProgram(process.argv.slice(2)).catch((error: Error) => {
  process.exitCode = reportError(error);
});
