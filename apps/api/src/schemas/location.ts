import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import { hostOf, type KindKey } from '@formwork/schemas';

/** A folder or a web address that holds a JSON schema for each kind. */
export interface SchemaLocation {
  /** Absent for a folder. */
  readonly host?: string;
  /** Where its groups' folders are. Absent for a template of another layout, which cannot be listed. */
  readonly root?: string;
  addressOf(key: KindKey): string;
}

export const ECOSYSTEM = 'https://schemas.fluxoperator.dev/catalog';
export const CRDS_CATALOG = 'https://raw.githubusercontent.com/datreeio/CRDs-catalog/main';

const NAMED = new Map([
  ['ecosystem', ECOSYSTEM],
  ['crds-catalog', CRDS_CATALOG],
]);
const VARIABLE = /\{\{\s*\.?(.*?)\s*\}\}/g;
const CATALOG_LAYOUT = '/{{.Group}}/{{.Kind}}_{{.Version}}.json';

/** A kind's file in the catalog layout, from the catalog's root. */
export function catalogPath(key: KindKey): string {
  return fill(CATALOG_LAYOUT, key).slice(1);
}

/** Any text can stand in `apiVersion` and `kind`, and only these may become part of a path. */
export function isWellFormed({ group, version, kind }: KindKey): boolean {
  const isName = (name: string): boolean => /^[a-z][a-z\d-]{0,62}$/.test(name);
  return /^([a-z\d][a-z\d.-]{0,252})?$/.test(group) && isName(version) && isName(kind.toLowerCase());
}

/** Whether a location is a URL or a catalog's name, rather than a path. */
export function isOnNetwork(location: string): boolean {
  return location === 'default' || NAMED.has(location) || location.includes('://');
}

/** Reads a value of `--schema-location`, or throws. kubeconform's `default` gives none, as those kinds are built in. */
export function parseLocation(given: string, kubernetesVersion?: string): SchemaLocation | undefined {
  if (given === 'default') return undefined;
  const text = NAMED.get(given) ?? given;
  const isTemplate = text.includes('{{');
  const template = isTemplate ? text : text.replace(/\/*(?=\?|$)/, CATALOG_LAYOUT);
  const addressOf = (key: KindKey): string => fill(template, key, kubernetesVersion);

  const sample = { group: 'example.com', version: 'v1', kind: 'Example' };
  const address = addressOf(sample);
  const host = hostOf(address);
  const shown = hostOf(text) ? shownUrl(text) : text;
  const refuse = (reason: string): Error => new Error(`The schema location ${shown} ${reason}`);
  if (!isTemplate && text.endsWith('.json')) throw refuse('is one file. Give its folder, or a template.');
  if (/^[a-z]+:\/\//i.test(text) && !host) throw refuse('is not an http:// or https:// address.');
  if (host && /^\w+:\/\/[^/]*\{\{/.test(text)) throw refuse('has a variable in its host.');
  const folder = isTemplate ? dirname(`${text.slice(0, text.indexOf('{{'))}_`) : text;
  if (!host && !statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw refuse(`is not a folder, a URL, ${[...NAMED.keys()].join(' or ')}.`);
  }
  const tail = `/${catalogPath(sample)}`;
  return { host, root: address.endsWith(tail) ? address.slice(0, -tail.length) : undefined, addressOf };
}

/** The variables of kubeconform's templates and of flux-schema's. */
function fill(template: string, { group, version, kind }: KindKey, kubernetesVersion?: string): string {
  const [prefix = ''] = group.split('.');
  const values = new Map([
    ['Group', group || 'core'],
    ['GroupPrefix', prefix || 'core'],
    ['Kind', kind.toLowerCase()],
    ['ResourceKind', kind.toLowerCase()],
    ['Version', version],
    ['ResourceAPIVersion', version],
    ['KindSuffix', group ? `-${prefix}-${version}` : `-${version}`],
    ['StrictSuffix', '-strict'],
    ['NormalizedKubernetesVersion', kubernetesVersion ? `v${kubernetesVersion}.0` : 'master'],
  ]);
  return template.replace(VARIABLE, (variable, name: string) => {
    const value = values.get(name);
    if (value !== undefined) return value;
    throw new Error(`A schema location cannot use ${variable}. It may use .${[...values.keys()].join(', .')}.`);
  });
}

/** Without the password or token that a URL may hold. */
export function shownUrl(address: string): string {
  const { origin, pathname } = new URL(address);
  return origin + pathname;
}
