import { isMap, type Path, stringAt, type Value, type ValueMap } from '@formwork/document';
import { type GroupKind, type KindKey, kindKeyOf } from './kind.ts';

export interface ResourceIdentity extends KindKey {
  readonly name: string | undefined;
  readonly namespace: string | undefined;
}

/** A Kubernetes object of the workspace. */
export interface Resource extends ResourceIdentity {
  /** Opaque, and unique within the workspace. */
  readonly id: string;
  readonly object: ValueMap;
  /** Set on an object that is in no file, because an operator makes it of another. */
  readonly generated?: {
    readonly by: Resource;
    /** The field of that object which asks for this one. */
    readonly path: Path;
    /** For a kind that holds keys: all of them, where they can be told. */
    readonly keys?: readonly string[];
  };
}

/** The objects of a workspace, indexed so that a look-up does not scan them. */
export interface ResourceIndex {
  readonly all: readonly Resource[];
  ofKind(kind: GroupKind): readonly Resource[];
  /** An absent namespace, on either side, matches any: it is settled only when the object is applied. */
  find(kind: GroupKind, name: string, namespace?: string): Resource | undefined;
}

const identities = new WeakMap<ValueMap, ResourceIdentity>();

/** Undefined unless the value has a string `apiVersion` and `kind`. */
export function identify(value: Value | undefined): ResourceIdentity | undefined {
  if (!isMap(value)) return undefined;
  // A repository asks this of every document at each keystroke.
  const known = identities.get(value);
  if (known) return known;
  const identity = readIdentity(value);
  if (identity) identities.set(value, identity);
  return identity;
}

function readIdentity(value: ValueMap): ResourceIdentity | undefined {
  const apiVersion = stringAt(value, ['apiVersion']);
  const kind = stringAt(value, ['kind']);
  if (!apiVersion || !kind) return undefined;
  const { group, version } = kindKeyOf(apiVersion, kind);
  return {
    group,
    version,
    kind,
    name: stringAt(value, ['metadata', 'name']) || undefined,
    namespace: stringAt(value, ['metadata', 'namespace']) || undefined,
  };
}

/** The id that the validator gives the object of a document. */
export function resourceIdAt(fileName: string, index: number): string {
  return `${fileName}#${index}`;
}
