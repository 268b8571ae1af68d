import { type Relations, sameKind } from '@formwork/schemas';
import { SERVICE } from '../../kit/hints.ts';
import { selectionOf, selects } from '../../kit/selecting.ts';
import { lastingLabels, podsOf } from '../../workloads/pods.ts';
import { asScraped, podMonitor, serviceMonitor } from '../monitors.ts';

const relations: readonly Relations[] = [
  {
    kinds: [serviceMonitor.kind],
    selects: selects(serviceMonitor),
    connect: (from, to) => (sameKind(to, SERVICE) ? selectionOf(serviceMonitor, from, to, asScraped(to).labels) : []),
  },
  {
    kinds: [podMonitor.kind],
    selects: selects(podMonitor),
    connect(from, to) {
      const pods = podsOf(to);
      return pods ? selectionOf(podMonitor, from, to, lastingLabels(pods)) : [];
    },
  },
];

export default relations;
