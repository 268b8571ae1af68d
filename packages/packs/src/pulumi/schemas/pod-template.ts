import type { Schema } from '@formwork/schemas';
import {
  ATOMIC_MAP,
  atomicList,
  atomicStrings,
  boolean,
  int64,
  keyedList,
  object,
  required,
  string,
  stringMap,
} from '../../kit/build-schema.ts';
import { imagePullSecrets, resourceRequirements } from '../../kit/pod-settings.ts';
import { affinity, tolerations } from '../../kit/scheduling.ts';
import { envFromSource, envVar } from './environment.ts';

/** The operator's CRD holds Kubernetes' whole pod schema. Only its common fields are described here. */
const PARTIAL: Schema = { 'x-kubernetes-preserve-unknown-fields': true };

export const resources: Schema = resourceRequirements('CPU and memory. Large programs need more than the default.', {
  claims: keyedList(
    "Devices from the pod's resource claims.",
    ['name'],
    object('', {
      name: required(string("Which of the pod's claims to use.")),
      request: string('One request of that claim; all of them if left out.'),
    }),
  ),
});

export function metadataFields(owner: string): Record<string, Schema> {
  return {
    labels: stringMap(`Labels to put on the ${owner}.`),
    annotations: stringMap(`Annotations to put on the ${owner}.`),
  };
}

const container = object(
  '',
  {
    name: required(string('Use pulumi to change the container that runs the program.')),
    image: string('The image to run.'),
    imagePullPolicy: string('When to fetch the image again.'),
    command: atomicStrings("Replaces the image's entry point."),
    args: atomicStrings("Replaces the image's arguments."),
    workingDir: string('The folder to start in.'),
    env: keyedList('Environment variables.', ['name'], envVar),
    envFrom: atomicList('Whole Secrets and ConfigMaps to take variables from.', envFromSource),
    resources,
    volumeMounts: keyedList(
      "Where the pod's volumes appear.",
      ['mountPath'],
      object('', {
        name: required(string('Which volume.')),
        mountPath: required(string('The folder that it appears as.')),
        readOnly: boolean('Forbid writing to it.'),
        subPath: string('Mount only this part of the volume.'),
        subPathExpr: string('The same, with $(VARIABLE) filled in.'),
        mountPropagation: string('Whether later mounts cross between host and container.'),
        recursiveReadOnly: string('Whether mounts below a read-only one are read-only too.'),
      }),
    ),
  },
  PARTIAL,
);

export const podTemplate: Schema = object("Merged into the workspace's pod.", {
  metadata: object('', metadataFields('pod')),
  spec: object(
    'Any field of a pod may be set here. Keep containers, even as an empty list.',
    {
      containers: required(keyedList('Changes to the pulumi container, and any sidecars.', ['name'], container)),
      initContainers: keyedList('Run first, to fetch code or install tools.', ['name'], container),
      volumes: keyedList(
        'Storage that the containers can mount.',
        ['name'],
        object('', { name: required(string('What mounts call it.')) }, PARTIAL),
      ),
      nodeSelector: stringMap('Labels that a node must have.', ATOMIC_MAP),
      affinity,
      tolerations,
      imagePullSecrets,
      priorityClassName: string('Ranks the pod against others when nodes are full.'),
      terminationGracePeriodSeconds: int64('How long a running update may take to stop cleanly.'),
    },
    { ...PARTIAL, 'x-formwork-unchecked': true },
  ),
});
