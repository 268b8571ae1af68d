import { late } from '../../ui/late.tsx';
import { type Control, isScalar, RANK } from '../controls/control.ts';

export const pathControl: Control = {
  name: 'path',
  rank: RANK.hint,
  layout: 'row',
  matches: ({ hint }) => hint.path !== undefined,
  accepts: isScalar,
  Body: late(async () => (await import('./path-input.tsx')).PathInput),
};
