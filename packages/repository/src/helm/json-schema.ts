import { fromPointer, isList, isMap, mapAt, stringAt, toJson, type Value, valueAt } from '@formwork/document';
import { closest, type Finding, listWords } from '@formwork/schemas';
import { describeType, nameOf, quote, shapeOfPattern } from '@formwork/schemas/validation';
import { Ajv, type ErrorObject, type Options, type ValidateFunction } from 'ajv';
import { Ajv2019 } from 'ajv/dist/2019.js';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { RE2JS } from 're2js';
import { baseName } from '../file-paths.ts';
import type { Layout } from '../layout.ts';
import { chartValueOf } from './chart.ts';

interface Compiled {
  /** The files that it was made from, with what they held. */
  readonly read: Map<string, Value | undefined>;
  /** Those that it refers to and that are not open. */
  readonly unread: string[];
  readonly validate: Promise<ValidateFunction>;
}

const compiled = new WeakMap<object, Compiled>();

/** Patterns are Go's, and a stranger's pattern must not stall the check. */
const regExp = Object.assign(
  (pattern: string) => {
    const expression = RE2JS.compile(RE2JS.translateRegExp(pattern));
    return { test: (text: string) => expression.matcher(text).find(), toString: () => pattern };
  },
  { code: 're2js' },
);

const OPTIONS: Options = {
  strict: false,
  allErrors: true,
  verbose: true,
  validateSchema: false,
  validateFormats: false,
  logger: false,
  code: { regExp, optimize: false },
};

/** ajv takes no `bigint`. */
const asJson = (value: Value | undefined): object => JSON.parse(toJson(value ?? {}));

function compile(name: string, layout: Layout): Compiled {
  const read = new Map<string, Value | undefined>();
  const unread: string[] = [];
  const load = (file: string): object => {
    read.set(file, chartValueOf('', layout, file));
    const { $schema: _, id: _old, ...schema } = mapAt(read.get(file), []);
    return asJson(schema);
  };
  const loadSchema = async (uri: string): Promise<object> => {
    const file = decodeURIComponent(uri.replace(/^file:\/+/, ''));
    if (layout.files.has(file)) return load(file);
    unread.push(uri);
    throw new Error(uri);
  };
  const root = chartValueOf('', layout, name);
  const draft = stringAt(root, ['$schema']) ?? '';
  const Validator = draft.includes('2020') ? Ajv2020 : draft.includes('2019') ? Ajv2019 : Ajv;
  const schema = withoutRemoteReferences({ ...load(name), $id: `file:///${encodeURI(name)}` } as Value, unread);
  return { read, unread, validate: new Validator({ ...OPTIONS, loadSchema }).compileAsync(schema as object) };
}

/** What is behind a URL is not fetched, so any value fits there. Ids that tools repeat at each field would clash. */
function withoutRemoteReferences(schema: Value, unread: string[], isRoot = true): Value {
  if (isList(schema)) return schema.map((item) => withoutRemoteReferences(item, unread, false));
  if (!isMap(schema)) return schema;
  const entries = Object.entries(schema).filter(([key, value]) => {
    if (typeof value !== 'string') return true;
    if (key === '$ref' && /^https?:/.test(value)) return unread.push(value) === 0;
    return isRoot || !((key === '$id' || key === 'id') && /^(#?\/|$)/.test(value));
  });
  return Object.fromEntries(entries.map(([key, value]) => [key, withoutRemoteReferences(value, unread, false)]));
}

/** Checks a value by the JSON schema in an open file, which may refer to other open files. */
export async function checkByJsonSchema(value: Value, name: string, layout: Layout): Promise<Finding[]> {
  const root = chartValueOf('', layout, name);
  if (!isMap(root)) return [];
  const earlier = compiled.get(root);
  const schema =
    earlier && [...earlier.read].every(([file, held]) => chartValueOf('', layout, file) === held)
      ? earlier
      : compile(name, layout);
  compiled.set(root, schema);
  const unchecked = (severity: Finding['severity'], message: string): Finding => ({
    severity,
    source: 'operator',
    code: 'unchecked',
    path: [],
    message,
  });
  try {
    const validate = await schema.validate;
    validate(asJson(value));
    const findings = withoutBranches(validate.errors ?? []).map((error) => describe(error, value));
    const [url] = schema.unread;
    return url
      ? [
          ...findings,
          unchecked(
            'info',
            `Some values were not checked: ${baseName(name)} refers to ${quote(url)}, which is not fetched.`,
          ),
        ]
      : findings;
  } catch (error) {
    return [
      unchecked(
        'warning',
        `These values were not checked: ${baseName(name)} cannot be used (${quote((error as Error).message)}).`,
      ),
    ];
  }
}

/** An alternative's own complaints say nothing alone. Those below its value show which one was meant. */
function withoutBranches(errors: readonly ErrorObject[]): ErrorObject[] {
  const choices = new Set(errors.filter(isChoice).map(({ instancePath }) => instancePath));
  const deeper = ({ instancePath }: ErrorObject): boolean =>
    errors.some(
      (other) =>
        other.instancePath.startsWith(`${instancePath}/`) ||
        (other.instancePath === instancePath && other.keyword === 'additionalProperties'),
    );
  return errors.filter((error) => {
    if (error.keyword === 'if') return false;
    return isChoice(error)
      ? !deeper(error)
      : error.keyword === 'additionalProperties' || !choices.has(error.instancePath);
  });
}

const isChoice = ({ keyword }: ErrorObject): boolean => keyword === 'anyOf' || keyword === 'oneOf';

const TYPES: Readonly<Record<string, string>> = {
  object: 'a map',
  array: 'a list',
  integer: 'a whole number',
  boolean: 'true or false',
  null: 'null',
};

/** No message quotes the value, as nothing marks a chart's passwords. */
function describe({ keyword, params, instancePath, parentSchema }: ErrorObject, root: Value): Finding {
  const path = fromPointer(instancePath, root);
  const finding = (code: Finding['code'], message: string, at = path): Finding => ({
    severity: 'error',
    source: 'operator',
    code,
    path: at,
    message,
  });
  const must = (code: Finding['code'], demand: string): Finding =>
    finding(code, `${path.length > 0 ? nameOf(path) : 'The values'} must ${demand}.`);
  const { limit, comparison = '' } = params;
  switch (keyword) {
    case 'additionalProperties':
    case 'unevaluatedProperties': {
      const key: string = params.additionalProperty ?? params.unevaluatedProperty;
      const meant = closest(key, Object.keys(parentSchema?.properties ?? {}));
      const unknown = finding(
        'unknown-field',
        `The chart has no value ${quote(key)}. ${meant ? `Did you mean ${quote(meant)}?` : 'Remove it.'}`,
        [...path, key],
      );
      return meant
        ? {
            ...unknown,
            quickFix: { title: `Rename to ${meant}`, edits: [{ op: 'rename', path: unknown.path, key: meant }] },
          }
        : unknown;
    }
    case 'required':
    case 'dependencies':
    case 'dependentRequired':
      return finding('required', `The chart needs a value for ${params.missingProperty}.`, [
        ...path,
        params.missingProperty,
      ]);
    case 'type': {
      const types = [params.type].flat().map((type: string) => TYPES[type] ?? `a ${type}`);
      return must('type', `be ${listWords(types, 'or')}, not ${describeType(valueAt(root, path) ?? null)}`);
    }
    case 'enum':
    case 'const':
      return must('enum', `be ${listWords((params.allowedValues ?? [params.allowedValue]).map(quote), 'or')}`);
    case 'pattern': {
      const shape = shapeOfPattern(params.pattern);
      return must('pattern', shape ? `be ${shape}` : `match the pattern ${quote(params.pattern)}`);
    }
    case 'minimum':
    case 'exclusiveMinimum':
      return must('minimum', `be ${comparison === '>' ? 'more than' : 'at least'} ${limit}`);
    case 'maximum':
    case 'exclusiveMaximum':
      return must('maximum', `be ${comparison === '<' ? 'less than' : 'at most'} ${limit}`);
    case 'multipleOf':
      return must('multiple-of', `be a multiple of ${params.multipleOf}`);
    case 'minLength':
      return must('too-short', `have ${limit} or more characters`);
    case 'maxLength':
      return must('too-long', `have ${limit} or fewer characters`);
    case 'minItems':
    case 'minProperties':
      return must('too-few', `have ${limit} or more entries`);
    case 'maxItems':
    case 'maxProperties':
      return must('too-many', `have ${limit} or fewer entries`);
    case 'uniqueItems':
      return must('duplicate-item', 'not repeat an item');
    case 'anyOf':
    case 'oneOf':
      return must(keyword === 'anyOf' ? 'any-of' : 'one-of', "have one of the forms that the chart's schema lists");
    default:
      return must('not', `meet the chart's schema, whose "${keyword}" refuses it`);
  }
}
