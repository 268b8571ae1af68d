import type { Finding } from '../model/finding.ts';

export const MUST_EXIST = ', so it must exist in the cluster.';

/** A finding about an object that is in no file, once a cluster has said whether it has that object. */
export function withClusterAnswer<F extends Finding>(finding: F, isInCluster: boolean): F[] {
  return isInCluster ? [] : [{ ...finding, message: finding.message.replace(MUST_EXIST, ', nor in the cluster.') }];
}
