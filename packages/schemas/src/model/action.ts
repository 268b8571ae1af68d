import type { Edit, ValueMap } from '@formwork/document';
import type { GroupKind } from './kind.ts';
import type { Answers, Question } from './question.ts';
import type { Resource, ResourceIndex } from './resource.ts';

export interface ActionContext {
  readonly resource: Resource;
  /** The objects that are deployed with it. */
  readonly workspace: ResourceIndex;
  /** Those of every target, since an issuer or a Gateway often comes with another. */
  readonly everything: ResourceIndex;
}

export interface ActionResult {
  /** New objects, which go after the one that was acted on. */
  readonly adds?: readonly ValueMap[];
  readonly changes?: readonly { readonly resourceId: string; readonly edits: readonly Edit[] }[];
}

export interface Offer {
  /** What it will do to this object, in a sentence or two. */
  readonly about: string;
  readonly questions: readonly Question[];
  make(answers: Answers): ActionResult;
}

/** Adds the next part of an app to an object, already wired. The object may hold values of any shape. */
export interface Action {
  readonly title: string;
  readonly kinds: readonly GroupKind[];
  /** Undefined where the part makes no sense, or is there already. */
  offer(context: ActionContext): Offer | undefined;
}
