import { toYaml } from '@formwork/document';
import { typeOf } from '../fields/describe-field.ts';
import { type AssistContext, documentationOf, fieldAtCursor } from './field-at-cursor.ts';

interface Hover {
  readonly name: string;
  /** Its type and, where they apply, "required", its default and its allowed values. */
  readonly facts: readonly string[];
  /** As the schema has it, which may be Markdown. */
  readonly documentation: string;
}

/** Describes the field whose key is at the offset. */
export function hoverAt(text: string, offset: number, context: AssistContext): Hover | undefined {
  const cursor = fieldAtCursor(text, offset, context);
  if (cursor?.at !== 'key') return undefined;
  const name = text.slice(cursor.range.start, cursor.range.end).replace(/^["']|["']$/g, '');
  const field = name ? cursor.field?.child(name) : undefined;
  if (!field) return undefined;
  const { default: fallback, enum: values } = field.schema;
  const facts = [typeOf(field.schema)];
  if (cursor.field?.schema.required?.includes(name)) facts.push('required');
  if (fallback !== undefined) facts.push(`default ${toYaml(fallback).trim()}`);
  if (values) facts.push(`one of ${values.map((value) => toYaml(value).trim()).join(', ')}`);
  return { name, facts, documentation: documentationOf(field) };
}
