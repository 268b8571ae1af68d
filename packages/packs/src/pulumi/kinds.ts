import type { KindKey } from '@formwork/schemas';

export const STACK: KindKey = { group: 'pulumi.com', version: 'v1', kind: 'Stack' };
export const PROGRAM: KindKey = { group: 'pulumi.com', version: 'v1', kind: 'Program' };
