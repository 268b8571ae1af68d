import { yaml } from '../all-packs/support/inspect.ts';
import { composition, steps } from '../crossplane/objects.ts';

export const inputText = (hooks) =>
  `{apiVersion: function-status-transformer.fn.crossplane.io/v1beta1, kind: StatusTransformation, statusConditionHooks: [${hooks}]}`;
export const input = (hooks) => yaml(inputText(hooks));
export const composed = (hooks) => composition(steps(`input: ${inputText(hooks)}`));

/** A matcher of the resource `db`, on its condition `Synced`. */
export const onSynced = (fields = '') => `{resources: [{name: db}], conditions: [{type: Synced, ${fields}}]}`;
export const setter = (fields = '', more = '') =>
  `{condition: {type: Up, status: "True", reason: R, ${fields}}, ${more}}`;
