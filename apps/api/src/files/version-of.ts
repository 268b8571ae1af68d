import { createHash } from 'node:crypto';

/** By content, since a checkout or a `touch` changes times and nothing else. */
export function versionOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('base64url');
}
