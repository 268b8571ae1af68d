import type { QuickFix, Rule, WorkspaceRule } from '@formwork/schemas';
import { isTemplated } from '@formwork/schemas/references';
import { change } from '../../kit/quick-fixes.ts';
import { selectedLists } from '../../kit/selecting.ts';
import { selectorRules } from '../../kit/selector-rules.ts';
import { walkStrings } from '../../kit/walk.ts';
import { likeliestPort, offeredPorts } from '../../workloads/offered-ports.ts';
import { describePorts } from '../../workloads/pods.ts';
import { type Monitor, podMonitor, type Scraped, serviceMonitor } from '../monitors.ts';

/** A number is no name, so then the monitor has one more fix to take. */
function naming({ resource, ports: [port] }: Scraped, asked: string): QuickFix | undefined {
  if (!port) return undefined;
  const name = /^\d+$/.test(asked) ? 'metrics' : asked;
  return {
    ...change([...port.path, 'name'], name),
    title: `Name the port of ${resource.name} ${name}`,
    resourceId: resource.id,
  };
}

function portRule(monitor: Monitor): WorkspaceRule {
  return {
    id: 'prometheus/monitor-port',
    severity: 'warning',
    kinds: [monitor.kind],
    summary: "An endpoint's `port` is the name of a port of what the monitor selects.",
    checkAcross({ resource, report }, workspace) {
      const lists = selectedLists(monitor, resource, workspace);
      const first = lists.flatMap((list) => list.find(({ ports }) => ports.length > 0) ?? [])[0];
      const offered = lists.flatMap(offeredPorts);
      const asked = walkStrings(resource.object, `spec.${monitor.endpoints}.*.port`);
      const isOffered = (value: string): boolean => offered.some(({ name }) => name === value);
      if (!first || offered.length === 0) return;
      for (const { path, value } of asked) {
        if (!value || isTemplated(value) || isOffered(value)) continue;
        const meant = likeliestPort(
          value,
          offered.filter(({ name }) => name),
        )?.name;
        const { kind, name } = first.resource;
        const message = `${kind} ${name} has no port named ${value}, so nothing is scraped here. Its ports: ${describePorts(offered)}.`;
        report(path, message, meant ? change(path, meant) : naming(first, value));
      }
    },
  };
}

const monitors = [serviceMonitor, podMonitor];
const rules: readonly Rule[] = [...selectorRules('prometheus', monitors), ...monitors.map(portRule)];

export default rules;
