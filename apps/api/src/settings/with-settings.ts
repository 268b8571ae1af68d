import { resolve } from 'node:path';
import { isOnNetwork } from '../schemas/location.ts';
import type { LoadedSettings } from './load-settings.ts';

interface SettingFlags {
  readonly crds?: readonly string[];
  readonly kubernetesVersion?: string;
}

/** The flags, with the settings behind them. A URL in the settings stays apart, as it is not the user's word to fetch. */
export function withSettings<Flags extends SettingFlags>(
  flags: Flags,
  { settings, folder }: LoadedSettings,
): Flags & SettingFlags & { readonly configuredLocations?: readonly string[] } {
  return {
    ...flags,
    crds: [...(flags.crds ?? []), ...(settings.crds ?? []).map((path) => resolve(folder, path))],
    kubernetesVersion: flags.kubernetesVersion ?? settings.kubernetesVersion,
    configuredLocations: settings.schemaLocations?.map((location) =>
      isOnNetwork(location) ? location : resolve(folder, location),
    ),
  };
}
