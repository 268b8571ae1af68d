import type { Path } from '@formwork/document';

/** What to run for one target. Paths start at the opened folder. */
export type Recipe = KustomizeRecipe | HelmRecipe;

export interface KustomizeRecipe {
  readonly tool: 'kustomize';
  readonly folder: string;
  /** JSON: fields that a deployer adds to the folder's kustomization, or all of them where it has none. */
  readonly additions?: string;
}

export interface HelmRecipe {
  readonly tool: 'helm';
  readonly folder: string;
  readonly release: string;
  readonly namespace?: string;
  readonly kubernetesVersion?: string;
  readonly valuesFiles: readonly string[];
  /** YAML or JSON, laid over the files. */
  readonly values?: string;
  /** NAME=VALUE, as `--set` takes them. */
  readonly parameters?: readonly string[];
}

export type Cause =
  | 'missing'
  | 'ignored'
  | 'no-kustomization'
  | 'outside'
  | 'remote'
  | 'plugin'
  | 'unreadable'
  | 'too-large'
  | 'timeout'
  | 'failed'
  | 'no-program';

/** Why a target was not built. */
export interface Obstacle {
  readonly cause: Cause;
  /** The location as written, or what the program said. */
  readonly detail: string;
  /** The file and field that name the location. */
  readonly file?: string;
  readonly field?: Path;
}

/** It has an output or else at least one obstacle. */
export interface BuildResult {
  readonly output?: string;
  readonly obstacles: readonly Obstacle[];
}

/** Text that takes the place of a file on disk. */
export interface UnsavedFile {
  readonly name: string;
  readonly text: string;
}

export type Builder = (recipe: Recipe, unsaved: readonly UnsavedFile[]) => Promise<BuildResult>;
