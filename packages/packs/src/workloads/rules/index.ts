import type { Rule } from '@formwork/schemas';
import { selectorRules } from '../../kit/selector-rules.ts';
import { podSelectings } from '../pods.ts';
import { serviceSelecting } from '../services.ts';
import { targetPortRules } from './target-ports.ts';

const rules: readonly Rule[] = [
  ...selectorRules('workloads', [serviceSelecting, ...podSelectings]),
  ...targetPortRules,
];

export default rules;
