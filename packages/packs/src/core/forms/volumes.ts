import { mapAt, type Value } from '@formwork/document';
import { type Hints, mergeHints } from '@formwork/schemas';
import { labelFor } from '@formwork/schemas/fields';
import { summaryOf, under } from '../../kit/hints.ts';
import { claimSpecHints } from './claims.ts';
import { oneOf, templateMetadata, textAt } from './parts.ts';

const VENDOR_SOURCES = `awsElasticBlockStore azureDisk azureFile cephfs cinder fc flexVolume flocker gcePersistentDisk
  gitRepo glusterfs iscsi photonPersistentDisk portworxVolume quobyte rbd scaleIO storageos vsphereVolume`.split(/\s+/);

const SOURCES: Readonly<Record<string, string>> = {
  configMap: 'ConfigMap',
  secret: 'Secret',
  persistentVolumeClaim: 'PersistentVolumeClaim',
  emptyDir: 'Empty directory',
  hostPath: 'Path on the node',
  projected: 'Projected sources',
  downwardAPI: 'Pod fields',
  ephemeral: 'Claim for this pod alone',
  image: 'Image',
  csi: 'CSI driver',
  nfs: 'NFS share',
  ...Object.fromEntries(VENDOR_SOURCES.map((field) => [field, labelFor(field)])),
};

const NAMING = ['name', 'secretName', 'claimName', 'path', 'driver', 'reference'];

/** Such as `ConfigMap settings`. */
export function describeVolume(volume: Value): string {
  const field = Object.keys(mapAt(volume, [])).find((key) => Object.hasOwn(SOURCES, key));
  if (!field) return '';
  const name = NAMING.map((key) => textAt(volume, field, key)).find(Boolean);
  return [SOURCES[field], name].filter(Boolean).join(' ');
}

function keysAsFiles(nameField: string, label: string): Hints {
  return {
    '': { common: [nameField], required: [nameField] },
    [nameField]: { label, help: 'Each of its keys becomes a file.' },
    items: { label: 'Only these keys', itemName: 'key', columns: ['key', 'path'] },
    optional: { default: false },
  };
}

export const volumeHints: Hints = mergeHints(
  {
    '': {
      common: ['name'],
      choices: [oneOf('Source', SOURCES)],
      summary: (volume) => summaryOf(textAt(volume, 'name'), describeVolume(volume)),
    },
    name: { help: 'What a mount calls it.' },
    persistentVolumeClaim: { common: ['claimName'] },
    'persistentVolumeClaim.claimName': { label: 'Claim' },
    'emptyDir.medium': { placeholder: "The node's disk", presets: [{ label: 'In memory', value: 'Memory' }] },
    hostPath: { common: ['path', 'type'] },
    nfs: { common: ['server', 'path'] },
    csi: { common: ['driver', 'volumeAttributes'] },
    image: { common: ['reference'] },
    projected: { common: ['sources'] },
    'projected.sources.*': {
      common: [],
      choices: [
        oneOf('From', {
          configMap: 'ConfigMap',
          secret: 'Secret',
          serviceAccountToken: 'Service account token',
          downwardAPI: 'Pod fields',
          clusterTrustBundle: 'Trust bundle',
          podCertificate: 'Pod certificate',
        }),
      ],
    },
    'ephemeral.volumeClaimTemplate': { flat: true, common: ['spec'] },
    'ephemeral.volumeClaimTemplate.spec': { flat: true, label: 'Claim' },
  },
  under('configMap', keysAsFiles('name', 'ConfigMap')),
  under('secret', keysAsFiles('secretName', 'Secret')),
  under('projected.sources.*.configMap', keysAsFiles('name', 'ConfigMap')),
  under('projected.sources.*.secret', keysAsFiles('name', 'Secret')),
  under('ephemeral.volumeClaimTemplate.metadata', templateMetadata('Claim metadata')),
  under('ephemeral.volumeClaimTemplate.spec', claimSpecHints),
);
