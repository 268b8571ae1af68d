import { Command } from 'commander';
import type { KubeconfigFlags } from '../cluster/kubeconfig/kubeconfig-clusters.ts';

export function schemasCommand(): Command {
  const pull = new Command('pull')
    .description("Write a cluster's schemas into a folder, for --schema-location.")
    .argument('<dir>', 'folder to write into')
    .option('--kubeconfig <file>', 'kubeconfig to use (default: $KUBECONFIG or ~/.kube/config)')
    .option('--context <name>', 'context to read (default: the current one)')
    .action(async (folder: string, flags: KubeconfigFlags) => {
      const { pullSchemas } = await import('./pull-schemas.ts');
      console.log(await pullSchemas(folder, flags));
    });
  return new Command('schemas').description('Manage a folder of JSON schemas.').addCommand(pull);
}
