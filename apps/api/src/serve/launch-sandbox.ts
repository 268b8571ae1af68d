import { packs } from '@formwork/packs';
import { type Sandbox, startSandbox } from '../sandbox/start-sandbox.ts';

export async function launchSandbox(): Promise<Sandbox<never>> {
  console.error('Starting a sandbox cluster...');
  const sandbox = await startSandbox({ crds: packs.flatMap((pack) => pack.crds) });
  console.error(`Look inside with: kubectl --kubeconfig ${sandbox.kubeconfig}`);
  return sandbox;
}
