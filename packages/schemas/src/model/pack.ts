import type { Path, ValueMap } from '@formwork/document';
import type { Catalog } from '../catalog/create-catalog.ts';
import type { Finding, QuickFix, Severity } from './finding.ts';
import type { RuleId } from './finding-codes.ts';
import type { Hints } from './hint.ts';
import type { GroupKind, KindDefinition, KindKey, KindSummary } from './kind.ts';
import type { Answers, Question } from './question.ts';
import type { Resource, ResourceIndex } from './resource.ts';
import type { Schema } from './schema.ts';
import type { ServerChecks } from './server-checks.ts';

/** An object that an operator makes of another. See `Resource.generated`. */
export interface GeneratedObject {
  readonly path: Path;
  readonly object: ValueMap;
  readonly keys?: readonly string[];
}

/** The part of a guide that only a form needs, so it has no hints on references, Secret values or rules. */
export interface FormGuide {
  readonly hints: Hints;
  /** A new object, less its apiVersion, kind and name. What it makes of the name follows a renaming. */
  start?(name: string, version: string): ValueMap;
  /** The map or list of that start which is only a guess. An object that is made for a reference leaves it to fill in. */
  readonly guessed?: { readonly path: Path; readonly request: string };
}

/** What a pack knows about one kind, in any version and from any source. The guides of one kind are merged. */
export interface KindGuide extends GroupKind {
  readonly hints: Hints;
  readonly loadForm?: () => Promise<FormGuide>;
  /** For a kind that defines other kinds: the CRDs that an object of it stands for. */
  readonly defines?: (object: ValueMap) => readonly ValueMap[];
  /** What an operator makes of an object, beyond the targets that its hints mark as `written`. */
  readonly generates?: (object: ValueMap) => readonly GeneratedObject[];
  /** For a kind whose objects switch defined kinds on. A bundle writes them before it waits for those kinds. */
  readonly activatesKinds?: true;
  /** For a function input: the id under which its schema's findings are reported, with source `operator`. */
  readonly decodeRule?: RuleId;
  /** For a kind that holds keys that others name, such as a Secret. */
  readonly keys?: {
    readonly of: (object: ValueMap) => readonly string[];
    /** The map that a new key goes into. */
    readonly field: string;
  };
}

/** Kinds whose schemas are too large to load before a document needs them. */
export interface LazyKinds {
  list(): Promise<readonly KindSummary[]>;
  /** The same question gives the same object. Only a form needs help text. */
  load(key: KindKey, options: { readonly helpText: boolean }): Promise<KindDefinition | undefined>;
  /** The CRDs of those that have one. */
  crds?(): Promise<readonly ValueMap[]>;
}

/** The light part of a pack, which the form needs before it can paint. */
export interface Pack {
  readonly name: string;
  readonly title: string;
  /** Ordinary CRDs, which `--sandbox` installs. */
  readonly crds: readonly ValueMap[];
  /** Kinds that no installed CRD serves: native ones and function inputs. */
  readonly definitions?: readonly KindDefinition[];
  readonly lazyKinds?: LazyKinds;
  readonly loadServerChecks?: () => Promise<ServerChecks>;
  readonly guides: readonly KindGuide[];
}

export async function allCrdsOf({ crds, lazyKinds }: Pack): Promise<ValueMap[]> {
  return [...crds, ...((await lazyKinds?.crds?.()) ?? [])];
}

export interface RuleContext {
  readonly resource: Resource;
  /** The schema in force, which may come from another release of the operator than the built-in one. */
  readonly schema: Schema;
  /** The schemas of the kinds that the files hold or name. */
  readonly catalog: Catalog;
  /** True when the object is a field of another, such as a pipeline step's input. */
  readonly embedded: boolean;
  /** The cluster's copy of the object, where it is known. */
  readonly live?: ValueMap;
  report(path: Path, message: string, quickFix?: QuickFix, lineInValue?: number): void;
}

interface RuleInfo {
  readonly id: RuleId;
  readonly severity: Severity;
  readonly kinds: readonly GroupKind[];
  /** One sentence for the list of rules in the docs. */
  readonly summary: string;
}

/** Gives `operator` findings from one object, which may hold values of any shape. */
export interface ObjectRule extends RuleInfo {
  /** A rule that must first load code gives a promise. */
  check(context: RuleContext): void | Promise<void>;
  /** For a kind that completes the objects which it embeds: tells which findings on those do not count. */
  excuses?(resource: Resource, catalog: Catalog): (finding: Finding) => boolean;
}

/** Gives `reference` findings from an object and those beside it. */
export interface WorkspaceRule extends RuleInfo {
  checkAcross(context: RuleContext, workspace: ResourceIndex): void;
}

export type Rule = ObjectRule | WorkspaceRule;

export interface Template {
  readonly id: string;
  readonly pack: string;
  readonly title: string;
  readonly about: string;
  readonly fileName: string;
  /** Commented YAML. A line whose value the user must replace ends in a comment that starts with `PLACEHOLDER_MARK`. */
  readonly yaml: string;
  /** For a template that asks for its values first. Its `yaml` is then what the questions' examples give. */
  readonly asks?: {
    readonly questions: readonly Question[];
    write(answers: Answers): { readonly fileName: string; readonly yaml: string };
  };
}

export const PLACEHOLDER_MARK = '# FILL IN';
