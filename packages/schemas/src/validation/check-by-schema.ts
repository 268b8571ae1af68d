import { sourceAt } from '@formwork/document';
import type { Finding } from '../model/finding.ts';
import type { Schema } from '../model/schema.ts';
import type { Entry } from './entry.ts';
import type { Check } from './server/check.ts';
import { checkValue } from './server/check-value.ts';
import { decode } from './server/decode.ts';

/** For a tool's own file, which has a schema but never meets an API server. */
export function checkBySchema({ file, index, value }: Entry, schema: Schema): Finding[] {
  const source = {
    written: (path) => sourceAt(file, index, path),
    hideSecrets: (message) => message,
    isSecret: () => false,
  } satisfies Check['source'];
  const check: Check = { source, native: false, findings: [] };
  checkValue(decode(value ?? {}, schema, { path: [] }, check), schema, [], check, { embedded: [], hasCelRules: false });
  return check.findings.filter(({ code }) => code !== 'pruned-null');
}
