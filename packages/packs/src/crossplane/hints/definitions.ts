import { stringAt } from '@formwork/document';
import type { Hint, Hints } from '@formwork/schemas';
import { crdSpecHints } from '../../kit/crd-spec.ts';
import { summaryOf, under } from '../../kit/hints.ts';
import { labelSelectorHints } from '../../kit/label-selector.ts';
import { COMPOSITION } from '../kinds.ts';
import { specHints } from './runners.ts';

const CLIENT = 'conversion.webhook.clientConfig';

export const mrdHints: Hints = specHints(crdSpecHints, {
  '': { common: ['group', 'names', 'scope', 'state', 'versions'] },
  'versions.*': { initial: { served: true, storage: true, schema: { openAPIV3Schema: { type: 'object' } } } },
  connectionDetails: { itemName: 'entry' },
  'connectionDetails.*': { summary: (value) => summaryOf(stringAt(value, ['name'])) },
  [CLIENT]: {
    choices: crdSpecHints[CLIENT]?.choices?.map((choice) => ({
      ...choice,
      rule: { id: 'crossplane/mrd-webhook-client', severity: 'error', countEmpty: ['url'] },
    })),
  },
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
    claimNames: { common: ['kind', 'plural'] },
    connectionSecretKeys: { itemName: 'key' },
    defaultCompositionRef: { label: 'Default Composition' },
    'defaultCompositionRef.name': namesComposition,
    enforcedCompositionRef: { label: 'Enforced Composition' },
    'enforcedCompositionRef.name': namesComposition,
  },
);
