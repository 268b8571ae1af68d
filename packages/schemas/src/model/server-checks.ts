import type { ValueMap } from '@formwork/document';
import type { Finding } from './finding.ts';
import type { KindKey } from './kind.ts';
import type { Resource } from './resource.ts';
import type { Schema } from './schema.ts';

/** A check that must first load code gives a promise. */
export type ObjectCheck = (object: ValueMap) => Finding[] | Promise<Finding[]>;

/**
 * What the API server decides in its own code, which no schema shows. Paths start at the object. A finding has the code
 * `required` whenever a further field could cure it.
 */
export interface ServerChecks {
  /** The minor release of Kubernetes that the checks and the built-in schemas are from. */
  readonly release: number;
  /** Whether a minor release serves the object's API version. */
  checkVersion(resource: Resource, release: number, hasSchema: boolean): Finding | undefined;
  /** The checks of one of the server's own kinds. They take an object of any shape. */
  nativeCheckFor(key: KindKey): ObjectCheck | undefined;
  needsName(key: KindKey): boolean;
  /** What the server would refuse in the pods that an operator makes from a custom resource. */
  checkPodSettings(object: ValueMap, schema: Schema): Finding[];
}
