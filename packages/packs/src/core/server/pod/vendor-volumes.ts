import type { Field, Rule } from '../field.ts';
import { keys } from '../labels.ts';
import { between, fields, given, oneOf, optional, required, text } from '../rules.ts';
import { dnsLabel, relativePath } from '../syntax.ts';

const byte = between(0, 255);
const secretRef = fields({ name: given });

function eitherFilled(first: string, second: string): Rule {
  return (source) => {
    const filled = [first, second].filter((key) => source.at(key).isFilled);
    if (filled.length === 0) source.refuse('required', `${source.name} needs ${first} or ${second}.`);
    if (filled.length === 2)
      source.at(second).refuse('conflict', `${second} and ${first} exclude each other. Keep one.`);
  };
}

const iscsiName = text('an iSCSI name, such as iqn.2001-04.com.example:disk1', (name) =>
  /^(iqn\.\d{4}-\d\d\.[A-Za-z\d.-]+:[^,;*&$|\s]+|eui.[A-Za-z\d]{16}|naa.[A-Za-z\d]{32})$/.test(name),
);

function checkChapSecret(iscsi: Field): void {
  if (!iscsi.at('chapAuthDiscovery').isFilled && !iscsi.at('chapAuthSession').isFilled) return;
  required(undefined, 'CHAP authentication reads it.')(iscsi.at('secretRef'));
}

function checkDiskUri(disk: Field): void {
  const [kind, uri] = [disk.at('kind').or('Shared'), disk.at('diskURI')];
  const start = kind.text === 'Managed' ? '/subscriptions/' : 'https://';
  if (!uri.text.startsWith(start)) uri.clash(kind, `The diskURI of a ${kind.text} disk must start with ${start}.`);
}

/** The volume sources of single products, most of them long replaced by CSI drivers. */
export const VENDOR_VOLUMES: Readonly<Record<string, Rule>> = {
  awsElasticBlockStore: fields({ volumeID: given, partition: byte }),
  azureDisk: fields(
    {
      diskName: given,
      diskURI: given,
      cachingMode: oneOf('None', 'ReadOnly', 'ReadWrite'),
      kind: oneOf('Shared', 'Dedicated', 'Managed'),
    },
    checkDiskUri,
  ),
  azureFile: fields({ secretName: given, shareName: given }),
  cephfs: fields({ monitors: given }),
  cinder: fields({ volumeID: given, secretRef }),
  fc: fields({}, eitherFilled('targetWWNs', 'wwids'), (fc) => {
    if (fc.at('targetWWNs').isFilled) required(byte)(fc.at('lun'));
  }),
  flexVolume: fields({
    driver: given,
    options: keys('outside kubernetes.io and k8s.io', (key) => !/^([^/]*\.)?(kubernetes|k8s)\.io(\/|$)/i.test(key)),
  }),
  flocker: fields(
    { datasetName: text('free of "/"', (name) => !name.includes('/')) },
    eitherFilled('datasetName', 'datasetUUID'),
  ),
  gcePersistentDisk: fields({ pdName: given, partition: byte }),
  gitRepo: fields({ repository: given, directory: relativePath }),
  glusterfs: fields({ endpoints: given, path: given }),
  iscsi: fields(
    { targetPortal: given, iqn: required(iscsiName), initiatorName: iscsiName, lun: byte },
    checkChapSecret,
  ),
  photonPersistentDisk: fields({ pdID: given }),
  portworxVolume: fields({ volumeID: given }),
  quobyte: fields({
    registry: required(
      text('host:port pairs, with commas between them', (pairs) =>
        pairs.split(',').every((pair) => /^(\[[^[\]]*\]|[^:[\]]*):[^:[\]]*$/.test(pair)),
      ),
    ),
    tenant: text('at most 64 characters', (tenant) => tenant.length <= 64),
    volume: given,
  }),
  rbd: fields({ monitors: given, image: given }),
  scaleIO: fields({ gateway: given, system: given, volumeName: given }),
  storageos: fields({ volumeName: required(dnsLabel), volumeNamespace: optional(dnsLabel), secretRef }),
  vsphereVolume: fields({ volumePath: given }),
};
