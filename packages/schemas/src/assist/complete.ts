import { type Range, toYaml, type Value } from '@formwork/document';
import { typeOf } from '../fields/describe-field.ts';
import { type Field, rootField } from '../fields/field.ts';
import { apiVersionOf, type KindKey } from '../model/kind.ts';
import type { Schema } from '../model/schema.ts';
import { type AssistContext, documentationOf, type FieldCursor, fieldAtCursor } from './field-at-cursor.ts';

export interface Completion {
  readonly type: 'key' | 'value';
  readonly label: string;
  /** The YAML to insert. Its line breaks carry their own indentation. */
  readonly text: string;
  /** A key's type, and whether it is required. */
  readonly detail?: string;
  /** As the schema has it, which may be Markdown. */
  readonly documentation?: string;
  /** Sorts required keys first, then common ones. */
  readonly sortText?: string;
  /** Whether there are values to offer right after it. */
  readonly leadsToValues?: boolean;
}

interface CompletionContext extends AssistContext {
  /** Every kind that can be had, loaded or not. Asked for only at `apiVersion` and `kind`. */
  kinds(): readonly KindKey[];
}

function valuesOf({ schema, hint }: Field): readonly Value[] {
  return schema.enum ?? (schema.type === 'boolean' ? [true, false] : (hint.presets ?? []).map(({ value }) => value));
}

function completeValues(values: readonly Value[]): Completion[] {
  const texts = values.filter((value) => typeof value !== 'object').map((value) => toYaml(value).trim());
  return [...new Set(texts)].map((text) => ({ type: 'value', label: text, text }));
}

/** `indent` is the key's column, or undefined when the line already has its colon. */
function completeKeys(parent: Field, present: readonly string[], indent: number | undefined): Completion[] {
  const names = Object.keys(parent.schema.properties ?? {}).filter((name) => !present.includes(name));
  return names.flatMap((name): Completion | [] => {
    const field = parent.child(name);
    if (!field || field.hint.serverOwned) return [];
    const required = parent.schema.required?.includes(name);
    const nested = `\n${' '.repeat((indent ?? 0) + 2)}`;
    const ending = field.schema.type === 'object' ? nested : field.schema.type === 'array' ? `${nested}- ` : ' ';
    return {
      type: 'key',
      label: name,
      text: toYaml(name).trim() + (indent === undefined ? '' : `:${ending}`),
      detail: required ? `${typeOf(field.schema)}, required` : typeOf(field.schema),
      documentation: documentationOf(field),
      sortText: `${required ? 0 : parent.hint.common?.includes(name) ? 1 : 2}${name}`,
      leadsToValues: indent !== undefined && valuesOf(field).length > 0,
    };
  });
}

/** Each of `apiVersion` and `kind` narrows the other. */
function completeType({ path, apiVersion, kind }: FieldCursor, kinds: readonly KindKey[]): Completion[] {
  return completeValues(
    path[0] === 'kind'
      ? kinds.filter((each) => !apiVersion || apiVersionOf(each) === apiVersion).map((each) => each.kind)
      : kinds.filter((each) => !kind || each.kind === kind).map(apiVersionOf),
  );
}

const TYPE_FIELDS: Schema = {
  type: 'object',
  required: ['apiVersion', 'kind'],
  properties: {
    apiVersion: { type: 'string', description: "The kind's API group and version, such as `apps/v1`." },
    kind: { type: 'string', description: 'What the object is, such as `Deployment`. It decides all other fields.' },
  },
};

/** No schema is known until a document has both keys. One with keys of its own, such as a chart's values, wants neither. */
function completeTypeKeys({ path, at, siblings }: FieldCursor, indent: number | undefined): Completion[] {
  const mayBeObject = siblings.every((key) => /^(apiVersion|kind|metadata|spec)$/.test(key));
  if (at !== 'key' || path.length > 0 || !mayBeObject) return [];
  return completeKeys(rootField(TYPE_FIELDS), siblings, indent)
    .filter(({ label }) => TYPE_FIELDS.required?.includes(label))
    .map((completion) => ({ ...completion, leadsToValues: indent !== undefined }));
}

function indentOfLoneKey(text: string, { start, end }: Range): number | undefined {
  const endOfLine = /[ \t]*(#|\r|\n|$)/y;
  endOfLine.lastIndex = end;
  return endOfLine.test(text) ? start - text.slice(0, start).lastIndexOf('\n') - 1 : undefined;
}

function completionsFor(text: string, cursor: FieldCursor, context: CompletionContext): Completion[] {
  const { field, path, at, siblings, range } = cursor;
  if (at === 'value' && path.length === 1 && (path[0] === 'apiVersion' || path[0] === 'kind')) {
    return completeType(cursor, context.kinds());
  }
  if (!field) return completeTypeKeys(cursor, indentOfLoneKey(text, range));
  if (at === 'value' || field.schema.type !== 'object') return completeValues(valuesOf(field));
  return completeKeys(field, siblings, indentOfLoneKey(text, range));
}

/** What could be written at the offset, and the range that it would replace. The text need not parse. */
export function completeAt(
  text: string,
  offset: number,
  context: CompletionContext,
): { range: Range; completions: Completion[] } | undefined {
  const cursor = fieldAtCursor(text, offset, context);
  return cursor && { range: cursor.range, completions: completionsFor(text, cursor, context) };
}
