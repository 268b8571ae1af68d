import type { Path } from '@formwork/document';
import type { checkCelRules } from '../cel/index.ts';
import { INT_OR_STRING } from '../model/extensions.ts';
import type { Finding } from '../model/finding.ts';
import { childSchema, type Schema } from '../model/schema.ts';
import { aside, type Check, moveUnder, refuse } from '../validation/server/check.ts';
import { checkEmbedded } from '../validation/server/check-embedded.ts';
import { checkValue, type Sightings } from '../validation/server/check-value.ts';
import { decode } from '../validation/server/decode.ts';
import type { Site } from './sites.ts';

function schemaAt(root: Schema, path: Path): Schema | undefined {
  return path.reduce<Schema | undefined>(
    (at, step) => (typeof step === 'number' ? at?.items : childSchema(at, step)),
    root,
  );
}

/** The server judges a default as it is written, without filling in the defaults below it. */
export function checkDefault(site: Site, runRules: typeof checkCelRules | undefined, check: Check): void {
  const value = site.schema.default;
  // The server does not look at defaults in a map's values, and reads those in metadata by rules of its own.
  if (value === undefined || site.inMap || site.inMetadataOf) return;
  const holder = { default: value };
  const schema: Schema = { type: 'object', properties: { default: site.schema } };
  const trial = aside(check);
  const seen: Sightings = { embedded: [], hasCelRules: false };
  decode(value, site.schema, { path: ['default'], resource: site.isResource }, trial);
  checkValue(holder, schema, [], trial, seen);
  for (const inner of seen.embedded) checkEmbedded(inner.object, inner.path, trial);

  // Nor does it check a default's list keys, or the type of an integer or string.
  const counts = ({ severity, code, path }: Finding): boolean =>
    severity === 'error' && code !== 'duplicate-item' && !(code === 'type' && schemaAt(schema, path)?.[INT_OR_STRING]);
  let findings = trial.findings.filter(counts);
  for (const old of [undefined, holder]) {
    if (findings.length === 0 && seen.hasCelRules) findings = runRules?.(schema, holder, old).filter(counts) ?? [];
  }
  for (const finding of findings) {
    const { path, message, quickFix } = moveUnder(site.path, finding);
    refuse(check, 'invalid-default', path, `The default does not fit its field: ${message}`, quickFix);
  }
}
