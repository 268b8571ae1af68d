import type { Schema } from './schema.ts';

/** The core group is the empty string. */
export interface GroupKind {
  readonly group: string;
  readonly kind: string;
}

export interface KindKey extends GroupKind {
  readonly version: string;
}

/** Where a definition can come from, in order of precedence. */
export const KIND_SOURCES = ['workspace', 'flag', 'cluster', 'added', 'folder', 'built-in', 'remote'] as const;
export type KindSource = (typeof KIND_SOURCES)[number];

export interface KindSummary extends KindKey {
  /** Absent, as is `namespaced`, when the kind is known only by a JSON schema that does not tell. */
  readonly plural?: string;
  readonly namespaced?: boolean;
  readonly shortNames?: readonly string[];
  readonly source: KindSource;
  /** The file, context, pack or host that gave it. */
  readonly origin: string;
  /** Set when this version is deprecated. */
  readonly deprecation?: string;
  /** The first sentence of the schema's description. */
  readonly about?: string;
}

/** Plain data, so that it can cross to a worker or be stored. */
export interface KindDefinition extends KindSummary {
  /** The whole object's schema, as the CRD gives it. */
  readonly schema: Schema;
  /** A create then ignores `status`. */
  readonly statusSubresource: boolean;
  /** The fields that the scale subresource reads as replica counts. */
  readonly replicaPaths?: readonly (readonly string[])[];
  /** Set when a `$schema` comment gave it: where that comment leads. */
  readonly comment?: string;
  /** Served by Go code rather than by a CRD, so the schema is not all that the server checks. */
  readonly native?: boolean;
  /** Lives inside another object's field and is never applied alone. */
  readonly functionInput?: boolean;
  /** A tool reads it, and no API server does, so it needs no name. */
  readonly toolFile?: boolean;
}

export function apiVersionOf({ group, version }: KindKey): string {
  return group ? `${group}/${version}` : version;
}

export function kindKeyOf(apiVersion: string, kind: string): KindKey {
  const slash = apiVersion.indexOf('/');
  return { group: slash < 0 ? '' : apiVersion.slice(0, slash), version: apiVersion.slice(slash + 1), kind };
}

/** A string that stands for the group, version and kind in a `Map`. */
export function kindId({ group, version, kind }: KindKey): string {
  return `${group}/${version}/${kind}`;
}

/** As `kindId`, for all versions of a kind. */
export function groupKindId({ group, kind }: GroupKind): string {
  return `${group}/${kind}`;
}

export function sameKind(a: GroupKind, b: GroupKind): boolean {
  return a.kind === b.kind && a.group === b.group;
}

/** A CRD's group must hold a dot. */
export function mayHaveCrd(group: string): boolean {
  return group.includes('.');
}
