import { pointerKeys, toPointer } from '@formwork/document';

/** Gives a child's new key or index, or nothing for a child that is gone. */
export type SegmentMap = (segment: string) => string | undefined;

/** What the user has done to a field without changing the text. */
export interface Mark {
  readonly open?: boolean;
  /** Keeps its row while it is unset. An `edited` row is hidden when another branch is picked. */
  readonly shown?: 'asked' | 'edited';
  /** Was created only to hold a field inside it, and is removed with that field. */
  readonly implied?: boolean;
  /** Stands in for the field's usual control. `held` keeps the editor of a wrongly typed value while it has the focus. */
  readonly view?: 'yaml' | 'fields' | 'held';
  readonly unmasked?: boolean;
  /** On a map: a row for a new key is open. */
  readonly adding?: boolean;
  /** On a row of a table: it offers the fields that have no column. */
  readonly expanded?: boolean;
  /** On the root: the object was made here, so what it still lacks is asked for calmly. */
  readonly isNew?: boolean;
  /** In a new object: what was said of the field while it was unfilled. */
  readonly asked?: readonly string[];
  /** In a new object: the focus has been in this input and left it empty. */
  readonly skipped?: boolean;
  /** On the name of a new object: the one that its labels had when the typing began. */
  readonly led?: string;
}

const UNMARKED: Mark = {};

/** Marks by JSON Pointer. */
export class Marks {
  #marks = new Map<string, Mark>();

  get(pointer: string): Mark {
    return this.#marks.get(pointer) ?? UNMARKED;
  }

  set(pointer: string, change: Mark): void {
    this.#marks.set(pointer, { ...this.get(pointer), ...change });
  }

  /** Carries the marks of a parent's children to their new segments. A child that gets none loses its marks. */
  remap(parent: string, segmentFor: SegmentMap): void {
    const remapped = new Map<string, Mark>();
    for (const [pointer, mark] of this.#marks) {
      if (pointer.startsWith(`${parent}/`)) {
        const [segment = '', ...below] = pointerKeys(pointer.slice(parent.length));
        const next = segmentFor(segment);
        if (next !== undefined) remapped.set(parent + toPointer([next, ...below]), mark);
      } else remapped.set(pointer, mark);
    }
    this.#marks = remapped;
  }

  maskAll(): void {
    for (const [pointer, mark] of this.#marks) if (mark.unmasked) this.set(pointer, { unmasked: false });
  }
}
