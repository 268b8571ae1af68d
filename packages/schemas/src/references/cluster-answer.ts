import type { Finding } from '../model/finding.ts';

/**
 * A finding about an object that is not in the files, once a cluster was asked for the names of its kind.
 * Without an answer (`names` is undefined) it stands as it is.
 */
export function withClusterAnswer<F extends Finding>(finding: F, names: ReadonlySet<string> | undefined): F[] {
  const { absent } = finding;
  if (!absent || !names) return [finding];
  if (names.has(absent.name)) return [];
  if (finding.code !== 'missing-target') return [finding];
  return [
    { ...finding, message: finding.message.replace(/, so it must exist in the cluster\.$/, ', nor in the cluster.') },
  ];
}
