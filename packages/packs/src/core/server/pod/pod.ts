import { change } from '../../../kit/quick-fixes.ts';
import type { Field, Rule } from '../field.ts';
import { annotations, labels } from '../labels.ts';
import {
  all,
  between,
  column,
  each,
  fields,
  forbidden,
  gated,
  oneOf,
  optional,
  refuseRepeats,
  required,
  uniqueBy,
} from '../rules.ts';
import { dnsName, qualifiedName } from '../syntax.ts';
import { checkPodAnnotations } from './annotations.ts';
import { checkContainers } from './containers.ts';
import type { Volumes } from './mounts.ts';
import { checkHostPorts, nameResolution } from './networking.ts';
import { operatingSystem } from './operating-system.ts';
import { checkPodResources, resourceClaims, resourceList } from './resources.ts';
import { affinity, tolerations, topologySpreadConstraints } from './scheduling.ts';
import { podSecurity } from './security.ts';
import { volume } from './volumes.ts';

const ownFields = fields({
  restartPolicy: optional(oneOf('Always', 'OnFailure', 'Never')),
  activeDeadlineSeconds: between(1, 2 ** 31 - 1),
  serviceAccountName: optional(dnsName),
  serviceAccount: optional((alias) => alias.sibling('serviceAccountName').isFilled || dnsName(alias)),
  nodeName: optional(dnsName),
  nodeSelector: labels,
  affinity,
  tolerations,
  topologySpreadConstraints,
  priorityClassName: optional(dnsName),
  preemptionPolicy: oneOf('PreemptLowerPriority', 'Never'),
  runtimeClassName: dnsName,
  overhead: resourceList,
  resourceClaims,
  readinessGates: each(fields({ conditionType: required(qualifiedName) })),
  schedulingGates: all(each(fields({ name: required(qualifiedName) })), uniqueBy('name', 'gate')),
  ephemeralContainers: optional(forbidden('An ephemeral container can only be added to a running pod.')),
});

/** A StatefulSet's claims take the place of any volume of the same name. */
export function checkVolumes(spec: Field, claimNames: readonly string[] = []): Volumes {
  const volumes = new Map(claimNames.map((name) => [name, { isClaim: true }]));
  const own = spec
    .at('volumes')
    .items()
    .filter((item) => !volumes.has(item.at('name').text));
  // A default server drops an image volume whole.
  const kept = own.filter((item) => !item.at('image').isSet);
  own.forEach(fields({ image: gated('ImageVolume') }));
  kept.forEach(volume);
  refuseRepeats(
    kept.map((item) => item.at('name')),
    'volume name',
  );
  for (const item of own) {
    volumes.set(item.at('name').text, {
      isClaim: item.at('persistentVolumeClaim').isSet || item.at('ephemeral').isSet,
    });
  }
  return volumes;
}

export function checkPodSpec(spec: Field, { isPod = false, claimNames = [] as readonly string[] } = {}): void {
  all(ownFields, nameResolution, podSecurity, operatingSystem)(spec);
  checkContainers(spec, checkVolumes(spec, claimNames));
  checkHostPorts(spec, isPod);
  checkPodResources(spec, isPod);
}

export function podTemplate(claimNames?: readonly string[]): Rule {
  return required(
    fields(
      { metadata: fields({ labels, annotations }), spec: required((spec) => checkPodSpec(spec, { claimNames })) },
      checkPodAnnotations,
    ),
  );
}

/** A template may hold a blank image for a tool to fill in, but a Pod may not. */
function checkImagesTrimmed(spec: Field): void {
  for (const image of ['containers', 'initContainers'].flatMap((list) => column(spec.at(list), 'image'))) {
    const trimmed = image.text.trim();
    if (trimmed === image.text) continue;
    image.refuse('format', 'Remove the space around the image.', trimmed ? change(image.path, trimmed) : undefined);
  }
}

function checkUngated(spec: Field): void {
  if (!spec.at('nodeName').isFilled || !spec.at('schedulingGates').isFilled) return;
  spec.at('nodeName').refuse('conflict', 'nodeName and schedulingGates exclude each other. Keep one.');
}

export const pod: Rule = fields(
  { spec: required(all((spec) => checkPodSpec(spec, { isPod: true }), checkImagesTrimmed, checkUngated)) },
  checkPodAnnotations,
);
