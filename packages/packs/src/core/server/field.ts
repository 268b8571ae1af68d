import { isList, isMap, type Path, type Value, valueAt } from '@formwork/document';
import type { EngineCode, Finding, QuickFix } from '@formwork/schemas';
import { nameOf } from '@formwork/schemas/server-checks';

export type Rule = (field: Field) => void;

/** Bounds the memory that a huge, wrong document takes. */
const MOST_FINDINGS = 4000;

/** A place in an object, read as Go reads it: what is absent or null has its type's zero value. */
export class Field {
  readonly value: Value | undefined;
  /** False where the value is absent, null or a default of the server's. */
  readonly isWritten: boolean;
  readonly #findings: Finding[];
  readonly #parent: Field | undefined;
  readonly #segment: string | number;

  private constructor(
    value: Value | undefined,
    isWritten: boolean,
    findings: Finding[],
    parent?: Field,
    segment: string | number = '',
  ) {
    this.value = value;
    this.isWritten = isWritten;
    this.#findings = findings;
    this.#parent = parent;
    this.#segment = segment;
  }

  /** What a rule finds in an object. */
  static check(object: Value, rule: Rule): Finding[] {
    const findings: Finding[] = [];
    rule(new Field(object, true, findings));
    return findings;
  }

  get path(): Path {
    return this.#parent ? [...this.#parent.path, this.#segment] : [];
  }

  get key(): string {
    return String(this.#segment);
  }

  /** What a message calls it. */
  get name(): string {
    return nameOf(this.path);
  }

  get isSet(): boolean {
    return this.value !== undefined;
  }

  /** Set to something other than `""`, `0`, `false` or `[]`, which most fields cannot tell from absent. */
  get isFilled(): boolean {
    return isList(this.value) ? this.value.length > 0 : Boolean(this.value);
  }

  get text(): string {
    return typeof this.value === 'string' ? this.value : '';
  }

  get number(): number {
    return typeof this.value === 'number' || typeof this.value === 'bigint' ? Number(this.value) : 0;
  }

  at(...keys: readonly string[]): Field {
    return keys.reduce<Field>((parent, key) => parent.#child(valueAt(parent.value, [key]) ?? undefined, key), this);
  }

  /** In a map whose keys are the user's, an entry that is null is still there. */
  entry(key: string): Field {
    return this.#child(valueAt(this.value, [key]), key);
  }

  sibling(key: string): Field {
    return (this.#parent ?? this).at(key);
  }

  /** A null item counts as set, to its zero value. */
  items(): Field[] {
    return isList(this.value) ? this.value.map((item, i) => this.#child(item, i)) : [];
  }

  entries(): Field[] {
    return isMap(this.value) ? Object.entries(this.value).map(([key, value]) => this.#child(value, key)) : [];
  }

  /** The field after the server has filled in its default, for an absent value or an empty string. */
  or(fallback: Value): Field {
    return this.isSet && this.value !== '' ? this : this.as(fallback);
  }

  /** The same place with a value that the server makes. */
  as(value: Value): Field {
    return new Field(value, false, this.#findings, this.#parent, this.#segment);
  }

  /** The code `required` is for whatever a further field could cure, since a patch or a base may lack that field. */
  refuse(code: EngineCode, message: string, quickFix?: QuickFix): void {
    this.#report({ severity: 'error', code, message, ...(quickFix && { quickFix }) });
  }

  /** Refuses a value that does not go with another field, or with that field's absence. */
  clash(other: Field, message: string, quickFix?: QuickFix): void {
    this.refuse(this.isWritten && other.isWritten ? 'conflict' : 'required', message, quickFix);
  }

  warn(code: EngineCode, message: string): void {
    this.#report({ severity: 'warning', code, message });
  }

  /** For what only some clusters take. */
  needsGate(gate: string, subject = this.name): void {
    const message = `${subject} needs the feature gate ${gate}, which is off by default. Check that your cluster has it on.`;
    this.warn('feature-gate', message);
  }

  #child(value: Value | undefined, segment: string | number): Field {
    return new Field(value, value !== undefined && value !== null, this.#findings, this, segment);
  }

  #report(finding: Omit<Finding, 'source' | 'path'>): void {
    if (this.#findings.length < MOST_FINDINGS) this.#findings.push({ ...finding, source: 'schema', path: this.path });
  }
}
