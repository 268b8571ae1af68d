import { mayHaveCrd, type Schema } from '@formwork/schemas';
import { refuseInexact } from '../layout.ts';
import {
  type Collection,
  type Entry,
  type ExportedObject,
  type Expression,
  entryOf,
  isCollection,
  type Program,
  type SecretVariable,
  without,
} from '../program/model.ts';
import { camelCase } from '../program/names.ts';
import type { Limits } from '../program/read-program.ts';
import type { Knowledge } from '../writer.ts';

/** A type as every SDK names it: the Go type `CoreV1.Probe` is `Probe` in the module `core/v1`. */
export interface SdkType {
  readonly group: string;
  readonly version: string;
  readonly name: string;
}

export interface PulumiResource extends ExportedObject {
  /** The typed class, the generic one for custom resources, or a `ConfigGroup`, which takes any object. */
  readonly sdkClass: SdkType | 'custom' | 'group';
  /** What the class is given. */
  readonly args: Collection;
  /** Its name in Pulumi's state, which need differ only from the others of its class. */
  readonly stateName: string;
}

/** A map with this key is one of Pulumi's own values, such as a secret or an asset. */
const SIGNATURE_KEY = '4dabf18193072939515e22adb298388d';

export const PULUMI_LIMITS = {
  refuseValue: refuseInexact('Pulumi'),
  refuseKey: (key: string) => (key === SIGNATURE_KEY ? 'has a name that Pulumi keeps for itself.' : undefined),
} satisfies Limits;

export function howToSet({ name, about }: SecretVariable): string {
  return `${about}. Set it with: pulumi config set --secret ${camelCase(name)}`;
}

/** The SDKs rename the keywords of a CRD's schema, and have no class for the reviews, which are never stored. */
const UNTYPED_GROUP = /^(Apiextensions|Authentication|Authorization)$/;

export function sdkTypeOf(schema: Schema | undefined): SdkType | undefined {
  const [, group, version, name] = /^([A-Z][a-z]+)(V\d+)\.(\w+)$/.exec(schema?.['x-formwork-type'] ?? '') ?? [];
  if (!group || !version || !name || UNTYPED_GROUP.test(group) || !schema?.properties) return undefined;
  return { group: group.toLowerCase(), version: version.toLowerCase(), name };
}

/** Where the TypeScript and Python SDKs keep a class, below their root. */
export function classPathOf(sdkClass: PulumiResource['sdkClass']): string {
  return typeof sdkClass === 'object'
    ? `${sdkClass.group}.${sdkClass.version}.${sdkClass.name}`
    : { custom: 'apiextensions.CustomResource', group: 'yaml.v2.ConfigGroup' }[sdkClass];
}

/** Picks each object's class. `takesCustom` says whether the language's generic class can hold an object. */
export async function pickClasses(
  { objects }: Program,
  { definitionOf }: Knowledge,
  takesCustom: (body: Collection) => boolean = () => true,
): Promise<PulumiResource[]> {
  const metadataSchema = (await definitionOf({ group: '', version: 'v1', kind: 'ConfigMap' }))?.schema.properties
    ?.metadata;
  const taken = new Set<string>();
  const resources: PulumiResource[] = [];
  for (const object of objects) {
    const { identity, body } = object;
    const schema = (await definitionOf(identity))?.schema;
    const typed = schema && fitObject(body, schema);
    const metadata = entryOf(body, 'metadata');
    const fitted = metadata && metadataSchema && fit(metadata.value, metadataSchema);
    let choice: Pick<PulumiResource, 'sdkClass' | 'args'> = { sdkClass: 'group', args: body };
    if (typed) choice = typed;
    else if (fitted && mayHaveCrd(identity.group) && takesCustom(body)) {
      const entries = body.entries.map((entry) => (entry === metadata ? { ...entry, value: fitted } : entry));
      choice = { sdkClass: 'custom', args: { ...body, entries } };
    }
    const scope = choice.sdkClass === 'group' ? '' : identity.kind;
    const isFree = identity.name && !taken.has(`${scope}/${identity.name}`);
    const stateName = isFree ? identity.name : camelCase(object.name);
    taken.add(`${scope}/${stateName}`);
    resources.push({ ...object, ...choice, stateName });
  }
  return resources;
}

/** A class takes no `status`. An empty one, as `kubectl create --dry-run` writes it, says nothing. */
function fitObject(body: Collection, schema: Schema): Pick<PulumiResource, 'sdkClass' | 'args'> | undefined {
  const isEmpty = (value: Expression): boolean =>
    isCollection(value) ? value.entries.every((entry) => isEmpty(entry.value)) : isNull(value);
  const status = entryOf(body, 'status');
  const sdkClass = sdkTypeOf(schema);
  const args = fit(without(body, 'apiVersion', 'kind', 'status'), schema);
  return sdkClass && isCollection(args) && (!status || isEmpty(status.value)) ? { sdkClass, args } : undefined;
}

function isNull(expression: Expression): boolean {
  return expression.type === 'scalar' && expression.value === null;
}

/** The value with its types, if the SDK's type takes it. A null field is left out, as the server reads it as unset. */
function fit(expression: Expression, schema: Schema): Expression | undefined {
  if (!isCollection(expression)) return fitScalar(expression, schema);
  const isStruct = schema.properties !== undefined;
  const itemSchema = expression.type === 'list' ? schema.items : schema.additionalProperties;
  if (isStruct ? expression.type === 'list' || !sdkTypeOf(schema) : typeof itemSchema !== 'object') return undefined;
  const fields = new Map(Object.entries(schema.properties ?? {}));
  const entries: Entry[] = [];
  for (const entry of expression.entries) {
    const inner = isStruct ? fields.get(entry.key) : itemSchema;
    if (isStruct && inner && isNull(entry.value)) continue;
    const value = typeof inner === 'object' && fit(entry.value, inner);
    if (!value) return undefined;
    entries.push({ ...entry, value });
  }
  const complete = requiredBySdk(schema).every((field) => entries.some(({ key }) => key === field));
  return complete ? { ...expression, entries, schema } : undefined;
}

/** Fields that the SDK's types demand although the server's schema does not. */
const ALSO_REQUIRED: Readonly<Record<string, readonly string[]>> = {
  ControllerRevision: ['data'],
  LimitedPriorityLevelConfiguration: ['limitResponse'],
  NetworkPolicySpec: ['podSelector'],
  ProjectedVolumeSource: ['sources'],
  ValidatingAdmissionPolicyBindingSpec: ['policyName', 'validationActions'],
};

function requiredBySdk(schema: Schema): string[] {
  const { group, name = '' } = sdkTypeOf(schema) ?? {};
  // Most kinds outside the core group demand their spec.
  const needsSpec = group !== 'core' && schema.properties?.kind && schema.properties.spec;
  return [...(schema.required ?? []), ...(ALSO_REQUIRED[name] ?? []), ...(needsSpec ? ['spec'] : [])];
}

function fitScalar(expression: Exclude<Expression, Collection>, schema: Schema): Expression | undefined {
  const value = expression.type === 'secret' ? '' : expression.value;
  const takesBoth = schema['x-kubernetes-int-or-string'];
  // The SDKs hold a quantity as a string, which is also how the server stores it.
  if (schema.format === 'quantity' && typeof value === 'number') return { type: 'scalar', value: String(value) };
  if (typeof value === 'string') return takesBoth || schema.type === 'string' ? expression : undefined;
  if (Number.isSafeInteger(value)) return takesBoth || schema.type === 'integer' ? expression : undefined;
  return typeof value === 'boolean' && schema.type === 'boolean' ? expression : undefined;
}
