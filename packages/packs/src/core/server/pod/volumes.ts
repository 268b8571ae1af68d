import { isDns1123Subdomain } from '@formwork/schemas';
import type { Field, Rule } from '../field.ts';
import { claimSpec } from '../kinds/storage.ts';
import { annotations, labels } from '../labels.ts';
import { notNegativeQuantity } from '../quantities.ts';
import {
  all,
  atMostOne,
  between,
  column,
  each,
  exactlyOne,
  fields,
  forbidden,
  gated,
  given,
  oneOf,
  optional,
  refuseRepeats,
  required,
  text,
} from '../rules.ts';
import { dnsLabel, dnsName, noBacksteps, relativePath } from '../syntax.ts';
import { podField, resourceField } from './environment.ts';
import { VENDOR_VOLUMES } from './vendor-volumes.ts';

const fileMode: Rule = (mode) => {
  if (mode.number >= 0 && mode.number <= 0o777) return;
  // Whoever writes 644 means what chmod would.
  const meant = /^[0-7]{3}$/.test(String(mode.number)) ? Number.parseInt(String(mode.number), 8) : undefined;
  const advice = meant === undefined ? '' : ` ${mode.number} is read as decimal: write 0${mode.number} or ${meant}.`;
  const edits = [{ op: 'set', path: mode.path, value: meant ?? 0 } as const];
  mode.refuse(
    mode.number < 0 ? 'minimum' : 'maximum',
    `${mode.name} must be from 0 to 0777 in octal, which is 511.${advice}`,
    meant === undefined ? undefined : { title: `Change to ${meant}`, edits },
  );
};

const filePath = required(
  all(
    relativePath,
    text('a path that does not start with ".."', (path) => !path.startsWith('..')),
  ),
);
const keyFiles = each(fields({ key: given, path: filePath, mode: fileMode }));

const downwardFiles = each(
  fields(
    {
      path: filePath,
      mode: fileMode,
      fieldRef: podField(
        'metadata.name',
        'metadata.namespace',
        'metadata.uid',
        'metadata.labels',
        'metadata.annotations',
      ),
      resourceFieldRef: all(fields({ containerName: given }), resourceField),
    },
    exactlyOne('fieldRef', 'resourceFieldRef'),
  ),
);

const projection = fields(
  {
    secret: fields({ name: given, items: keyFiles }),
    configMap: fields({ name: given, items: keyFiles }),
    downwardAPI: fields({ items: downwardFiles }),
    serviceAccountToken: fields({ expirationSeconds: between(600, 2 ** 32), path: filePath }),
    clusterTrustBundle: gated('ClusterTrustBundleProjection'),
    podCertificate: gated('PodCertificateRequest'),
  },
  atMostOne('secret', 'configMap', 'downwardAPI', 'serviceAccountToken'),
);

const distinctFiles: Rule = (sources) => {
  const pathsOf = (source: Field): Field[] =>
    ['secret', 'configMap', 'downwardAPI'].flatMap((kind) => column(source.at(kind, 'items'), 'path'));
  refuseRepeats(sources.items().flatMap(pathsOf), 'path');
};

const onlyLabelsAndAnnotations: Rule = (metadata) => {
  const others = metadata.entries().filter(({ key }) => key !== 'labels' && key !== 'annotations');
  others.forEach(optional(forbidden("A claim's template takes only labels and annotations.")));
};

export const hostPath: Rule = fields({
  path: required(noBacksteps),
  type: optional(
    oneOf('Directory', 'DirectoryOrCreate', 'File', 'FileOrCreate', 'Socket', 'CharDevice', 'BlockDevice'),
  ),
});

export const nfs: Rule = fields({
  server: given,
  path: required(text('an absolute path', (path) => path.startsWith('/'))),
});

export const csiDriver: Rule = required(
  text('a domain name of up to 63 characters', (name) => name.length <= 63 && isDns1123Subdomain(name.toLowerCase())),
);

const SOURCES: Readonly<Record<string, Rule>> = {
  emptyDir: fields({ sizeLimit: notNegativeQuantity }),
  configMap: fields({ name: given, defaultMode: fileMode, items: keyFiles }),
  secret: fields({ secretName: given, defaultMode: fileMode, items: keyFiles }),
  persistentVolumeClaim: fields({ claimName: given }),
  hostPath,
  downwardAPI: fields({ defaultMode: fileMode, items: downwardFiles }),
  projected: fields({ defaultMode: fileMode, sources: all(each(projection), distinctFiles) }),
  ephemeral: fields({
    volumeClaimTemplate: required(
      fields({ metadata: fields({ labels, annotations }, onlyLabelsAndAnnotations), spec: required(claimSpec) }),
    ),
  }),
  nfs,
  csi: fields({
    driver: csiDriver,
    nodePublishSecretRef: fields({ name: required(dnsName) }),
  }),
  ...VENDOR_VOLUMES,
};

/** One that names no source is an `emptyDir`. */
export const volume: Rule = fields({ name: required(dnsLabel), ...SOURCES }, atMostOne(...Object.keys(SOURCES)));
