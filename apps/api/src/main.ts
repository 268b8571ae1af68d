import { type Command, CommanderError } from 'commander';
import { messageOf } from './api-error.ts';
import { exportCommand } from './export/command.ts';
import { schemasCommand } from './schemas/command.ts';
import { serveCommand } from './serve/command.ts';
import { printable } from './terminal.ts';
import { validateCommand } from './validate/command.ts';
import { version } from './version.ts';

const COULD_NOT_RUN = 2;

const program = serveCommand(__dirname).version(version);
program.addCommand(validateCommand()).addCommand(schemasCommand()).addCommand(exportCommand());
keepErrorsToOneLine(program);

program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof CommanderError))
    console.error(`formwork: ${messageOf(error).split('\n').map(printable).join('\n')}`);
  process.exit(error instanceof CommanderError && error.exitCode === 0 ? 0 : COULD_NOT_RUN);
});

function keepErrorsToOneLine(command: Command): void {
  command.exitOverride().configureOutput({
    outputError: (text, write) => write(`formwork: ${printable(text.replace(/^error: /, '').trim())}\n`),
  });
  command.commands.forEach(keepErrorsToOneLine);
}
