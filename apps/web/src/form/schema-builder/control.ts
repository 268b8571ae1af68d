import { isMap } from '@formwork/document';
import { late } from '../../ui/late.tsx';
import { type Control, RANK } from '../controls/control.ts';

export const schemaControl: Control = {
  name: 'schema',
  rank: RANK.hint,
  layout: 'section',
  matches: ({ hint }) => hint.control === 'schema',
  accepts: isMap,
  Body: late(async () => (await import('./schema-builder.tsx')).SchemaBuilder),
};
