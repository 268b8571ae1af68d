import { isMap, type Value, type ValueMap } from '@formwork/document';
import type { Finding } from '@formwork/schemas';
import { type Checks, type Entry, entryOf } from '@formwork/schemas/validation';
import { checkReleaseValues } from '../helm/check-values.ts';
import { isEncrypted } from '../sops.ts';
import type { Inventory } from '../targets/inventory.ts';
import type { Target, Variables } from '../targets/target.ts';
import { excuseVariables, suspectTexts, takesVariables, withVariables } from './variables.ts';

export interface Context {
  readonly checks: Checks;
  readonly inventory: Inventory;
  /** Those of `.formwork.yaml`. */
  readonly variables: Variables;
}

/** A CRD or XRD inside the target wins over another target's. What a chart renders goes by the target's name. */
export function contextOf({ type, name, files }: Target, context: Context): Context {
  return { ...context, checks: context.checks.within(type === 'chart' ? [name, ...files] : files) };
}

export interface Judged {
  /** The object with the variables filled in that it needs, and without SOPS's own block. */
  readonly entry: Entry;
  readonly findings: readonly Finding[];
}

/**
 * What can be said of one object alone. `fromFlux` is set for an object in which Flux replaces variables,
 * and `madeFrom` for one that was built.
 */
export async function judgeObject(
  written: Entry,
  { checks, inventory, variables }: Context,
  fromFlux?: Variables,
  madeFrom?: () => Entry | undefined,
): Promise<Judged> {
  const check = async (entry: Entry): Promise<Finding[]> => [
    ...(await checks.alone(entry, madeFrom)),
    ...(await checkReleaseValues(entry, inventory)),
  ];
  const plain = isEncrypted(written.value) ? withValue(written, withoutSops(written.value)) : written;
  const first = await check(plain);
  const everywhere = fromFlux !== undefined && takesVariables(plain.value);
  const needsValues = plain.value !== undefined && (everywhere || first.length > 0);
  const entry = needsValues
    ? withValue(plain, withVariables(plain.value, { ...variables, ...fromFlux }, first, everywhere))
    : plain;
  return { entry, findings: excuse(entry === plain ? first : await check(entry), entry.value) };
}

/** Sets aside the findings on values that are not yet what the cluster will get. */
export function excuse(findings: readonly Finding[], object: Value | undefined): Finding[] {
  const isHidden = (finding: Finding): boolean => suspectTexts(finding, object).some((text) => HIDDEN_VALUE.test(text));
  return excuseVariables(
    findings.filter((finding) => !isHidden(finding)),
    object,
  );
}

/** Encrypted by SOPS, or to be fetched by Argo CD's Vault plugin. */
const HIDDEN_VALUE = /^ENC\[\w+,|<path:[^<>]+#[^<>]+>/;

function withValue(entry: Entry, value: Value): Entry {
  return value === entry.value ? entry : entryOf({ name: entry.fileName, parsed: entry.file }, entry.index, value);
}

const plainValues = new WeakMap<ValueMap, ValueMap>();

function withoutSops(value: Value | undefined): Value {
  if (!isMap(value)) return null;
  const { sops: _, ...rest } = value;
  const plain = plainValues.get(value) ?? rest;
  plainValues.set(value, plain);
  return plain;
}
