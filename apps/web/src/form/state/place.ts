import { type Path, toPointer, type Value, valueAt } from '@formwork/document';
import { type Field, labelFor } from '@formwork/schemas/fields';
import type { Mark } from './marks.ts';
import type { Session } from './session.ts';

const UNKNOWN: Field = {
  schema: { 'x-kubernetes-preserve-unknown-fields': true },
  hint: {},
  choices: [],
  secret: false,
  child: () => undefined,
};

let places = 0;

/** A path in a form, with its field. Asking for a child twice gives the same object, so components can memoise. */
export class Place {
  readonly id = `field-${places++}`;
  readonly session: Session;
  readonly field: Field;
  readonly parent: Place | undefined;
  readonly path: Path;
  readonly pointer: string;
  /** The root of the nearest resource, which may be an embedded one. */
  readonly resource: Place;
  readonly secret: boolean;

  #children: Map<string | number, Place> | undefined;
  #root: Value | undefined;
  #value: Value | undefined;

  constructor(session: Session, field: Field, parent?: Place, path: Path = [], isResource = !parent) {
    this.session = session;
    this.field = field;
    this.parent = parent;
    this.path = path;
    this.pointer = parent ? parent.pointer + toPointer(path.slice(-1)) : '';
    this.resource = isResource || !parent ? this : parent.resource;
    this.secret = field.secret || parent?.secret === true;
    if (this.resource === this) session.resources.set(this.pointer, this);
  }

  child(segment: string | number): Place {
    this.#children ??= new Map();
    const child =
      this.#children.get(segment) ??
      new Place(this.session, this.field.child(segment) ?? UNKNOWN, this, [...this.path, segment]);
    this.#children.set(segment, child);
    return child;
  }

  /** The children that have been asked for, which may include names that neither the schema nor the value has. */
  get visited(): Place[] {
    return [...(this.#children?.values() ?? [])];
  }

  at(...path: Path): Place {
    return path.reduce<Place>((place, segment) => place.child(segment), this);
  }

  /** The same path, read as a resource of the kind that `root` describes. */
  asResource(root: Field): Place {
    return new Place(this.session, root, this.parent, this.path, true);
  }

  get segment(): string | number {
    return this.path.at(-1) ?? '';
  }

  get name(): string {
    return String(this.segment);
  }

  get value(): Value | undefined {
    const root = this.session.source.value();
    if (root !== this.#root) {
      this.#root = root;
      this.#value = valueAt(root, this.path);
    }
    return this.#value;
  }

  /** In a patch: what the field holds unless the patch sets it. */
  get inherited(): Value | undefined {
    return this.session.inheritance?.valueAt(this.session.source.value(), this.path);
  }

  get mark(): Mark {
    return this.session.marks.get(this.pointer);
  }

  get unknown(): boolean {
    return this.field === UNKNOWN;
  }

  /** An item of a list or a value of a map, as opposed to a field that the schema names. */
  get isEntry(): boolean {
    const properties = this.parent?.field.schema.properties ?? {};
    return typeof this.segment === 'number' || !Object.hasOwn(properties, this.segment);
  }

  get required(): boolean {
    return !this.session.isPatch && this.parent?.field.schema.required?.includes(this.name) === true;
  }

  get label(): string {
    if (typeof this.segment === 'number') return `${this.parent?.label} ${this.segment + 1}`;
    return this.isEntry ? this.name : (this.field.hint.label ?? labelFor(this.name));
  }
}
