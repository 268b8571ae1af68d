import { toYaml, type Value } from '@formwork/document';
import { apiVersionOf } from '@formwork/schemas';
import type { Field } from '@formwork/schemas/fields';
import { currentKinds } from '../catalog/kinds.ts';
import { helpOf, typeOf } from '../form/plan/describe-field.ts';
import { fieldUnderCursor } from './field-under-cursor.ts';
import { monaco } from './monaco.ts';

type Suggestion = Omit<monaco.languages.CompletionItem, 'range'>;

const { CompletionItemKind, CompletionItemInsertTextRule } = monaco.languages;
const SUGGEST_AGAIN = { id: 'editor.action.triggerSuggest', title: 'Suggest', arguments: [{ auto: true }] };

/** Hovers are Markdown, and a CRD's description must stay text: no link, image or markup may come of it. */
function asMarkdown(text: string): string {
  return text.replace(/[!-/:-@[-`{-~]/g, '\\$&').replace(/^[ \t]+/gm, '');
}

function documentationOf(field: Field): string {
  const { deprecated } = field.hint;
  return deprecated ? `Deprecated. ${deprecated}\n\n${helpOf(field)}` : helpOf(field);
}

function valuesOf({ schema, hint }: Field): readonly Value[] {
  return schema.enum ?? (schema.type === 'boolean' ? [true, false] : (hint.presets ?? []).map(({ value }) => value));
}

function valueSuggestions(values: readonly Value[]): Suggestion[] {
  const texts = values.filter((value) => typeof value !== 'object').map((value) => toYaml(value).trim());
  return [...new Set(texts)].map((text) => ({ label: text, insertText: text, kind: CompletionItemKind.EnumMember }));
}

/** `indent` is the key's column, or undefined when the line already has its colon. */
function keySuggestions(parent: Field, present: readonly string[], indent: number | undefined): Suggestion[] {
  const names = Object.keys(parent.schema.properties ?? {}).filter((name) => !present.includes(name));
  return names.flatMap((name) => {
    const field = parent.child(name);
    if (!field || field.hint.serverOwned) return [];
    const required = parent.schema.required?.includes(name);
    const nested = `\n${' '.repeat((indent ?? 0) + 2)}`;
    const ending = field.schema.type === 'object' ? nested : field.schema.type === 'array' ? `${nested}- ` : ' ';
    return {
      label: { label: name, description: required ? `${typeOf(field.schema)}, required` : typeOf(field.schema) },
      kind: CompletionItemKind.Field,
      insertText: toYaml(name).trim() + (indent === undefined ? '' : `:${ending}`),
      insertTextRules: CompletionItemInsertTextRule.KeepWhitespace,
      documentation: documentationOf(field),
      sortText: `${required ? 0 : parent.hint.common?.includes(name) ? 1 : 2}${name}`,
      command: indent !== undefined && valuesOf(field).length > 0 ? SUGGEST_AGAIN : undefined,
    };
  });
}

/** Before a document has a kind, the catalog completes that. */
function identitySuggestions(name: string | number | undefined, apiVersion?: string, kind?: string): Suggestion[] {
  const kinds = currentKinds();
  if (name === 'kind')
    return valueSuggestions(kinds.filter((k) => !apiVersion || apiVersionOf(k) === apiVersion).map((k) => k.kind));
  return valueSuggestions(kinds.filter((each) => !kind || each.kind === kind).map(apiVersionOf));
}

monaco.languages.registerCompletionItemProvider('yaml', {
  triggerCharacters: [' '],
  provideCompletionItems(model, position) {
    const cursor = fieldUnderCursor(model.getValue(), model.getOffsetAt(position));
    if (!cursor) return undefined;
    const { field, path, at, siblings } = cursor;
    const range = monaco.Range.fromPositions(
      model.getPositionAt(cursor.range.start),
      model.getPositionAt(cursor.range.end),
    );
    const restOfLine = model.getLineContent(position.lineNumber).slice(range.endColumn - 1);
    const indent = /^\s*(#|$)/.test(restOfLine) ? range.startColumn - 1 : undefined;
    let suggestions: Suggestion[] = [];
    if (at === 'value' && path.length === 1 && (path[0] === 'apiVersion' || path[0] === 'kind')) {
      suggestions = identitySuggestions(path[0], cursor.apiVersion, cursor.kind);
    } else if (field) {
      const isScalar = field.schema.type !== 'object';
      suggestions =
        at === 'value' || isScalar ? valueSuggestions(valuesOf(field)) : keySuggestions(field, siblings, indent);
    }
    return { suggestions: suggestions.map((suggestion) => ({ ...suggestion, range })) };
  },
});

monaco.languages.registerHoverProvider('yaml', {
  provideHover(model, position) {
    const text = model.getValue();
    const cursor = fieldUnderCursor(text, model.getOffsetAt(position));
    if (cursor?.at !== 'key') return undefined;
    const name = text.slice(cursor.range.start, cursor.range.end).replace(/^["']|["']$/g, '');
    const field = name ? cursor.field?.child(name) : undefined;
    if (!field) return undefined;
    const { default: fallback, enum: values } = field.schema;
    const facts = [
      typeOf(field.schema),
      cursor.field?.schema.required?.includes(name) && 'required',
      fallback !== undefined && `default ${toYaml(fallback).trim()}`,
      values && `one of ${values.map((value) => toYaml(value).trim()).join(', ')}`,
    ];
    const heading = `**${asMarkdown(name)}** · ${asMarkdown(facts.filter(Boolean).join(' · '))}`;
    return { contents: [{ value: heading }, { value: asMarkdown(documentationOf(field)) }] };
  },
});
