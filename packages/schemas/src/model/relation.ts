import type { Edit, Path } from '@formwork/document';
import type { GroupKind } from './kind.ts';
import type { Resource, ResourceIndex } from './resource.ts';

/** The objects that a field picks by their labels. */
export interface Selection {
  readonly path: Path;
  readonly selected: readonly Resource[];
}

/** One way to make an object refer to another: edits of the first. */
export interface Connection {
  readonly title: string;
  readonly edits: readonly Edit[];
}

/** How objects of some kinds meet others, beyond the names that hints describe. They may hold values of any shape. */
export interface Relations {
  readonly kinds: readonly GroupKind[];
  readonly selects?: (resource: Resource, workspace: ResourceIndex) => Selection | undefined;
  /** The host names whose traffic the object takes. */
  readonly hosts?: (resource: Resource) => readonly { readonly path: Path; readonly value: string }[];
  /** Kinds that the object names, though traffic comes from them, as a route names its Gateway. */
  readonly fedBy?: readonly GroupKind[];
  /** Every way to make `from` refer to `to`. It replaces the search of the schema for a fitting field. */
  readonly connect?: (from: Resource, to: Resource, workspace: ResourceIndex) => readonly Connection[];
}
