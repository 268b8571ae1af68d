import type { Explainer } from '@formwork/schemas';
import { definedForm } from './defined-form.ts';
import { placement } from './placement.ts';

const explainers: readonly Explainer[] = [definedForm, placement];

export default explainers;
