import { mapAt, stringAt } from '@formwork/document';
import type { Explainer } from '@formwork/schemas';
import { at } from '../../kit/phrases.ts';
import { explainPlacement } from '../../kit/placement/explain-placement.ts';
import { setFields } from '../../kit/walk.ts';
import { SOLVERS, solversOf } from '../issuing.ts';
import { ISSUERS } from '../kinds.ts';

const OS = 'kubernetes.io/os';

/** Every HTTP-01 solver runs a pod, whether or not it has a pod template. */
export const solverPods: Explainer = {
  kinds: ISSUERS,
  explain: (context) =>
    solversOf(context.resource).flatMap((solver, index) =>
      setFields(mapAt(solver, ['http01']), ['ingress', 'gatewayHTTPRoute']).map((route) => {
        const path = [...SOLVERS, index, 'http01', route, 'podTemplate', 'spec'];
        const template = mapAt(context.resource.object, path);
        const spec = { ...template, nodeSelector: { [OS]: 'linux', ...mapAt(template, ['nodeSelector']) } };
        const added = at([...path, 'nodeSelector'], `cert-manager adds ${OS}: linux itself.`, { tone: 'muted' });
        const notes = stringAt(template, ['nodeSelector', OS]) === undefined ? [added] : [];
        return explainPlacement({ path, spec }, `the pod of solver ${index + 1}`, context, notes);
      }),
    ),
};
