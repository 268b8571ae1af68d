import type { Rule } from '@formwork/schemas';
import { selectorRules } from '../../kit/selector-rules.ts';
import { routedServices } from '../../traffic/backends.ts';
import { podSelectings } from '../pods.ts';
import { serviceSelecting } from '../services.ts';
import { subPathRule } from './sub-paths.ts';
import { targetPortRules } from './target-ports.ts';

const rules: readonly Rule[] = [
  ...selectorRules('workloads', [
    { ...serviceSelecting, isWired: ({ id }, workspace) => routedServices(workspace).has(id) },
    ...podSelectings,
  ]),
  ...targetPortRules,
  subPathRule,
];

export default rules;
