import { isMap, stringAt, type Value, type ValueMap } from '@formwork/document';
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
}

/** The objects of a workspace, indexed so that a look-up does not scan them. */
export interface ResourceIndex {
  readonly all: readonly Resource[];
  ofKind(kind: GroupKind): readonly Resource[];
  /** An absent namespace, on either side, matches any: it is settled only when the object is applied. */
  find(kind: GroupKind, name: string, namespace?: string): Resource | undefined;
}

/** Undefined unless the value has a string `apiVersion` and `kind`. */
export function identify(value: Value | undefined): ResourceIdentity | undefined {
  const apiVersion = stringAt(value, ['apiVersion']);
  const kind = stringAt(value, ['kind']);
  if (!isMap(value) || !apiVersion || !kind) return undefined;
  return {
    ...kindKeyOf(apiVersion, kind),
    name: stringAt(value, ['metadata', 'name']) || undefined,
    namespace: stringAt(value, ['metadata', 'namespace']) || undefined,
  };
}
