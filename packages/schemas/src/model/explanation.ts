import type { Path, Value, ValueMap } from '@formwork/document';
import type { Catalog } from '../catalog/create-catalog.ts';
import type { GroupKind, KindDefinition } from './kind.ts';
import type { Resource, ResourceIndex } from './resource.ts';

export type Tone = 'good' | 'bad' | 'warning' | 'muted';

/** A field of the explained object or, with `resourceId`, of another in the workspace. */
export interface FieldLink {
  readonly path: Path;
  readonly resourceId?: string;
}

export interface Phrase {
  readonly text: string;
  readonly link?: FieldLink;
  readonly tone?: Tone;
  /** Drawn in a fixed-width face. */
  readonly code?: boolean;
}

export interface TableBlock {
  readonly type: 'table';
  readonly columns: readonly string[];
  readonly rows: readonly (readonly Phrase[])[];
}

/** `at`, `from` and `to` are milliseconds on one axis. Labels carry the wording of each time. */
export interface TimelineBlock {
  readonly type: 'timeline';
  readonly marks: readonly (Phrase & { readonly at: number; readonly detail?: string })[];
  readonly spans: readonly (Phrase & { readonly from: number; readonly to: number })[];
}

export interface FlowNode extends Phrase {
  readonly id: string;
  readonly details?: readonly Phrase[];
}

interface FlowEdge {
  readonly from: string;
  readonly to: string;
  readonly label?: string;
  /** The field that makes this arrow. Without one it leads where the node at its head does. */
  readonly link?: FieldLink;
}

export interface FlowBlock {
  readonly type: 'flow';
  readonly nodes: readonly FlowNode[];
  readonly edges: readonly FlowEdge[];
}

export interface SentencesBlock {
  readonly type: 'sentences';
  readonly sentences: readonly Phrase[];
}

/** Something to try out. What the user enters comes back in `ExplainContext.inputs`; it is never saved. */
export interface InputBlock {
  readonly type: 'input';
  readonly id: string;
  readonly label: string;
  /** `words` comes back as a list of strings, `line` and `yaml` as the text. */
  readonly format: 'words' | 'line' | 'yaml';
  /** Holds until the user changes it. */
  readonly initial?: string;
  readonly placeholder?: string;
  /** For `yaml` that holds one object of this kind: it is entered in the kind's form. */
  readonly form?: KindDefinition;
}

/** One of several things to try. The value that the user picks comes back in `ExplainContext.inputs`. */
interface ChoiceBlock {
  readonly type: 'choice';
  readonly id: string;
  readonly label: string;
  readonly options: readonly { readonly value: string; readonly label: string }[];
  readonly chosen: string;
}

/** What the validator says of an object that is in no file. */
export interface VerdictBlock {
  readonly type: 'verdict';
  readonly object: ValueMap;
  /** Where a finding leads, by the JSON Pointer of its field or else of the nearest parent. */
  readonly links?: Readonly<Record<string, FieldLink>>;
}

/** The form of a kind that the explained object defines. */
export interface FormBlock {
  readonly type: 'form';
  readonly definitions: readonly KindDefinition[];
}

export type Block =
  TableBlock | TimelineBlock | FlowBlock | SentencesBlock | InputBlock | ChoiceBlock | VerdictBlock | FormBlock;

export interface Explanation {
  /** Unique among one object's explanations, and stable while it is edited. */
  readonly id: string;
  readonly title: string;
  readonly blocks: readonly Block[];
}

export interface ExplainContext {
  readonly resource: Resource;
  readonly workspace: ResourceIndex;
  /** The schemas at hand. */
  readonly catalog?: Catalog;
  readonly inputs: Readonly<Record<string, Value>>;
  /** Milliseconds since 1970. */
  readonly now: number;
  /** The cluster's Nodes (name, labels and taints), where they could be read. */
  readonly nodes?: readonly ValueMap[];
  /** Why a connected cluster gave no Nodes. */
  readonly nodesFailure?: string;
}

/** A pure function of its context, which may hold values of any shape. */
export interface Explainer {
  /** Absent for one that applies to any kind. */
  readonly kinds?: readonly GroupKind[];
  explain(context: ExplainContext): readonly Explanation[];
}
