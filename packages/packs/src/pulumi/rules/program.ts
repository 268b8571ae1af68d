import { isList, isMap, mapAt, stringAt, type Value, valueAt } from '@formwork/document';
import type { ObjectRule } from '@formwork/schemas';
import { isSet, walk } from '../../kit/walk.ts';
import { PROGRAM } from '../kinds.ts';

const isString = (value: Value): boolean => typeof value === 'string';
const isNumber = (value: Value): boolean => typeof value === 'number' || typeof value === 'bigint';

const FITS = new Map<string, (value: Value) => boolean>([
  ['String', isString],
  ['Number', isNumber],
  ['List<String>', (value) => isList(value) && value.every(isString)],
  ['List<Number>', (value) => isList(value) && value.every(isNumber)],
]);

export const programRules: readonly ObjectRule[] = [
  {
    id: 'pulumi/program-config',
    severity: 'error',
    kinds: [PROGRAM],
    summary: 'Each setting of a Program has a `type` or a `default`, and the two agree.',
    check({ resource, report }) {
      for (const { path, value } of walk(resource.object, 'program.configuration.*')) {
        const type = stringAt(value, ['type']);
        const fallback = valueAt(value, ['default']) ?? null;
        if (fallback === null) {
          if (!type && isMap(value)) report(path, 'Give this setting a type or a default.');
        } else if (FITS.get(type ?? '')?.(fallback) === false) {
          report([...path, 'default'], `The default is not a ${type}. Change it, or the type.`);
        }
      }
    },
  },
  {
    id: 'pulumi/program-get',
    severity: 'error',
    kinds: [PROGRAM],
    summary: 'A resource with `get` has no `properties`.',
    check({ resource, report }) {
      for (const { path, value } of walk(resource.object, 'program.resources.*')) {
        if (!isSet(valueAt(value, ['get'])) || Object.keys(mapAt(value, ['properties'])).length === 0) continue;
        report(
          [...path, 'properties'],
          'A resource with get is only read. Remove properties, or move them to get.state.',
        );
      }
    },
  },
];
