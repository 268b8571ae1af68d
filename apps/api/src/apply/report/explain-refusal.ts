import { formatPath, type Path, stringAt, type ValueMap, valueAt } from '@formwork/document';
import type { Finding } from '@formwork/schemas';
import type { Scrub } from './hide-secrets.ts';
import { parseFieldPath } from './parse-field-path.ts';
import { clusterFinding, type Refusal } from './refusal.ts';

const MAX_MESSAGE_LENGTH = 800;
const UNKNOWN_FIELD = /unknown field \\?"(.+?)\\?"(?=,|$)/gm;
const TYPE_ERROR = /(?:^\s*|: )(\.[^\s:].*?): (field not declared in schema|(?:expected|duplicate|element \d).*)$/gm;
const GO_TYPE_ERROR = /cannot unmarshal (\w+).*? into Go struct field \w*(\.\S+) of type (\S+)/g;
const PATCHED_BODY = /^.*?patch: Invalid value: ".*[}\]]": /s;
const NAMED_FIELD = /(?:^|[\s["])((?:spec|metadata|data|status)[.[][^\s:]+)(?::| in body)/;

/** Findings at the fields that the cluster names. `object` is the document, whose keys settle how a path reads. */
export function explainRefusal(refusal: Refusal, object: ValueMap, scrub: Scrub): Finding[] {
  const error = (code: string, path: Path, message: string): Finding =>
    clusterFinding('error', code, path, shorten(scrub(message)));
  const unknown = (field: string): Finding => {
    const path = locateField(field, object);
    return error('unknown-field', path, `The cluster's schema has no field ${formatPath(path)}. Rename or remove it.`);
  };
  const { status } = refusal;
  const said = refusal.said.replace(PATCHED_BODY, '');

  if (refusal.isMissingNamespace) {
    const advice = 'Choose another namespace, or add a Namespace to the workspace.';
    return [error('missing-namespace', ['metadata', 'namespace'], `The cluster says: ${said}. ${advice}`)];
  }
  const role = refusal.missingRoleOf(object);
  if (role) return [error('refused', ['roleRef', 'name'], `The cluster has no ${role}. Add it, or name another.`)];
  if (refusal.isRace) return [error('busy', [], `The object kept changing while it was checked. Try again. (${said})`)];
  const decoding = [
    ...Array.from(said.matchAll(UNKNOWN_FIELD), ([, field = '']) => unknown(field)),
    ...Array.from(said.matchAll(TYPE_ERROR), ([, field = '', problem = '']) =>
      problem.startsWith('field not')
        ? unknown(field)
        : error('invalid', locateField(field, object), plainTypeError(problem)),
    ),
    ...Array.from(said.matchAll(GO_TYPE_ERROR), ([, given, field = '', wanted]) =>
      error(
        'invalid',
        locateField(field, object),
        `The cluster expected ${wanted} here, and got a value of type ${given}.`,
      ),
    ),
  ];
  if (decoding.length > 0) return decoding;
  const causes = refusal.causes.filter(({ field }) => field && field !== 'patch');
  // The server adds a cause with no field to say that it skipped rules because of the other causes.
  const telling = causes.filter(({ message }) => !message.includes('some validation rules were not checked'));
  if (telling.length > 0)
    return telling.map(({ field, message }) => error('invalid', locateField(field, object), message));
  const lead = status === 403 ? 'Not allowed' : `The cluster answered ${status}`;
  return [
    error(status === 403 ? 'forbidden' : 'refused', fieldNamedIn(said, object), said ? `${lead}: ${said}` : `${lead}.`),
  ];
}

export function explainWarnings(warnings: readonly string[], object: ValueMap, scrub: Scrub): Finding[] {
  return [...new Set(warnings)].map((text) =>
    clusterFinding('warning', 'warning', fieldNamedIn(text, object), scrub(text)),
  );
}

/** The path in the document, where a Secret's value may stand under `stringData` though it was sent as `data`. */
export function locateField(field: string, object: ValueMap): Path {
  if (field === '<nil>') return [];
  const path = parseFieldPath(field, object);
  if (path[0] !== 'data' || stringAt(object, ['kind']) !== 'Secret') return path;
  const plain = parseFieldPath(field.replace('data', 'stringData'), object);
  return valueAt(object, plain) === undefined ? path : plain;
}

/** A message that quotes a large value gives its reason last. */
function shorten(message: string): string {
  const half = MAX_MESSAGE_LENGTH / 2;
  return message.length > MAX_MESSAGE_LENGTH ? `${message.slice(0, half)} … ${message.slice(-half)}` : message;
}

/** Webhooks and warnings name a field only in their prose. */
function fieldNamedIn(message: string, object: ValueMap): Path {
  const field = NAMED_FIELD.exec(message)?.[1];
  return field ? locateField(field, object) : [];
}

/** The server prints the offending value as a Go structure. */
function plainTypeError(problem: string): string {
  return `The cluster ${problem.startsWith('expected') ? '' : 'found: '}${problem.replace(/, got .*/s, ' here')}.`;
}
