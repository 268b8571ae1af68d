import type { Action } from '@formwork/schemas';
import { autoscale } from './autoscale.ts';
import { expose } from './expose.ts';

const actions: readonly Action[] = [expose, autoscale];

export default actions;
