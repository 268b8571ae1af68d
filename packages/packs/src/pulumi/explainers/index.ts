import type { Explainer } from '@formwork/schemas';
import { STACK } from '../kinds.ts';
import { explainOrder } from './order.ts';
import { explainSource } from './source.ts';
import { explainValues } from './values.ts';

const explainers: readonly Explainer[] = [
  {
    kinds: [STACK],
    explain: (context) => [explainSource, explainOrder, explainValues].flatMap((part) => part(context)),
  },
];

export default explainers;
