import type { KindGuide } from '@formwork/schemas';
import { ENVIRONMENT_CONFIG, ENVIRONMENT_INPUT, PATCH_INPUT, TEMPLATE_INPUT } from '../kinds.ts';

export const inputGuides: readonly KindGuide[] = [
  {
    ...PATCH_INPUT,
    hints: { 'resources.*.base': { control: 'embedded-resource' } },
    loadForm: async () => ({ hints: (await import('./patches.ts')).patchInputHints }),
  },
  {
    ...TEMPLATE_INPUT,
    hints: {
      '': { common: ['source', 'inline'] },
      inline: { common: ['template'] },
      'inline.template': { control: 'multiline' },
      'inline.templates.*': { control: 'multiline' },
    },
  },
  {
    ...ENVIRONMENT_INPUT,
    hints: {
      '': { common: ['spec'] },
      spec: { common: ['environmentConfigs'] },
      'spec.environmentConfigs.*.ref.name': { reference: () => ENVIRONMENT_CONFIG },
    },
  },
];
