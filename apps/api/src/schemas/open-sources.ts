import { apiVersionOf, askingOnce, type Pack, type SchemaSource, schemaComments } from '@formwork/schemas';
import type { NamedFile } from '@formwork/schemas/validation';
import type { Connection } from '../cluster/connection.ts';
import type { KubeconfigFlags } from '../cluster/kubeconfig/kubeconfig-clusters.ts';
import { readKubernetesVersion } from '../cluster/read-version.ts';
import { printable } from '../terminal.ts';
import { crdSource } from '../validate/load-crds.ts';
import type { LocationSettings } from './schema-locations.ts';

export interface SourceFlags extends KubeconfigFlags, LocationSettings {
  readonly crds?: readonly string[];
}

interface CommandSource extends SchemaSource {
  /** A cluster's release, such as `1.34`. */
  kubernetesVersion?(): Promise<string | undefined>;
  readonly connection?: Connection;
}

/** Where a command takes schemas from, beside its files and the packs. */
export async function openSources(
  flags: SourceFlags,
  files: readonly NamedFile[],
  packs: readonly Pack[],
): Promise<CommandSource[]> {
  const isConnected = flags.kubeconfig !== undefined || flags.context !== undefined;
  return [
    await crdSource(flags.crds ?? [], packs),
    ...(isConnected ? [await clusterSource(flags)] : []),
    ...(await locationSources(flags, files)),
  ].map(askingOnce);
}

async function locationSources(settings: LocationSettings, files: readonly NamedFile[]): Promise<SchemaSource[]> {
  const comments = schemaComments(files);
  if (!settings.schemaLocation && !settings.configuredLocations?.length && comments.size === 0) return [];
  const { SchemaLocations } = await import('./schema-locations.ts');
  const locations = new SchemaLocations(settings);
  const note = (message: string): void => console.error(printable(`formwork: ${message}`));
  const { fetch, configuredHosts } = locations.describe();
  if (!fetch && configuredHosts.length > 0) note(`Add --fetch to take schemas from ${configuredHosts.join(', ')}.`);
  const additions = { comments, onBadComment: note };
  return [locations.source('folder', additions), locations.source('remote', additions)];
}

async function clusterSource(flags: KubeconfigFlags): Promise<CommandSource> {
  const { clusterDefinitions, connectTo } = await import('../cluster/kubeconfig-definitions.ts');
  // One connection, so that a login is asked for once.
  const cluster = connectTo(flags);
  return {
    name: 'cluster',
    connection: cluster,
    kubernetesVersion: () => readKubernetesVersion(cluster),
    load(keys) {
      // Any text can stand in `apiVersion`, and only a well-formed one may become part of a request.
      const apiVersions = keys.map(apiVersionOf).filter((text) => /^([a-z\d][a-z\d.-]*\/)?[a-z][a-z\d-]*$/.test(text));
      return clusterDefinitions(flags, apiVersions, cluster);
    },
  };
}
