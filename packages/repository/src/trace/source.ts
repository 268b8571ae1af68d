import type { Path, Value } from '@formwork/document';
import type { Place } from '../targets/target.ts';

/** Something that had a hand in a built object. Its place is where its value is written. */
export interface Source extends Place {
  /**
   * `document`, `generator` or `template` made the object. `patch` is a strategic merge or JSON patch,
   * `settings` a kustomization's own fields, such as `namespace`, and `values` are a chart's.
   */
  readonly type: 'document' | 'generator' | 'template' | 'patch' | 'settings' | 'values';
  readonly value: Value;
  /** For a patch that is written as a string: which of that string's documents it is. */
  readonly inline?: number;
}

/** Where a field of a built object is set. */
export interface Trace {
  readonly source: Source;
  /** Within the source's value. */
  readonly path: Path;
}
