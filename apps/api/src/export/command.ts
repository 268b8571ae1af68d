import { LANGUAGES, type Language } from '@formwork/codegen/languages';
import { Command, Option } from 'commander';

export interface ExportFlags {
  readonly to: Language;
  readonly target?: string;
}

export function exportCommand(): Command {
  return new Command('export')
    .description('Print manifests as Pulumi, Jsonnet or Terraform code.')
    .argument('<path...>', 'files and folders to export, or - for standard input')
    .addOption(new Option('--to <language>', 'the language').choices(Object.keys(LANGUAGES)).makeOptionMandatory())
    .option('--target <name>', 'export what this kustomization or chart builds, instead of the files as written')
    .addHelpText(
      'after',
      '\nExits with 0 with the code, 1 when the input cannot be exported, and 2 when it could not run.',
    )
    .action(async (paths: string[], flags: ExportFlags) => {
      const { exportPaths } = await import('./export.ts');
      process.exitCode = await exportPaths(paths, flags);
    });
}
