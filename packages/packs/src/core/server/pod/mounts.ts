import type { Field, Rule } from '../field.ts';
import {
  all,
  column,
  declaredIn,
  each,
  fields,
  given,
  oneOf,
  onlyWith,
  refuseRepeats,
  required,
  uniqueBy,
} from '../rules.ts';
import { noBacksteps, relativePath } from '../syntax.ts';

/** A pod's volumes by name, each with whether a claim backs it. */
export type Volumes = ReadonlyMap<string, { readonly isClaim: boolean }>;

const oneSubPath: Rule = (mount) => {
  const expression = mount.at('subPathExpr');
  if (expression.isFilled && mount.at('subPath').isFilled) {
    expression.refuse('conflict', 'subPathExpr and subPath exclude each other. Keep one.');
  }
};

const recursiveReadOnly: Rule = all(oneOf('Disabled', 'IfPossible', 'Enabled'), (mode) => {
  if (mode.text !== 'IfPossible' && mode.text !== 'Enabled') return;
  onlyWith(mode.sibling('readOnly'), true)(mode);
  onlyWith(mode.sibling('mountPropagation').or('None'), 'None')(mode);
});

function checkPropagation(container: Field): void {
  const privileged = container.at('securityContext', 'privileged');
  for (const propagation of column(container.at('volumeMounts'), 'mountPropagation')) {
    if (propagation.text !== 'Bidirectional' || privileged.isFilled) continue;
    propagation.clash(privileged, 'Bidirectional needs a privileged container. Use HostToContainer, or make it one.');
  }
}

function checkDevicesApart(container: Field): void {
  const [mounts, devices] = [container.at('volumeMounts'), container.at('volumeDevices')];
  refuseRepeats([...column(mounts, 'mountPath'), ...column(devices, 'devicePath')], 'path');
  const mounted = new Set(column(mounts, 'name').map(({ text }) => text));
  for (const name of column(devices, 'name')) {
    if (mounted.has(name.text)) name.refuse('conflict', 'A volume cannot be both a mount and a device. Keep one.');
  }
}

/** A container's `volumeMounts` and `volumeDevices`. */
export function mounts(volumes: Volumes): Rule {
  const volumeName = required(declaredIn(volumes, 'volume'));
  const backedByClaim: Rule = (name) => {
    if (volumes.get(name.text)?.isClaim !== false) return;
    name.refuse('conflict', 'A device needs a persistentVolumeClaim or an ephemeral volume. Mount this one instead.');
  };
  const mount = fields(
    {
      name: volumeName,
      mountPath: given,
      subPath: relativePath,
      subPathExpr: relativePath,
      mountPropagation: oneOf('None', 'HostToContainer', 'Bidirectional'),
      recursiveReadOnly,
    },
    oneSubPath,
  );
  const device = fields({ name: all(volumeName, backedByClaim), devicePath: required(noBacksteps) });
  return fields(
    { volumeMounts: each(mount), volumeDevices: all(each(device), uniqueBy('name', 'volume')) },
    checkPropagation,
    checkDevicesApart,
  );
}
