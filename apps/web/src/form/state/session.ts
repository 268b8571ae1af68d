import {
  applyEdits,
  type Edit,
  type EditResult,
  equal,
  type KeyOrder,
  type ParsedFile,
  type Path,
  startsWith,
  toPointer,
  type Value,
  valueAt,
} from '@formwork/document';
import type { Inheritance } from '@formwork/repository/patches';
import type { Finding } from '@formwork/schemas';
import type { ReactNode } from 'react';
import { dropFilledMarks } from '../../workspace/drop-filled-marks.ts';
import type { PendingInput } from '../../workspace/pending-input.ts';
import type { Control } from '../controls/control.ts';
import { keyOrderOf } from '../plan/field-order.ts';
import type { FirstFrame } from './first-frame.ts';
import { type Mark, Marks, type SegmentMap } from './marks.ts';
import type { Place } from './place.ts';
import { type PlacedFindings, placeFindings, pointersAlong } from './place-findings.ts';
import type { Source } from './source.ts';

/** A field to bring into view, once it is drawn. */
export interface Jump {
  readonly path: Path;
  /** What gets the focus: the field's first input, its add button or its heading. */
  readonly focus?: 'input' | 'add' | 'heading';
  /** Scrolls the field to the middle, for when all around it has changed. */
  readonly centred?: boolean;
  /** Where to go if the field is no longer drawn. */
  readonly otherwise?: Path;
  /** Highlights the field for a moment, for a jump from elsewhere. */
  readonly flash?: boolean;
}

export type Action = readonly [label: string, perform: () => void, keys?: string];

/** What the picked target adds to the fields. */
interface Extras {
  /** By JSON Pointer. */
  readonly notes: ReadonlyMap<string, (place: Place) => ReactNode>;
  actionsAt(place: Place): Action[];
}

/** The changes made to one field since it got the focus. */
interface Editing {
  readonly key: string;
  readonly undoGroup: string;
  readonly base: ParsedFile;
  readonly latest: ParsedFile | undefined;
}

interface HeldText extends Pick<PendingInput, 'text' | 'appliesTo'> {
  /** Why it cannot be written. */
  readonly problem: string;
}

/** One form's state, outside React, so that each control can subscribe to just what it draws. */
export class Session {
  readonly source: Source;
  readonly marks: Marks;
  /** Passed in, because the controls import the layout, and importing their registry would close a circle. */
  readonly controlAt: (place: Place) => Control;
  readonly wrappers = new Map<string, { readonly element: HTMLElement; readonly path: Path }>();
  /** By pointer, the root and each embedded resource, whose fields are those of its own kind. */
  readonly resources = new Map<string, Place>();
  /** Counts the changes to marks. */
  version = 0;
  jump: Jump | undefined;
  /** While a section is open on its own: the paths of the headings above it, and last its own. */
  alone: readonly Path[] = [];
  /** Without one, every field is drawn at once. */
  firstFrame: FirstFrame | undefined;
  placed: PlacedFindings = placeFindings([], () => false);
  isPatch = false;
  /** Set in a patch whose object is known. */
  inheritance: Inheritance | undefined;
  extras: Extras | undefined;

  readonly #listeners = new Set<() => void>();
  #findings: readonly Finding[] = [];
  #placing = false;
  #editing: Editing | undefined;
  #editings = 0;
  #isFollowingItem = false;
  #disconnect: (() => void) | undefined;

  constructor(source: Source, controlAt: (place: Place) => Control, marks: Marks = new Marks()) {
    this.controlAt = controlAt;
    this.source = source;
    this.marks = marks;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    if (this.#listeners.size === 0) this.#disconnect = this.source.subscribe(() => this.#notify());
    this.#listeners.add(listener);
    return () => {
      this.#listeners.delete(listener);
      if (this.#listeners.size === 0) this.#disconnect?.();
    };
  };

  #notify(): void {
    for (const listener of this.#listeners) listener();
  }

  marksChanged(): void {
    this.version++;
    this.#notify();
  }

  mark(pointer: string, change: Mark): void {
    this.marks.set(pointer, change);
    this.marksChanged();
  }

  /** The nearest resource at or above a path. */
  resourceAt(path: Path): Place | undefined {
    return this.resources.get(pointersAlong(path).findLast((pointer) => this.resources.has(pointer)) ?? '');
  }

  readonly #keyOrder: KeyOrder = (path) => {
    const resource = this.resourceAt(path);
    return resource ? keyOrderOf(resource.field)(path.slice(resource.path.length)) : [];
  };

  setExtras(extras: Extras | undefined): void {
    this.extras = extras;
    this.#notify();
  }

  /** In a patch, an inherited item moves up when it is first written. Its marks and the focus go with it. */
  #complete(value: Value | undefined, edits: readonly Edit[]): { edits: readonly Edit[]; movedTo?: Path } {
    const { edits: completed = edits, moved } = this.inheritance?.complete(value, edits) ?? {};
    if (!moved) return { edits: completed };
    for (const [depth, to] of moved.to.entries()) {
      const from = moved.from[depth];
      if (typeof from !== 'number' || typeof to !== 'number' || from === to) continue;
      const shift = (index: number): number => (index === from ? to : index + Number(index >= to && index < from));
      this.marks.remap(toPointer(moved.to.slice(0, depth)), (index) => String(shift(Number(index))));
    }
    this.alone = this.alone.map((path) => (startsWith(moved.from, path) ? moved.to.slice(0, path.length) : path));
    this.#isFollowingItem = true;
    setTimeout(() => {
      this.#isFollowingItem = false;
    });
    this.jump = { path: moved.to, focus: 'input' };
    this.version++;
    return { edits: completed, movedTo: moved.to };
  }

  edit(edits: readonly Edit[]): boolean {
    return this.source.change((file, index) =>
      applyEdits(file, index, this.#complete(this.source.value(), edits).edits, this.#keyOrder),
    );
  }

  /**
   * Applies edits to the text as it was before the editing of the field `key` began. So a value that is cleared and
   * typed again keeps its line, comment and quotes, and one that is typed and cleared leaves no trace.
   */
  rewrite(key: string, editsFor: (base: Value | undefined) => readonly Edit[], { oneStep = true } = {}): boolean {
    const file = this.source.file();
    const editing = this.#editing?.key === key && this.#editing.latest === file ? this.#editing : undefined;
    const { base = file, undoGroup = `${this.#editings}:${key}` } = editing ?? {};
    let keyAfter = key;
    if (!base) return false;
    const change = (_: ParsedFile, index: number): EditResult => {
      const value = base.documents[index]?.content.value;
      const { edits, movedTo } = this.#complete(value, editsFor(value));
      if (movedTo) keyAfter = toPointer(movedTo);
      const result = applyEdits(base, index, edits, this.#keyOrder);
      return result.ok ? { ...result, file: dropFilledMarks(base, result.file) } : result;
    };
    const done = this.source.change(change, oneStep ? undoGroup : undefined);
    this.#editing = { key: keyAfter, undoGroup, base, latest: this.source.file() };
    return done;
  }

  endEditing(): void {
    if (this.#isFollowingItem) return;
    this.#editing = undefined;
    this.#editings++;
  }

  pendingAt({ path }: Place, input: PendingInput['input']): PendingInput | undefined {
    return this.source.pending().find((each) => each.input === input && equal(each.path, path));
  }

  setPending(place: Place, input: PendingInput['input'], held: HeldText | undefined): void {
    const former = this.pendingAt(place, input);
    const inputs = this.source.pending().filter((each) => each !== former);
    if (held) {
      const { text, problem, appliesTo } = held;
      inputs.push({ path: place.path, input, text, message: `Not written yet. ${problem}`, appliesTo });
    }
    if (held || former) this.source.setPending(inputs);
  }

  /** After an edit that moved, renamed or removed children, lets their marks and pending input follow. */
  remapChildren(parent: Place, segmentFor: SegmentMap): void {
    this.marks.remap(parent.pointer, segmentFor);
    const depth = parent.path.length;
    // The path of a section that is open on its own may now be another's.
    if (depth < (this.alone.at(-1)?.length ?? 0)) this.alone = [];
    const follow = (pending: PendingInput): PendingInput[] => {
      const segment = pending.path[depth];
      if (segment === undefined || !startsWith(pending.path, parent.path)) return [pending];
      const next = segmentFor(String(segment));
      if (next === undefined) return [];
      return [{ ...pending, path: pending.path.with(depth, typeof segment === 'number' ? Number(next) : next) }];
    };
    this.source.setPending(this.source.pending().flatMap(follow));
  }

  /** Opens the sections that hold a field. An unset field gets a row only when it is to get the focus. */
  reveal(jump: Jump): void {
    const { path, focus } = jump;
    pointersAlong(path).forEach((pointer, depth) => {
      const isSet = valueAt(this.source.value(), path.slice(0, depth)) !== undefined;
      if (focus || isSet) this.marks.set(pointer, { open: true });
      if (focus) this.marks.set(pointer, { shown: isSet ? (this.marks.get(pointer).shown ?? 'edited') : 'asked' });
    });
    this.goTo(jump);
  }

  goTo(jump: Jump): void {
    if (!startsWith(jump.path, this.alone.at(-1) ?? [])) this.alone = [];
    this.jump = jump;
    this.marksChanged();
  }

  /** The field that is drawn after this one or, failing that, before it. */
  neighbourOf(pointer: string): Path | undefined {
    const element = this.wrappers.get(pointer)?.element;
    const pointers = [element?.nextElementSibling, element?.previousElementSibling].map((each) =>
      each?.getAttribute('data-path'),
    );
    return this.wrappers.get(pointers.find(Boolean) ?? pointer)?.path;
  }

  setFindings(findings: readonly Finding[]): void {
    this.#findings = findings;
    this.#placeFindings();
  }

  attach(pointer: string, path: Path, element: HTMLElement): () => void {
    this.wrappers.set(pointer, { element, path });
    this.#placeFindingsSoon();
    return () => {
      if (this.wrappers.get(pointer)?.element === element) this.wrappers.delete(pointer);
      this.#placeFindingsSoon();
    };
  }

  #placeFindings(): void {
    this.#placing = false;
    this.placed = placeFindings(this.#findings, (pointer) => this.wrappers.has(pointer), this.placed);
    this.#notify();
  }

  #placeFindingsSoon(): void {
    if (this.#placing || this.#findings.length === 0) return;
    this.#placing = true;
    queueMicrotask(() => this.#placeFindings());
  }
}
