import { stringsAt, type Value, type ValueMap } from '@formwork/document';
import type { FormGuide, Hints } from '@formwork/schemas';
import { summaryOf, under } from '../../kit/hints.ts';
import { textAt, worded } from './parts.ts';

export const NEW_CLAIM_SPEC: ValueMap = { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } };

export function describeClaim(spec: Value | undefined): string {
  const size = textAt(spec, 'resources', 'requests', 'storage');
  return summaryOf(size, textAt(spec, 'storageClassName'), stringsAt(spec, ['accessModes']).join(', '));
}

export const claimSpecHints: Hints = {
  '': { common: ['resources', 'accessModes', 'storageClassName'], required: ['resources', 'accessModes'] },
  resources: { flat: true, common: ['requests'] },
  'resources.*': { common: ['storage'] },
  'resources.requests': {
    label: 'Size',
    help: 'The least that the volume must hold. It can grow later, but not shrink.',
  },
  accessModes: { itemName: 'mode', help: 'Who may mount the volume at one time.' },
  'accessModes.*': {
    initial: 'ReadWriteOnce',
    presets: worded({
      ReadWriteOnce: 'ReadWriteOnce: one node',
      ReadWriteOncePod: 'ReadWriteOncePod: one pod',
      ReadWriteMany: 'ReadWriteMany: any node',
      ReadOnlyMany: 'ReadOnlyMany: any node',
    }),
  },
  storageClassName: { label: 'Storage class', help: "Unset, the cluster's default class makes the volume." },
  volumeMode: { default: 'Filesystem' },
};

export const claim: FormGuide = { hints: under('spec', claimSpecHints), start: () => ({ spec: NEW_CLAIM_SPEC }) };
