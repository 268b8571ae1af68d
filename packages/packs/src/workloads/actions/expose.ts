import { type Action, isDns1035Label } from '@formwork/schemas';
import { SERVICE } from '../../kit/hints.ts';
import { freeNameOf, newPart } from '../../kit/new-part.ts';
import { WORKLOADS } from '../kinds.ts';
import { describePorts, lastingLabels, podsOf } from '../pods.ts';
import { podsBehind, servicePortsFor } from '../services.ts';

/** A workload's name may have dots, start with a digit or be long, and a Service's may not. */
function serviceName(name: string): string {
  if (isDns1035Label(name)) return name;
  const word = name.toLowerCase().replace(/[^a-z\d]+/g, '-');
  return (/^[a-z]/.test(word) ? word : `app-${word}`).slice(0, 63).replace(/-+$/, '');
}

export const expose: Action = {
  title: 'Expose',
  kinds: WORKLOADS.filter(({ group }) => group !== 'batch'),
  offer(context) {
    const { resource, workspace } = context;
    const pods = podsOf(resource);
    if (!pods) return undefined;
    const [labels, ports] = [lastingLabels(pods), servicePortsFor(pods.ports)];
    const isSelected = workspace
      .ofKind(SERVICE)
      .some((service) => podsBehind(service, workspace).some((each) => each.resource.id === resource.id));
    if (isSelected || labels.size === 0 || ports.length === 0) return undefined;
    const name = freeNameOf(SERVICE, serviceName(resource.name ?? ''), context);
    return {
      about: `Adds Service ${name}, which leads to these pods at ${describePorts(pods.ports)}.`,
      questions: [],
      make: () => ({ adds: [newPart(SERVICE, name, context, { selector: Object.fromEntries(labels), ports })] }),
    };
  },
};
