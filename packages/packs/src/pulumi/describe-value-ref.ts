import { stringAt, type Value } from '@formwork/document';
import { summaryOf } from '../kit/hints.ts';

/** Where a reference takes its value from. It never gives a literal's text, which may be a credential. */
export function describeValueRef(ref: Value | undefined): string {
  const part = (...path: string[]): string => stringAt(ref, path) ?? '';
  switch (part('type')) {
    case 'Secret':
      return summaryOf(`Secret ${part('secret', 'name')}`.trim(), part('secret', 'key'));
    case 'Literal':
      return 'Written in this Stack';
    case 'Env':
      return `The operator's variable ${part('env', 'name')}`.trim();
    case 'FS':
      return `The operator's file ${part('filesystem', 'path')}`.trim();
    default:
      return 'No source chosen';
  }
}
