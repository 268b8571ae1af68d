import { Command, InvalidArgumentError, Option } from 'commander';
import { fetchOption, kubernetesVersionOption, type LocationFlags, schemaLocationOption } from '../schemas/flags.ts';

const DEFAULT_PORT = 4680;

export interface ServeFlags extends LocationFlags {
  readonly port: number;
  readonly host: string;
  readonly kubeconfig?: string;
  readonly context?: string;
  readonly config?: string;
  readonly crds?: readonly string[];
  readonly open: boolean;
  readonly sandbox?: boolean;
  readonly shared?: boolean;
}

export function serveCommand(distFolder: string): Command {
  return new Command('formwork')
    .description('Design Kubernetes resources in a form, beside their YAML.')
    .argument('[path...]', 'files and folders to open, and to save into')
    .option('--port <number>', 'port to listen on; 0 takes a free one', parsePort, DEFAULT_PORT)
    .option('--host <address>', 'address to listen on; beyond loopback it needs --shared', '127.0.0.1')
    .option('--kubeconfig <file>', 'kubeconfig to use (default: $KUBECONFIG or ~/.kube/config)')
    .option('--context <name>', 'context to start in (default: the current one)')
    .option('--crds <path>', 'file or folder of CRDs to offer; repeatable', (path, paths: string[] = []) => [
      ...paths,
      path,
    ])
    .option('--config <file>', 'settings to use (default: the nearest .formwork.yaml)')
    .addOption(kubernetesVersionOption())
    .addOption(schemaLocationOption())
    .addOption(fetchOption().conflicts('shared'))
    .option('--no-open', 'do not open the browser')
    .addOption(new Option('--sandbox', 'start a throwaway API server to apply to').conflicts(['kubeconfig', 'context']))
    .option('--shared', "serve a team: hold no credentials, and pass on each caller's own token")
    .enablePositionalOptions()
    .action(async (paths: string[], flags: ServeFlags) => {
      const { serve } = await import('./serve.ts');
      await serve(paths, flags, distFolder);
    });
}

function parsePort(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError('Give a number from 0 to 65535.');
  return Number(text);
}
