import { stringAt, toPointer, valueAt } from '@formwork/document';
import type { ObjectRule, RuleContext } from '@formwork/schemas';
import { quote } from '@formwork/schemas/validation';
import { type Found, walk } from '../../kit/walk.ts';
import { formatFieldPath } from '../patches/field-path.ts';
import type { Fault } from '../patches/input-faults.ts';
import { patchInputsOf, within } from '../patches/read-inputs.ts';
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
  const repeats = (input: Found, list: string, noun: string, content: string): Fault[] => {
    const names = new Set<string>();
    return within(input, `${list}.*`).flatMap(({ path, value }) => {
      const name = stringAt(value, ['name']) ?? '';
      const replaces = name && names.has(name) && valueAt(value, [content]);
      names.add(name);
      const message = `An earlier ${noun} here is named ${quote(name)}, and this one replaces it. Rename one.`;
      return replaces ? { path: [...path, 'name'], message } : [];
    });
  };
  return patchInputsOf(resource.object).flatMap((input) => [
    ...repeats(input, 'resources', 'resource', 'base'),
    ...repeats(input, 'patchSets', 'patch set', 'patches'),
  ]);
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
  patchRule(
    'resource-name',
    'warning',
    'No two resources, or patch sets, of one input have the same name.',
    repeatedNames,
  ),
];
