import { apiVersionOf, askingOnce, type SchemaSource, schemaComments } from '@formwork/schemas';
import type { NamedFile } from '@formwork/schemas/validation';
import type { KubeconfigFlags } from '../cluster/kubeconfig/kubeconfig-clusters.ts';
import { crdSource } from '../validate/load-crds.ts';
import { printable } from '../validate/printable.ts';
import type { LocationSettings } from './schema-locations.ts';

export interface SourceFlags extends KubeconfigFlags, LocationSettings {
  readonly crds?: readonly string[];
}

/** Where a command takes schemas from, beside its files and the packs. */
export async function openSources(flags: SourceFlags, files: readonly NamedFile[]): Promise<SchemaSource[]> {
  const isConnected = flags.kubeconfig !== undefined || flags.context !== undefined;
  return [
    await crdSource(flags.crds ?? []),
    ...(isConnected ? [clusterSource(flags)] : []),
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

function clusterSource({ kubeconfig, context }: KubeconfigFlags): SchemaSource {
  return {
    name: 'cluster',
    async load(keys) {
      const { clusterDefinitions } = await import('../cluster/kubeconfig-definitions.ts');
      // Any text can stand in `apiVersion`, and only a well-formed one may become part of a request.
      const apiVersions = keys.map(apiVersionOf).filter((text) => /^([a-z\d][a-z\d.-]*\/)?[a-z][a-z\d-]*$/.test(text));
      return clusterDefinitions({ kubeconfig, context }, apiVersions);
    },
  };
}
