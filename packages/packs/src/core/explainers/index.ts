import type { Explainer } from '@formwork/schemas';
import { definedForm } from '../../kit/defined-form.ts';
import { CRD } from '../../kit/hints.ts';
import { placement } from './placement.ts';

const explainers: readonly Explainer[] = [definedForm(CRD, (crd) => [crd]), placement];

export default explainers;
