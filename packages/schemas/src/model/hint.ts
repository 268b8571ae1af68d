import type { Edit, Path, Value, ValueMap } from '@formwork/document';
import type { Catalog } from '../catalog/create-catalog.ts';
import type { Severity } from './finding.ts';
import type { RuleId } from './finding-codes.ts';
import type { GroupKind, KindKey } from './kind.ts';

export interface ChoiceOption {
  readonly label: string;
  /** The fields that make up this branch. Picking it adds the first and removes the other branches' fields. */
  readonly fields: readonly string[];
  /** The discriminator's value for this branch. */
  readonly value?: string;
  readonly help?: string;
}

/** Fields of one object that exclude each other. One declaration gives the picker and, with `rule`, the check. */
export interface Choice {
  readonly label: string;
  readonly mode: 'exactly-one' | 'at-most-one';
  readonly options: readonly ChoiceOption[];
  /** A sibling field whose value names the branch. */
  readonly discriminator?: string;
  /** For values that the operator reads as unset though they are written, such as a reference with no name. */
  readonly isUnset?: (field: string, value: Value) => boolean;
  readonly rule?: {
    readonly id: RuleId;
    readonly severity: Severity;
    /** Fields that count as set even when empty. Otherwise `""` and `[]` are unset, and `{}` is set. */
    readonly countEmpty?: readonly string[];
  };
}

/** A kind that a reference may have been meant for, such as ClusterRole for Role. */
export interface OtherKind extends GroupKind {
  /** They make the reference ask for this kind. */
  readonly edits: readonly Edit[];
  /** Objects of the two kinds often share a name, so only one that nothing names can have been meant. */
  readonly ifUnused?: boolean;
}

/** What a name field points at. */
export interface ReferenceTarget extends KindKey {
  /** Absent for a cluster-scoped target, or where the namespace cannot be told from the object. */
  readonly namespace?: string;
  /** The sibling field that can name another namespace. */
  readonly namespaceField?: string;
  readonly otherKinds?: readonly OtherKind[];
  /** Where to create the target when `namespace` cannot be told: the operator's default. */
  readonly usualNamespace?: string;
  /** The sibling field that names a key of the target Secret or ConfigMap. */
  readonly keyField?: string;
  /** A sibling list whose items each have the `keyField`. */
  readonly keyList?: string;
  /** Keys that the target must hold where `keyField` gives none. */
  readonly keys?: readonly string[];
  /** The operator creates the target, so its absence is no finding. */
  readonly written?: boolean;
  /** The object does without the target, or without its key. */
  readonly optional?: boolean;
  /** Every cluster has the target. */
  readonly builtIn?: boolean;
}

export interface ReferenceSite {
  /** The whole resource. */
  readonly object: ValueMap;
  /** The path of the field that holds the name; the field itself may be unset. */
  readonly path: Path;
}

export type ControlHint = 'duration' | 'quantity' | 'multiline' | 'base64' | 'pem' | 'embedded-resource' | 'schema';

/** A `resource` is a manifest or a kustomization's folder. A `keyed-file` may be written as KEY=PATH. */
export type PathHint = 'resource' | 'component' | 'patch' | 'file' | 'keyed-file';

export interface Suggestion {
  readonly value: string;
  readonly note?: string;
  readonly about?: string;
}

export interface SuggestionSite extends ReferenceSite {
  /** The same field, seen from the outermost object. The two differ inside an embedded resource. */
  readonly document: ReferenceSite;
  readonly catalog: Catalog;
}

/** What a pack knows about one field. */
export interface Hint {
  readonly label?: string;
  /** Replaces the schema's description. */
  readonly help?: string;
  /** An example of a value, or a phrase such as "Any host". What an unset field stands for is its `default`. */
  readonly placeholder?: string;
  /** On an object: the fields shown first, in this order, even while unset. On requests or limits: the keys. */
  readonly common?: readonly string[];
  /** On an object: the fields that the server demands, though the schema does not say so. */
  readonly required?: readonly string[];
  /** What the server takes an unset field for, where the schema does not say. */
  readonly default?: Value;
  readonly choices?: readonly Choice[];
  /** On an object that only wraps others: its fields are drawn with no heading. */
  readonly flat?: boolean;
  /** On a list of objects: it is drawn as a table of these fields. */
  readonly columns?: readonly string[];
  /** On a list or map: what one entry is called, as in "Add solver". */
  readonly itemName?: string;
  /** One line for the collapsed field. It must accept any value, and never show a Secret value. */
  readonly summary?: (value: Value) => string;
  /** Offered values. Any other is accepted too. */
  readonly presets?: readonly { readonly label: string; readonly value: Value }[];
  /** Offered values that depend on the rest of the object, such as the volumes that a mount can name. */
  readonly suggest?: (site: SuggestionSite) => readonly Suggestion[];
  /** Written when the user adds the field. */
  readonly initial?: Value;
  /** On a list's item: the flags that one item alone may have on. A new item or a copy gets them off once one has. */
  readonly soleFlags?: readonly string[];
  /** What to use instead. */
  readonly deprecated?: string;
  /** The field, and everything below it, is a Secret value. */
  readonly secret?: boolean;
  /** The cluster writes this field, so the form does not offer to add it. */
  readonly serverOwned?: boolean;
  /** The schema only picks the control, so the form makes no remark on a value that does not fit it. */
  readonly lenient?: boolean;
  readonly control?: ControlHint;
  /** On a string that is a path from the file's own folder: what it leads to. */
  readonly path?: PathHint;
  /** On a string that names another object. On a list or map, it stops the guessing of references below. */
  readonly reference?: (site: ReferenceSite) => ReferenceTarget | undefined;
}

/** Hints by path pattern, as `parsePattern` reads it. Every hint that matches applies, later ones over earlier. */
export type Hints = Readonly<Record<string, Hint>>;
