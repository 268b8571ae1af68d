import { isMap, type Path, stringAt, type ValueMap } from '@formwork/document';
import type { ObjectRule } from '@formwork/schemas';
import { change, removal } from '../../kit/quick-fixes.ts';
import { type Found, setFields, walk, walkStrings } from '../../kit/walk.ts';
import { fieldsOf, GIT_AUTH_REFS, VALUE_SOURCE, VARIABLE_REFS, valueSourceOf } from '../stack-fields.ts';
import { type StackContext, stackRule } from './stack-rule.ts';

const SOURCE_NAMES = ['programRef.name', 'fluxSource.sourceRef.kind', 'fluxSource.sourceRef.name'];

interface ValueRef extends Found {
  readonly type: string | undefined;
}

export function valueRefs(
  spec: ValueMap,
  patterns: readonly string[] = [...VARIABLE_REFS, ...GIT_AUTH_REFS],
): ValueRef[] {
  const found = patterns.flatMap((pattern) => walk(spec, pattern, ['spec'])).filter(({ value }) => isMap(value));
  return found.map((ref) => ({ ...ref, type: stringAt(ref.value, ['type']) }));
}

function checkTypes(context: StackContext, patterns: readonly string[], inV2: readonly string[]): void {
  const allowed = context.operatorV1 ? VALUE_SOURCE.options.flatMap(({ value }) => value ?? []) : inV2;
  for (const { path, type } of valueRefs(context.spec, patterns)) {
    if (type === undefined || allowed.includes(type)) continue;
    const at: Path = [...path, 'type'];
    const meant = allowed.find((name) => name.toLowerCase() === type.toLowerCase());
    const advice = `Use ${allowed.join(' or ')}.`;
    if (meant) {
      context.report(at, `Write the type as ${meant}; its case matters.`, change(at, meant));
    } else if (valueSourceOf(type)) {
      context.report(at, `Version 2 of the operator does not accept ${type} here. ${advice}`);
    } else {
      context.report(at, `The operator knows no such type. ${advice}`);
    }
  }
}

export const valueRefRules: readonly ObjectRule[] = [
  stackRule('gitauth-secret-only', 'error', 'Every git credential, even a user name, comes from a Secret.', (context) =>
    checkTypes(context, GIT_AUTH_REFS, ['Secret']),
  ),

  stackRule(
    'ref-type',
    'error',
    'A value in `envRefs` or `secretsRef` has the type `Secret` or `Literal`.',
    (context) => checkTypes(context, VARIABLE_REFS, ['Secret', 'Literal']),
  ),

  stackRule('ref-selector', 'error', 'A reference holds the field that its `type` names.', ({ spec, report }) => {
    for (const { path, value, type } of valueRefs(spec)) {
      const [field] = valueSourceOf(type)?.fields ?? [];
      if (field && setFields(value, [field]).length === 0) {
        report([...path, field], `The type is ${type}, so add ${field}, or change the type.`);
      }
    }
  }),

  stackRule(
    'not-blank',
    'error',
    'The names in a Secret reference, `programRef` and `sourceRef` are not empty.',
    ({ spec, report }) => {
      const secrets = valueRefs(spec).filter(({ type }) => type === 'Secret');
      const parts = [
        ...secrets.flatMap(({ path, value }) =>
          ['secret.name', 'secret.key'].flatMap((part) => walkStrings(value, part, path)),
        ),
        ...SOURCE_NAMES.flatMap((pattern) => walkStrings(spec, pattern, ['spec'])),
      ];
      for (const { path, value } of parts)
        if (value === '') report(path, `${path.at(-1)} cannot be empty. Fill it in.`);
    },
  ),

  stackRule('ref-extra-selector', 'warning', 'A reference holds no field for another `type`.', ({ spec, report }) => {
    for (const { path, value, type } of valueRefs(spec)) {
      const chosen = valueSourceOf(type)?.fields;
      for (const field of chosen ? setFields(value, fieldsOf(VALUE_SOURCE)) : []) {
        const at = [...path, field];
        if (!chosen?.includes(field)) report(at, `${field} is not read while the type is ${type}.`, removal(at));
      }
    }
  }),

  stackRule(
    'ref-namespace',
    'error',
    "A referenced Secret is in the Stack's own namespace.",
    ({ resource, spec, operatorV1, report }) => {
      // Version 1 can be told to allow it, and a Stack with no namespace may yet be applied to that one.
      if (operatorV1 || !resource.namespace) return;
      for (const { path, value, type } of valueRefs(spec)) {
        const namespace = stringAt(value, ['secret', 'namespace']);
        if (type !== 'Secret' || !namespace || namespace === resource.namespace) continue;
        const message = `A Stack reads Secrets only in its own namespace. Copy this one to ${resource.namespace}.`;
        report([...path, 'secret', 'namespace'], message);
      }
    },
  ),

  stackRule(
    'mounted-name',
    'error',
    'A Secret in `secretsRef` or ConfigMap in `configRef` has no dot in its name, and at most 56 or 53 characters.',
    ({ spec, operatorV1, report }) => {
      if (operatorV1) return;
      const secrets = valueRefs(spec, ['secretsRef.*']).filter(({ type }) => type === 'Secret');
      const mounted = [
        { kind: 'Secret', names: secrets.flatMap(({ path, value }) => walkStrings(value, 'secret.name', path)) },
        { kind: 'ConfigMap', names: walkStrings(spec, 'configRef.*.name', ['spec']) },
      ];
      for (const { kind, names } of mounted) {
        // The volume is called "secret-NAME" or "configmap-NAME", which must be a DNS label.
        const most = 63 - `${kind}-`.length;
        for (const { path } of names.filter(({ value }) => value.includes('.') || value.length > most)) {
          report(
            path,
            `This ${kind} is mounted as a volume, so give it a name with no dots and at most ${most} characters.`,
          );
        }
      }
    },
  ),
];
