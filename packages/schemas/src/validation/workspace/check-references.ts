import { mapAt, stringAt, type ValueMap } from '@formwork/document';
import { guideFor } from '../../catalog/pack-registry.ts';
import type { Finding, QuickFix } from '../../model/finding.ts';
import type { Resource } from '../../model/resource.ts';
import { MUST_EXIST } from '../../references/cluster-answer.ts';
import { isTemplated } from '../../references/find-slips.ts';
import { generatedResources } from '../../references/generated-resources.ts';
import { keyFieldsOf, type Reference } from '../../references/references-of.ts';
import { type ReferenceScope, resolveReferences } from '../../references/resolve-references.ts';
import { closest, quote } from '../../wording.ts';
import { createNearMissFinder } from './find-near-miss.ts';

const MOST_KEYS_TO_COMPARE = 100;
/** Annotations by which a controller fills an empty object from another. */
const FILLED_BY_COPYING = /^(reflector\..*\/reflects|replicator\..*\/replicate-from)$/;

const keysByObject = new WeakMap<ValueMap, ReadonlySet<string>>();
const nearMissFinders = new WeakMap<readonly Resource[], ReturnType<typeof createNearMissFinder>>();

/** Undefined where they cannot be told, as when an operator adds its own. */
function keysOf(holder: Resource, { workspace, packs }: ReferenceScope): ReadonlySet<string> | undefined {
  const { generated, object, name = '', namespace } = holder;
  if (!generated && generatedResources(workspace, packs).find(holder, name, namespace)) return undefined;
  if (Object.keys(mapAt(object, ['metadata', 'annotations'])).some((key) => FILLED_BY_COPYING.test(key)))
    return undefined;
  const known = keysByObject.get(object);
  if (known) return known;
  const listed = generated ? generated.keys : guideFor(packs, holder)?.keys?.of(object);
  const keys = listed && new Set(listed);
  if (keys) keysByObject.set(object, keys);
  return keys;
}

function checkKeys({ object }: Resource, reference: Reference, holder: Resource, scope: ReferenceScope): Finding[] {
  const { path, name, target, keys } = reference;
  const held = keys.length > 0 ? keysOf(holder, scope) : undefined;
  if (!held) return [];
  const fields = new Map(keyFieldsOf(object, path, target).map((field) => [stringAt(object, field), field]));
  const addTo = holder.generated ? undefined : guideFor(scope.packs, holder)?.keys?.field;
  return keys
    .filter((key) => !held.has(key) && !isTemplated(key))
    .map((key) => {
      const field = fields.get(key) ?? keyFieldsOf(object, path, target)[0];
      const meant = held.size <= MOST_KEYS_TO_COMPARE ? closest(key, [...held]) : undefined;
      const other = meant ?? (addTo ? undefined : [...held][0]);
      let quickFix: QuickFix | undefined;
      if (field && other) quickFix = { title: `Use ${other}`, edits: [{ op: 'set', path: field, value: other }] };
      else if (addTo) {
        const edits = [{ op: 'set', path: [addTo, key], value: '' }] as const;
        quickFix = { title: `Add ${key} to ${name}`, edits, resourceId: holder.id };
      }
      const advice = meant ? `Did you mean ${quote(meant)}?` : 'Add it there, or name another key.';
      const message = `${target.kind} ${quote(name)} has no key ${quote(key)}. ${advice}`;
      const finding = { severity: 'warning', source: 'reference', code: 'missing-key', message } as const;
      return { ...finding, path: field ?? path, ...(quickFix && { quickFix }) };
    });
}

function checkAbsent(reference: Reference, scope: ReferenceScope): Finding {
  const { path, name, target } = reference;
  const findNearMiss = nearMissFinders.get(scope.workspace.all) ?? createNearMissFinder(scope);
  nearMissFinders.set(scope.workspace.all, findNearMiss);
  const shared = { source: 'reference', path, absent: { target, name } } as const;
  const nearMiss = findNearMiss(reference);
  if (nearMiss) return { ...shared, severity: 'warning', code: 'near-miss', ...nearMiss };
  const where = target.namespace ? ` in namespace ${quote(target.namespace)}` : '';
  const message = `${target.kind} ${quote(name)}${where} is not in these files${MUST_EXIST}`;
  return { ...shared, severity: 'info', code: 'missing-target', message };
}

/** The findings for the objects and keys that a resource names and its workspace lacks. */
export function checkReferences(resource: Resource, scope: ReferenceScope): Finding[] {
  return resolveReferences(resource, scope).flatMap((reference) => {
    const { name, target, found } = reference;
    if (target.written || target.optional) return [];
    if (found) return checkKeys(resource, reference, found, scope);
    return target.builtIn || isTemplated(name) || isTemplated(target.namespace ?? '')
      ? []
      : checkAbsent(reference, scope);
  });
}
