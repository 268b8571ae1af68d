import { isMap, parseFile, stringAt, type ValueMap } from '@formwork/document';
import { allCrdsOf, type Pack } from '@formwork/schemas';
import { installCrds } from '../sandbox/install-crds.ts';
import { type Sandbox, startSandbox } from '../sandbox/start-sandbox.ts';
import { printable } from '../terminal.ts';
import { readManifestPaths } from '../validate/read-paths.ts';

/** A sandbox with the CRDs of `--crds`, and the built-in ones that those do not replace. */
export async function launchSandbox(crdPaths: readonly string[], packs: readonly Pack[]): Promise<Sandbox<never>> {
  console.error('Starting a sandbox cluster...');
  const given = (await readManifestPaths(crdPaths)).flatMap(({ text }) => crdsIn(text));
  const sandbox = await startSandbox();
  const builtIn = await Promise.all(packs.map(allCrdsOf));
  const refusals = await installCrds(sandbox.admin, [...given, ...builtIn.flat()]);
  for (const refusal of refusals) console.error(printable(`formwork: ${refusal}`));
  console.error(`The sandbox is ready. To look inside: kubectl --kubeconfig ${sandbox.kubeconfig} get namespaces`);
  return sandbox;
}

function crdsIn(text: string): ValueMap[] {
  const objects = parseFile(text).documents.map(({ content }) => content.value);
  return objects.filter(isMap).filter((object) => stringAt(object, ['kind']) === 'CustomResourceDefinition');
}
