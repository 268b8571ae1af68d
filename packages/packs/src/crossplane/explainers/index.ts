import type { Explainer } from '@formwork/schemas';
import { definedForm } from '../../kit/defined-form.ts';
import { compositeCrds } from '../defines/composite.ts';
import { managedCrds } from '../defines/managed.ts';
import { COMPOSITION, CRON_OPERATION, MRD, OPERATIONS, WATCH_OPERATION, XRD } from '../kinds.ts';
import { explainComposition } from './composition.ts';
import { explainPipeline } from './pipeline.ts';
import { explainSchedule } from './schedule.ts';
import { explainWatch } from './watch.ts';

const explainers: readonly Explainer[] = [
  { kinds: [CRON_OPERATION], explain: explainSchedule },
  { kinds: [COMPOSITION, ...OPERATIONS], explain: explainPipeline },
  { kinds: [COMPOSITION], explain: explainComposition },
  { kinds: [WATCH_OPERATION], explain: explainWatch },
  definedForm(MRD, managedCrds),
  definedForm(XRD, compositeCrds),
];

export default explainers;
