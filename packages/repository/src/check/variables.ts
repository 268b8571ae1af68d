import { isList, isMap, type Path, parseValue, stringAt, toPointer, type Value, valueAt } from '@formwork/document';
import type { Finding } from '@formwork/schemas';
import type { Variables } from '../targets/target.ts';

/** `${NAME}`, with any default or string function. A second `$` before it makes it text. */
const VARIABLE = /(\$?)\$\{([A-Za-z_]\w*)((?:[:=\-/#%^,?+](?:[^{}]|\{[^{}]*\})*)?)\}/g;

/** The names of the variables in a string. */
export function variablesIn(text: string): string[] {
  return text.includes('${')
    ? [...text.matchAll(VARIABLE)].flatMap(([, escaped, name = '']) => (escaped ? [] : name))
    : [];
}

/** Puts in each variable's value, or else its default, as Flux would. The others stay as they are written. */
function substitute(text: string, variables: Variables): string {
  return text.replace(VARIABLE, (whole, escaped: string, name: string, operation: string) => {
    const fallback = /^:?[=-](.*)/s.exec(operation)?.[1];
    if (escaped || (operation && fallback === undefined)) return whole;
    const value = Object.hasOwn(variables, name) ? variables[name] : undefined;
    return fallback === undefined ? (value ?? whole) : value || substitute(fallback, variables);
  });
}

/** A copy with each string and key changed, which shares all that stays the same. */
function mapStrings(value: Value, change: (text: string, path: Path) => Value, path: Path = []): Value {
  if (typeof value === 'string') return value.includes('${') ? change(value, path) : value;
  if (isList(value)) {
    const items = value.map((item, i) => mapStrings(item, change, [...path, i]));
    return items.some((item, i) => item !== value[i]) ? items : value;
  }
  if (!isMap(value)) return value;
  const entries = Object.entries(value).map(
    ([key, child]) => [key, mapStrings(child, change, [...path, key])] as const,
  );
  return entries.some(([key, child]) => child !== value[key]) ? Object.fromEntries(entries) : value;
}

/**
 * Fills in the variables of the strings that findings blame, or of all strings.
 * A string is read again as YAML only where it had the wrong type, as `replicas: ${COUNT}` has.
 */
export function withVariables(
  object: Value,
  variables: Variables,
  findings: readonly Finding[],
  everywhere: boolean,
): Value {
  const blamed = new Set(findings.flatMap((finding) => suspectsOf(finding, object).map(toPointer)));
  const mistyped = new Set(findings.flatMap(({ code, path }) => (code === 'type' ? toPointer(path) : [])));
  return mapStrings(object, (text, path) => {
    const filled = everywhere || blamed.has(toPointer(path)) ? substitute(text, variables) : text;
    const read = filled !== text && mistyped.has(toPointer(path)) ? parseValue(filled) : undefined;
    return read?.ok ? read.value : filled;
  });
}

/** The variables that are left in an object, and the object as Flux would send it, with `$${` made `${`. */
export function finishVariables(object: Value): { value: Value; unresolved: string[] } {
  const unresolved = new Set<string>();
  const value = mapStrings(object, (text) => {
    for (const name of variablesIn(text)) unresolved.add(name);
    return text.replaceAll('$${', '${');
  });
  return { value, unresolved: [...unresolved] };
}

function suspectsOf(finding: Finding, object: Value | undefined): Path[] {
  return [...ownStrings(finding, object), ...namedStrings(finding, object)];
}

/** A rule between fields names the other one, as in "nodePort needs type to be NodePort". Nearly any message says "name". */
function namedStrings({ code, path, message }: Finding, object: Value | undefined): Path[] {
  if (code !== 'conflict' && code !== 'required' && code !== 'rule') return [];
  const words = [...new Set(message.match(/\w+/g))].filter((word) => word !== 'name');
  const fields = path.flatMap((_, depth) => words.map((word) => [...path.slice(0, depth), word]));
  return fields.filter((field) => typeof valueAt(object, field) === 'string');
}

/** The strings that a finding may be due to: its own value, those just below it, or for alternatives all below it. */
function ownStrings({ code, path }: Finding, object: Value | undefined): Path[] {
  const stringsAt = (at: Path, depth: number): Path[] => {
    const value = valueAt(object, at);
    if (typeof value === 'string') return [at];
    if (isList(value))
      return value.flatMap((item, i) => (isMap(item) && depth === 0 ? [] : stringsAt([...at, i], depth)));
    return isMap(value) && depth > 0 ? Object.keys(value).flatMap((key) => stringsAt([...at, key], depth - 1)) : [];
  };
  if (code === 'unknown-field') return [];
  if (typeof valueAt(object, path) === 'string') return [path];
  if (['type', 'required', 'too-few', 'too-many', 'unchecked'].includes(code)) return [];
  return stringsAt(path, code === 'any-of' || code === 'one-of' ? Infinity : 1);
}

/** The texts that a finding may be due to, keys included. */
export function suspectTexts(finding: Finding, object: Value | undefined): string[] {
  const keys = finding.path.filter((step) => typeof step === 'string');
  const aboutKey = finding.code === 'key' || finding.code === 'unknown-field';
  return aboutKey ? keys.slice(-1) : suspectsOf(finding, object).map((path) => String(valueAt(object, path)));
}

/** A finding that may be due to a variable with no value becomes a note, one for each place. */
export function excuseVariables(findings: readonly Finding[], object: Value | undefined): Finding[] {
  const noted = new Set<string>();
  return findings.flatMap((finding): Finding[] => {
    const [name] = suspectTexts(finding, object).flatMap(variablesIn);
    if (name === undefined || finding.severity === 'info') return [finding];
    if (noted.has(toPointer(finding.path))) return [];
    noted.add(toPointer(finding.path));
    const message = `This was not checked, as it depends on \${${name}}. Give that a default, or a value under variables in .formwork.yaml.`;
    return [{ severity: 'info', source: finding.source, code: 'variable', path: finding.path, message }];
  });
}

export function takesVariables(object: Value | undefined): boolean {
  const optsOut = (map: string): boolean =>
    stringAt(object, ['metadata', map, 'kustomize.toolkit.fluxcd.io/substitute']) === 'disabled';
  return !optsOut('annotations') && !optsOut('labels');
}
