import { packs } from '@formwork/packs';
import { builtInSource, kindKeyOf } from '@formwork/schemas';
import { expect, test } from 'vitest';
import { checkEveryField } from './every-field.ts';

test('every field of every built-in kind has a control and is drawn', async () => {
  // Between them, these hold every type of field that Kubernetes' own kinds have.
  const native = ['Secret', 'ConfigMap', 'Service', 'LimitRange'].map((kind) => kindKeyOf('v1', kind));
  native.push(kindKeyOf('apiextensions.k8s.io/v1', 'CustomResourceDefinition'));
  const results = (await builtInSource(packs, { helpText: true }).load(native)).map(checkEveryField);
  expect(results.length).toBeGreaterThan(10);
  expect(results.flatMap(({ misses }) => misses)).toEqual([]);
});
