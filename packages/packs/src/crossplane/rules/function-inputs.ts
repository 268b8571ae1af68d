import { stringAt, type Value, valueAt } from '@formwork/document';
import { closest, type ObjectRule, type RuleContext } from '@formwork/schemas';
import { rulesFor } from '../../kit/define-rule.ts';
import { parse } from '../../kit/go-template/parse.ts';
import { type Dialect, TemplateError } from '../../kit/go-template/syntax.ts';
import { isSet, walk, walkStrings } from '../../kit/walk.ts';
import { ENVIRONMENT_INPUT, TEMPLATE_INPUT } from '../kinds.ts';
import { TEMPLATE_FUNCTIONS } from './template-functions.ts';

const SEPARATOR = '\n---\n';

/** For each `source`, its map and the fields there of which one must be set. */
const SOURCES = new Map([
  ['Inline', ['inline', 'template', 'templates']],
  ['FileSystem', ['fileSystem', 'dirPath']],
  ['Environment', ['environment', 'key']],
]);

function dialectOf(input: Value): Dialect {
  const [left, right] = ['left', 'right'].map((side) => stringAt(input, ['delims', side]));
  return {
    functions: TEMPLATE_FUNCTIONS,
    ...(left !== undefined && right !== undefined && { delimiters: [left || '{{', right || '}}'] }),
    describeUnknown(name) {
      const meant = closest(name, [...TEMPLATE_FUNCTIONS]);
      return `there is no function ${name}${meant ? ` (did you mean ${meant}?)` : ''}`;
    },
  };
}

function checkTemplate(input: Value, report: RuleContext['report']): void {
  const single = walkStrings(input, 'inline.template').filter(({ value }) => value);
  const parts = single.length > 0 ? single : walkStrings(input, 'inline.templates.*');
  try {
    parse(parts.map(({ value }) => value).join(SEPARATOR), dialectOf(input));
  } catch (error) {
    if (!(error instanceof TemplateError)) throw error;
    if (error.failure !== 'invalid') return;
    let offset = error.offset ?? 0;
    for (const { path, value } of parts) {
      if (offset < value.length + SEPARATOR.length) {
        const line = value.slice(0, offset).split('\n').length;
        report(path, `Line ${line} of this Go template: ${error.message}.`, undefined, line);
        return;
      }
      offset -= value.length + SEPARATOR.length;
    }
  }
}

const templateRule = rulesFor('crossplane', [TEMPLATE_INPUT]).error;
const environmentRule = rulesFor('crossplane', [ENVIRONMENT_INPUT]).error;

export const functionInputRules: readonly ObjectRule[] = [
  templateRule(
    'template-syntax',
    "An inline template parses, with Go's, Sprig's and the function's own functions.",
    '',
    ({ value }, report) => {
      if (stringAt(value, ['source']) === 'Inline') checkTemplate(value, report);
    },
  ),
  templateRule('template-source', '`source` names the place that holds the template.', '', ({ value }, report) => {
    const source = stringAt(value, ['source']);
    const [holder, ...fields] = SOURCES.get(source ?? '') ?? [];
    // With no source at all, the function's image may bring templates of its own.
    if (!source && isSet(valueAt(value, ['inline']))) report(['source'], 'Set source to Inline.');
    if (holder && !fields.some((field) => isSet(valueAt(value, [holder, field])))) {
      report([holder], `The source ${source} needs ${holder}.${fields[0]}.`);
    }
  }),
  environmentRule(
    'environment-source',
    'An EnvironmentConfig is chosen by `ref` or, with `type: Selector`, by labels that each have a value.',
    'spec.environmentConfigs.*',
    ({ path, value }, report) => {
      const type = stringAt(value, ['type']) || 'Reference';
      const field = type === 'Selector' ? 'selector' : 'ref';
      if (!valueAt(value, [field])) report([...path, field], `The type ${type} needs ${field}.`);
      for (const label of walk(type === 'Selector' ? value : null, 'selector.matchLabels.*', path)) {
        const needed = stringAt(label.value, ['type']) === 'Value' ? 'value' : 'valueFromFieldPath';
        if (stringAt(label.value, [needed]) === undefined)
          report([...label.path, needed], `This label needs ${needed}.`);
      }
    },
  ),
];
