import { stringAt, toJson, type Value, valueAt } from '@formwork/document';
import type { ExplainContext, Explanation, Phrase } from '@formwork/schemas';
import { summaryOf } from '../../kit/hints.ts';
import { type Found, walk } from '../../kit/walk.ts';
import { describeValueRef } from '../describe-value-ref.ts';
import { withoutCredentials } from './source.ts';

interface Origin {
  readonly pattern: string;
  /** By default, the key under which the value stands. */
  readonly name?: string | ((value: Value) => string);
  readonly role?: string;
  readonly from: (value: Value) => string;
}

const text = (value: Value, ...path: string[]): string => stringAt(value, path) ?? '';
const entry = (kind: string, value: Value): string => summaryOf(`${kind} ${text(value, 'name')}`, text(value, 'key'));
const WRITTEN = 'Written in this Stack';
const EVERY_KEY = '(every key)';

function podSource(holder: Value | undefined): string | undefined {
  for (const kind of ['Secret', 'ConfigMap']) {
    const field = kind === 'Secret' ? 'secret' : 'configMap';
    const reference = valueAt(holder, [`${field}KeyRef`]) ?? valueAt(holder, [`${field}Ref`]);
    if (reference) return entry(kind, reference);
  }
  return holder ? 'The workspace pod' : undefined;
}

/** In rising precedence: where two give the same name, the later one holds. */
const VARIABLES: readonly Origin[] = [
  { pattern: 'envs.*', name: EVERY_KEY, from: (name) => `ConfigMap ${text(name)}` },
  { pattern: 'envSecrets.*', name: EVERY_KEY, from: (name) => `Secret ${text(name)}` },
  { pattern: 'workspaceTemplate.spec.envFrom.*', name: EVERY_KEY, from: (value) => podSource(value) ?? '' },
  { pattern: 'backend', name: 'PULUMI_BACKEND_URL', from: (url) => withoutCredentials(text(url)) },
  { pattern: 'accessTokenSecret', name: 'PULUMI_ACCESS_TOKEN', from: (name) => `Secret ${text(name)} · accessToken` },
  { pattern: 'envRefs.*', from: describeValueRef },
  {
    pattern: 'workspaceTemplate.spec.env.*',
    name: (variable) => text(variable, 'name'),
    from: (variable) => podSource(valueAt(variable, ['valueFrom'])) ?? WRITTEN,
  },
];

const SETTINGS: readonly Origin[] = [
  { pattern: 'environment.*', name: EVERY_KEY, from: (name) => `ESC environment ${text(name)}` },
  { pattern: 'config.*', from: (value) => `${WRITTEN}: ${toJson(value).replace(/^(.{60}).+/su, '$1…')}` },
  { pattern: 'configRef.*', from: (value) => entry('ConfigMap', value) },
  { pattern: 'secrets.*', role: 'Secret setting', from: () => WRITTEN },
  { pattern: 'secretsRef.*', role: 'Secret setting', from: describeValueRef },
];

function nameOf({ name }: Origin, { path, value }: Found): string {
  return typeof name === 'function' ? name(value) : (name ?? String(path.at(-1)));
}

function rowsFor(spec: Value | undefined, origins: readonly Origin[], role: string): Phrase[][] {
  const entries = origins.flatMap((origin) =>
    walk(spec, origin.pattern, ['spec'])
      .filter(({ value }) => value !== '' || !origin.name)
      .map((found) => ({ origin, found, name: nameOf(origin, found) })),
  );
  const lastOfName = new Map(entries.map(({ name }, index) => [name, index]));
  return entries.map(({ origin, found, name }, index) => {
    const link = { path: found.path };
    const from = origin.from(found.value);
    const overridden = name !== EVERY_KEY && lastOfName.get(name) !== index;
    const exposed = origin.role !== undefined && from === WRITTEN;
    const note = overridden ? ' (overridden below)' : exposed ? ', in plain text' : '';
    return [
      { text: name, link, code: name !== EVERY_KEY },
      { text: origin.role ?? role, link },
      { text: from + note, link, ...(note && { tone: overridden ? 'muted' : 'warning' }) },
    ];
  });
}

/** Names and origins only: no literal under a variable or a secret is ever shown. */
export function explainValues({ resource }: ExplainContext): Explanation[] {
  const { spec } = resource.object;
  const rows = [...rowsFor(spec, VARIABLES, 'Variable'), ...rowsFor(spec, SETTINGS, 'Setting')];
  if (rows.length === 0) return [];
  const blocks = [{ type: 'table', columns: ['Name', 'Used as', 'Comes from'], rows } as const];
  return [{ id: 'stack-values', title: 'Where each value comes from', blocks }];
}
