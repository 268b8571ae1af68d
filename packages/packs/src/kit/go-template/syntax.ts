/** `undefined` is Go's missing value, and the map is the template's data. */
export type Datum = string | number | boolean | undefined | ReadonlyMap<string, string>;

export type Term =
  | { readonly type: 'dot' | 'nil' }
  | { readonly type: 'literal'; readonly value: string | number | boolean }
  | { readonly type: 'function' | 'variable'; readonly name: string }
  | { readonly type: 'group'; readonly pipeline: Pipeline }
  | { readonly type: 'field'; readonly of: Term; readonly name: string }
  | { readonly type: 'unsupported'; readonly what: string };

export type Delimiters = readonly [left: string, right: string];

/** What a program adds to Go's own templates. */
export interface Dialect {
  readonly delimiters?: Delimiters;
  readonly functions?: ReadonlySet<string>;
  /** Words the fault of a name that is no function. */
  describeUnknown(name: string): string;
}

export type Command = readonly [Term, ...Term[]];

export interface Pipeline {
  readonly variables: readonly string[];
  /** `$x = …` rather than `$x := …`. */
  readonly assigns: boolean;
  readonly commands: readonly Command[];
}

export interface Branch {
  readonly type: 'if' | 'with' | 'range';
  readonly pipeline: Pipeline;
  readonly body: readonly TemplateNode[];
  readonly otherwise: readonly TemplateNode[];
}

export type TemplateNode =
  | { readonly type: 'text'; readonly text: string }
  | { readonly type: 'action'; readonly pipeline: Pipeline }
  | { readonly type: 'break' | 'continue' }
  | { readonly type: 'unsupported'; readonly what: string }
  | Branch;

/**
 * `invalid`: Go fails on the template. `range`: Go fails on these values, and may pass others.
 * `unsupported`: Go may well render it, but this implementation cannot.
 */
export type Failure = 'invalid' | 'range' | 'unsupported';

export class TemplateError extends Error {
  readonly failure: Failure;
  /** Where the fault is in the source, for one that the parser finds. */
  readonly offset: number | undefined;

  constructor(message: string, failure: Failure = 'invalid', offset?: number) {
    super(message);
    this.failure = failure;
    this.offset = offset;
  }
}
