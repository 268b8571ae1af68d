import type { Path, ValueMap } from '@formwork/document';
import type { Recipe } from '../builds/recipe.ts';

/** A field of a document. */
export interface Place {
  readonly file: string;
  readonly index: number;
  readonly path: Path;
}

export type Variables = Readonly<Record<string, string>>;

/** The Flux Kustomization, HelmRelease or Argo CD Application that deploys a target. Its path is that of the folder's field. */
export interface Deployer extends Place {
  readonly tool: 'flux' | 'argo-cd';
  readonly kind: string;
  readonly name: string;
  /** Where targets build it in several forms: the name of the one that gives this form. */
  readonly via?: string;
  /** Where it has a kustomization's fields, such as `patches`, and what they hold. */
  readonly settings?: { readonly path: Path; readonly value: ValueMap };
}

/** What is deployed together. */
export interface Target {
  /** Stays the same while its files are edited. */
  readonly id: string;
  /** Unique among the targets. */
  readonly name: string;
  readonly type: 'kustomization' | 'chart' | 'manifests';
  readonly folder: string;
  readonly deployer?: Deployer;
  /** For the objects that name none. */
  readonly namespace?: string;
  /** Set when Flux replaces variables in it: the values that the repository gives. */
  readonly variables?: Variables;
  /** The open files that it is made from. */
  readonly files: readonly string[];
  /** Absent for plain manifests, which need no build. */
  readonly recipe?: Recipe;
}

/** The id of the manifests that nothing else deploys. */
export const LOOSE_MANIFESTS = 'manifests';

/** A target as its deployer describes it. Its files are those of plain manifests, or those that it adds to a build. */
export interface Deployment extends Omit<Target, 'id' | 'name'> {
  readonly deployer: Deployer;
}
