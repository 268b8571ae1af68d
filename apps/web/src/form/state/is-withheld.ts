import type { Value } from '@formwork/document';
import { WITHHELD } from '../../workspace/withheld.ts';

export function isWithheld(value: Value | undefined): boolean {
  return typeof value === 'string' && value.includes(WITHHELD);
}
