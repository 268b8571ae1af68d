import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { apiVersionOf, type KindDefinition, type KindKey } from '@formwork/schemas';
import { writeJsonSchema } from '@formwork/schemas/json-schema';
import pMap from 'p-map';
import { messageOf, systemCodeOf } from '../api-error.ts';
import { discoverAll } from '../cluster/discovery.ts';
import { KubeconfigClusters, type KubeconfigFlags } from '../cluster/kubeconfig/kubeconfig-clusters.ts';
import { readDefinitions } from '../cluster/read-definitions.ts';
import { type IndexEntry, PULLED, readIndex, writeIndex } from './catalog-index.ts';
import { catalogPath, isWellFormed } from './location.ts';
import { readLocal } from './read-local.ts';

/**
 * Writes a schema for each kind that can be created, removes those of an earlier pull that are no longer served, and
 * says what it did. If some API groups do not answer, it leaves their files alone, and throws once the rest is written.
 */
export async function pullSchemas(folder: string, flags: KubeconfigFlags): Promise<string> {
  const indexFile = join(folder, 'index.json');
  const index = await readLocal(indexFile, String);
  if (index !== undefined && !index.includes(PULLED))
    throw new Error(`${indexFile} is not Formwork's. Choose another folder.`);
  const { definitions, unanswered, context } = await readCluster(flags);

  const written = new Set(definitions.map(catalogPath));
  const earlier = readIndex(index ?? '').filter((entry) => isWellFormed(entry) && !written.has(catalogPath(entry)));
  const isKept = (entry: KindKey): boolean => unanswered.includes(apiVersionOf(entry));
  const gone = earlier.filter((entry) => !isKept(entry));
  const entries: IndexEntry[] = [...definitions, ...earlier.filter(isKept)];
  try {
    for (const definition of definitions)
      await write(join(folder, catalogPath(definition)), writeJsonSchema(definition));
    for (const entry of gone) await rm(join(folder, catalogPath(entry)), { force: true });
    await write(indexFile, writeIndex(entries));
  } catch (error) {
    throw new Error(`Cannot write into ${folder} (${systemCodeOf(error) ?? messageOf(error)}).`);
  }
  const removed = gone.length > 0 ? `, and removed ${gone.length} that it no longer serves` : '';
  const done = `Wrote ${definitions.length} schemas of ${context} into ${folder}${removed}.`;
  if (unanswered.length > 0) throw new Error(`The cluster did not answer for ${unanswered.join(', ')}. ${done}`);
  return done;
}

async function readCluster(
  flags: KubeconfigFlags,
): Promise<{ definitions: KindDefinition[]; unanswered: string[]; context: string }> {
  const cluster = new KubeconfigClusters({ ...flags, waitForLogin: true }).connect();
  const { kinds, failures } = await discoverAll(cluster);
  const creatable = kinds.filter(({ verbs }) => verbs.includes('create'));
  const groups = await pMap(
    new Set(creatable.map(({ apiVersion }) => apiVersion)),
    async (apiVersion) => {
      const served = creatable.filter((kind) => kind.apiVersion === apiVersion);
      return (await readDefinitions(cluster, apiVersion, served)).map((definition) => ({
        ...definition,
        shortNames: served.find(({ kind }) => kind === definition.kind)?.shortNames,
      }));
    },
    { concurrency: 8 },
  );
  const unanswered = failures.map(({ apiVersion }) => apiVersion);
  return { definitions: groups.flat().filter(isWellFormed), unanswered, context: cluster.context };
}

async function write(path: string, text: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, text);
}
