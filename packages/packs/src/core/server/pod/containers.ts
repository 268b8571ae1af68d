import type { Field, Rule } from '../field.ts';
import {
  all,
  column,
  each,
  fields,
  oneOf,
  onlyWith,
  optional,
  refuseRepeats,
  required,
  requiredOneOf,
  uniqueBy,
} from '../rules.ts';
import { dnsLabel } from '../syntax.ts';
import { env, envFrom } from './environment.ts';
import { mounts, type Volumes } from './mounts.ts';
import { containerPorts } from './networking.ts';
import { lifecycle, readinessProbe, restartingProbe } from './probes.ts';
import { containerResources } from './resources.ts';
import { containerSecurity } from './security.ts';

/** A default server drops it, whatever its value. */
const ownRestartPolicy: Rule = (policy) => {
  if (policy.isSet)
    policy.needsGate('ContainerRestartRules', 'This restartPolicy on a container, rather than on the pod,');
};

function resizePolicy(pod: Field): Rule {
  const mayRestart: Rule = (policy) => {
    if (policy.text !== 'RestartContainer' || pod.at('restartPolicy').text !== 'Never') return;
    policy.refuse('conflict', "The pod's restartPolicy is Never, so this must be NotRequired.");
  };
  const entry = fields({
    resourceName: requiredOneOf('cpu', 'memory'),
    restartPolicy: all(requiredOneOf('NotRequired', 'RestartContainer'), mayRestart),
  });
  return all(each(entry), uniqueBy('resourceName', 'resource'));
}

/** Only a sidecar, which keeps running, has probes and hooks. */
function checkInitContainer(container: Field): void {
  const policy = container.at('restartPolicy');
  if (policy.text === 'Always') return;
  ownRestartPolicy(policy);
  for (const key of ['lifecycle', 'livenessProbe', 'readinessProbe', 'startupProbe']) {
    onlyWith(policy, 'Always')(container.at(key));
  }
}

/** The `containers` and `initContainers` of a pod's spec. */
export function checkContainers(pod: Field, volumes: Volumes): void {
  const container = fields(
    {
      name: required(dnsLabel),
      image: required(undefined, 'Name the image to run, such as nginx:1.27.'),
      imagePullPolicy: optional(oneOf('Always', 'IfNotPresent', 'Never')),
      terminationMessagePolicy: optional(oneOf('File', 'FallbackToLogsOnError')),
      ports: containerPorts,
      env,
      envFrom,
      resources: containerResources(pod),
      resizePolicy: resizePolicy(pod),
      securityContext: containerSecurity(pod),
      lifecycle: lifecycle(pod),
      livenessProbe: restartingProbe,
      startupProbe: restartingProbe,
      readinessProbe,
    },
    mounts(volumes),
  );
  const [main, init] = [pod.at('containers'), pod.at('initContainers')];
  required(each(all(container, fields({ restartPolicy: ownRestartPolicy }))), 'A pod needs at least one.')(main);
  each(all(checkInitContainer, container))(init);
  refuseRepeats([...column(main, 'name'), ...column(init, 'name')], 'container name');
}
