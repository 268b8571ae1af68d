import { stringAt, valueAt } from '@formwork/document';
import type { Hints } from '@formwork/schemas';
import { summaryOf, under } from '../../kit/hints.ts';

export const programHints: Hints = {
  '': { common: ['program'] },
  ...under('program', {
    '': { common: ['resources', 'configuration', 'outputs'] },
    resources: { itemName: 'resource' },
    'resources.*': {
      common: ['type', 'properties'],
      summary: (value) => summaryOf(stringAt(value, ['type']), valueAt(value, ['get']) !== undefined && 'existing'),
      choices: [
        {
          label: 'Resource',
          mode: 'at-most-one',
          options: [
            { label: 'Managed', fields: ['properties'], help: 'Pulumi creates and updates it.' },
            { label: 'Existing', fields: ['get'], help: 'Pulumi only reads it.' },
          ],
        },
      ],
    },
    'resources.*.type': { placeholder: 'aws:s3:Bucket' },
    'resources.*.properties': { itemName: 'property' },
    'resources.*.get': { label: 'Look up' },
    'resources.*.options': { common: ['dependsOn', 'protect'] },
    'resources.*.options.dependsOn': { itemName: 'resource' },
    'resources.*.options.customTimeouts.*': { control: 'duration' },
    configuration: { itemName: 'setting' },
    'configuration.*': {
      common: ['type', 'default'],
      summary: (value) =>
        summaryOf(stringAt(value, ['type']), valueAt(value, ['default']) !== undefined && 'has a default'),
    },
    variables: { itemName: 'variable' },
    outputs: { itemName: 'output' },
    packages: { itemName: 'package' },
  }),
};
