import type { Value } from '@formwork/document';
import type { ResourceIdentity, Schema } from '@formwork/schemas';

/** Lower-case words that each language joins in its own way. There are two or more, so a name is never a keyword. */
export type Name = readonly string[];

export type Scalar = Exclude<Value, object>;

export interface SecretVariable {
  readonly name: Name;
  /** Which field it fills, in words. */
  readonly about: string;
}

export type Expression =
  | { readonly type: 'scalar'; readonly value: Scalar }
  | { readonly type: 'secret'; readonly variable: SecretVariable }
  | Collection;

export interface Collection {
  readonly type: 'map' | 'list';
  readonly entries: readonly Entry[];
  /** Set where a typed class of the Pulumi SDK takes the value. */
  readonly schema?: Schema;
}

export interface Entry {
  /** A list item's is its index. */
  readonly key: string;
  readonly value: Expression;
  readonly commentsAbove: readonly string[];
  readonly trailingComment?: string;
  /** The exported object that this string names. */
  readonly names?: Name;
}

export interface ExportedObject {
  readonly name: Name;
  readonly identity: ResourceIdentity;
  readonly body: Collection;
  readonly comments: readonly string[];
  /** These stand earlier in the program. */
  readonly dependsOn: readonly Name[];
  readonly hasDependents: boolean;
}

/** The objects to export, in no language yet. */
export interface Program {
  readonly objects: readonly ExportedObject[];
  readonly secrets: readonly SecretVariable[];
  /** What a reader must know of the code as a whole. A writer adds its own before it writes them at the top. */
  readonly notes: Set<string>;
}

export function entryOf({ entries }: Collection, key: string): Entry | undefined {
  return entries.find((entry) => entry.key === key);
}

export function isCollection(expression: Expression | undefined): expression is Collection {
  return expression?.type === 'map' || expression?.type === 'list';
}

export function textOf(expression: Expression): string | undefined {
  return expression.type === 'scalar' && typeof expression.value === 'string' ? expression.value : undefined;
}

export function without(collection: Collection, ...keys: readonly string[]): Collection {
  return { ...collection, entries: collection.entries.filter(({ key }) => !keys.includes(key)) };
}

/** Such as `Service "web"`. */
export function describeObject({ kind, name }: ResourceIdentity): string {
  return name ? `${kind} ${JSON.stringify(name)}` : kind;
}
