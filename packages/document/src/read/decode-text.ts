import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** Reads UTF-8, or UTF-16 with a byte order mark, as kubectl does. `parseFile` names any other encoding. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, 'utf-8');
}
