import { stringAt } from '@formwork/document';
import type { Hint, Hints, RuleId } from '@formwork/schemas';
import { crdSpecHints } from '../../kit/crd-spec.ts';
import { summaryOf, under } from '../../kit/hints.ts';
import { labelSelectorHints } from '../../kit/label-selector.ts';
import { COMPOSITION } from '../kinds.ts';
import { specHints } from './runners.ts';

const CLIENT = 'conversion.webhook.clientConfig';

/** The picker between a Service and a URL, with the rule that wants exactly one. */
function clientHint(id: RuleId): Hint {
  const rule = { id, severity: 'error', countEmpty: ['url'] } as const;
  return { choices: crdSpecHints[CLIENT]?.choices?.map((choice) => ({ ...choice, rule })) };
}

export const mrdHints: Hints = specHints(crdSpecHints, {
  '': { common: ['group', 'names', 'scope', 'state', 'versions'] },
  'versions.*': { initial: { served: true, storage: true, schema: { openAPIV3Schema: { type: 'object' } } } },
  connectionDetails: { itemName: 'entry' },
  'connectionDetails.*': { summary: (value) => summaryOf(stringAt(value, ['name'])) },
  [CLIENT]: clientHint('crossplane/mrd-webhook-client'),
});

const namesComposition: Hint = { reference: () => ({ ...COMPOSITION, version: 'v1' }) };

export const xrdHints: Hints = specHints(
  crdSpecHints,
  under('defaultCompositionRevisionSelector', labelSelectorHints),
  {
    'versions.*': {
      common: ['name', 'served', 'referenceable', 'schema'],
      initial: { served: true, referenceable: true, schema: { openAPIV3Schema: { type: 'object' } } },
    },
    [CLIENT]: clientHint('crossplane/xrd-webhook-client'),
    claimNames: { common: ['kind', 'plural'] },
    connectionSecretKeys: { itemName: 'key' },
    defaultCompositionRef: { label: 'Default Composition' },
    'defaultCompositionRef.name': namesComposition,
    enforcedCompositionRef: { label: 'Enforced Composition' },
    'enforcedCompositionRef.name': namesComposition,
  },
);
