import type { Field, Rule } from '../field.ts';
import { keys } from '../labels.ts';
import { nodeSelector } from '../pod/scheduling.ts';
import { VENDOR_VOLUMES } from '../pod/vendor-volumes.ts';
import { csiDriver, hostPath, nfs } from '../pod/volumes.ts';
import { positiveQuantity } from '../quantities.ts';
import { all, atMostOne, fields, given, oneOf, optional, required } from '../rules.ts';
import { dnsLabel, dnsName, noBacksteps } from '../syntax.ts';
import { accessModes } from './storage.ts';

const secretRef = fields({ name: required(dnsName), namespace: required(dnsLabel) });

/** Those of single products that a pod can name and a PersistentVolume cannot. */
const { gitRepo: _, storageos: __, ...vendorSources } = VENDOR_VOLUMES;

const SOURCES: Readonly<Record<string, Rule>> = {
  csi: fields({
    driver: csiDriver,
    volumeHandle: given,
    controllerPublishSecretRef: secretRef,
    controllerExpandSecretRef: secretRef,
    nodePublishSecretRef: secretRef,
    nodeExpandSecretRef: secretRef,
  }),
  nfs,
  local: fields({ path: required(noBacksteps) }),
  hostPath,
  ...vendorSources,
  storageos: fields({ volumeName: required(dnsLabel) }),
};

function checkSource(spec: Field): void {
  if (!Object.keys(SOURCES).some((key) => spec.at(key).isSet))
    spec.refuse('required', 'A PersistentVolume needs a source, such as csi, nfs, local or hostPath.');
  if (spec.at('local').isSet) required(undefined, 'It says which node has the local volume.')(spec.at('nodeAffinity'));
  if (spec.at('volumeAttributesClassName').isSet)
    required(undefined, 'Only a CSI volume has a volumeAttributesClassName.')(spec.at('csi'));
}

const capacity: Rule = all(
  keys('"storage"', (key) => key === 'storage'),
  (sizes) => {
    if (sizes.at('storage').isSet) positiveQuantity(sizes.at('storage'));
    else sizes.refuse('required', 'A PersistentVolume needs its size in capacity.storage, such as 10Gi.');
  },
);

export const persistentVolume: Rule = fields({
  spec: required(
    fields(
      {
        accessModes,
        capacity,
        nodeAffinity: fields({ required: required(nodeSelector) }),
        persistentVolumeReclaimPolicy: optional(oneOf('Retain', 'Delete', 'Recycle')),
        storageClassName: optional(dnsName),
        volumeAttributesClassName: dnsName,
        volumeMode: oneOf('Filesystem', 'Block'),
        ...SOURCES,
      },
      atMostOne(...Object.keys(SOURCES)),
      checkSource,
    ),
  ),
});
