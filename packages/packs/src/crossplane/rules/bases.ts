import { stringAt, toPointer, valueAt } from '@formwork/document';
import type { ObjectRule, RuleContext } from '@formwork/schemas';
import { quote } from '@formwork/schemas/validation';
import { walk } from '../../kit/walk.ts';
import { formatFieldPath } from '../patches/field-path.ts';
import type { Fault } from '../patches/input-faults.ts';
import { patchInputsOf } from '../patches/read-inputs.ts';
import { endOf } from '../patches/sides.ts';
import { gapsIn, maySetRight, patchedBases } from '../patches/supplied.ts';
import { isOpaque } from '../steps.ts';
import { patchRule } from './patch-rule.ts';

function gaps({ resource, catalog }: RuleContext, certain: boolean): Fault[] {
  return patchedBases(resource.object, catalog).flatMap((base) =>
    gapsIn(base, endOf(base.value, catalog).schema)
      .filter(({ isCertain }) => isCertain === certain)
      .map(({ path }) => {
        const when = certain ? '' : ` once a patch writes to ${formatFieldPath(path.slice(0, -1))}`;
        const message = `${formatFieldPath(path)} is required${when}. Set it in the base, or add a patch for it.`;
        return { path: [...base.path, ...path], message };
      }),
  );
}

function missingBases({ resource: { object, kind } }: RuleContext): Fault[] {
  const firstOpaque = walk(object, 'spec.pipeline.*').findIndex(({ value }) => isOpaque(value));
  return patchInputsOf(object).flatMap(({ templates, step, legacy }) =>
    templates.flatMap(({ path, base, name, value }): Fault[] => {
      if (valueAt(value, ['base'])) {
        // Crossplane 1's own schema demands these.
        const lacking = legacy ? [] : ['apiVersion', 'kind'].filter((field) => !stringAt(base?.value, [field]));
        return lacking.map((field) => ({ path: [...path, 'base', field], message: `A base needs its own ${field}.` }));
      }
      const mayExist = base || legacy || kind !== 'Composition' || (firstOpaque >= 0 && firstOpaque < step);
      return mayExist ? [] : [{ path, message: `Add a base: no earlier step makes a resource named ${quote(name)}.` }];
    }),
  );
}

function repeatedNames({ resource }: RuleContext): Fault[] {
  return patchInputsOf(resource.object).flatMap(({ templates }) => {
    const names = new Set<string>();
    return templates.flatMap(({ path, name, value }) => {
      const replaces = names.has(name) && valueAt(value, ['base']);
      names.add(name);
      const message = `An earlier resource here is named ${quote(name)}, and this one replaces it. Rename one.`;
      return replaces ? { path: [...path, 'name'], message } : [];
    });
  });
}

export const baseRules: readonly ObjectRule[] = [
  {
    ...patchRule(
      'base-required',
      'error',
      'A base has the fields that its kind requires, counting those that patches write.',
      (context) => gaps(context, true),
    ),
    excuses(resource, catalog) {
      const bases = new Map(patchedBases(resource.object, catalog).map((base) => [toPointer(base.path), base]));
      return (finding) => {
        const depth = finding.path.indexOf('base') + 1;
        const base = bases.get(toPointer(finding.path.slice(0, depth)));
        return base !== undefined && maySetRight(base, finding.path.slice(depth), finding);
      };
    },
  },
  patchRule(
    'patch-incomplete',
    'warning',
    'An optional map that only patches create gets all of its required fields.',
    (context) => gaps(context, false),
  ),
  patchRule('base-missing', 'error', 'A resource has a typed base, unless an earlier step may make it.', missingBases),
  patchRule('resource-name', 'warning', 'No two resources of one input have the same name.', repeatedNames),
];
