import { Command, Option } from 'commander';
import { fetchOption, kubernetesVersionOption, type LocationFlags, schemaLocationOption } from '../schemas/flags.ts';

export interface ValidateFlags extends LocationFlags {
  readonly config?: string;
  readonly crds?: readonly string[];
  readonly kubeconfig?: string;
  readonly context?: string;
  readonly strict?: boolean;
  readonly output: 'text' | 'json' | 'sarif';
}

export function validateCommand(): Command {
  return new Command('validate')
    .description('Check manifests as the API server and their operators would, with no cluster.')
    .argument('<path...>', 'files and folders to check, or - for standard input')
    .option('--crds <path>', 'file or folder of CRDs to check by; repeatable', (path, paths: string[] = []) =>
      paths.concat(path),
    )
    .option('--config <file>', 'settings to use (default: the nearest .formwork.yaml)')
    .addOption(kubernetesVersionOption())
    .addOption(schemaLocationOption())
    .addOption(fetchOption())
    .option('--kubeconfig <file>', 'take schemas from the cluster of this kubeconfig')
    .option('--context <name>', 'take schemas from the cluster of this context')
    .option('--strict', 'exit with 1 on a warning too, such as a kind with no schema')
    .addOption(new Option('-o, --output <format>', 'how to report').choices(['text', 'json', 'sarif']).default('text'))
    .addHelpText('after', '\nExits with 0 when there is no error, 1 when there is one, and 2 when it could not run.')
    .action(async (paths: string[], flags: ValidateFlags) => {
      const { validate } = await import('./validate.ts');
      process.exitCode = await validate(paths, flags);
    });
}
