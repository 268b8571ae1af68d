import { type Edit, listAt, stringAt, valueAt } from '@formwork/document';
import {
  apiVersionOf,
  type Hint,
  type Hints,
  type KindKey,
  kindKeyOf,
  type Pack,
  type ReferenceTarget,
  sameKind,
} from '@formwork/schemas';
import {
  CONFIG_MAP,
  namesLocal,
  ownNamespace,
  SECRET,
  SERVICE,
  SERVICE_ACCOUNT,
  siblingOf,
  under,
} from '../kit/hints.ts';
import { anyNamespace, otherKind } from '../kit/reference-hints.ts';
import {
  AUTOSCALER,
  BINDINGS,
  CLAIM,
  CLUSTER_ROLE,
  podPath,
  ROLE,
  ROLE_BINDING,
  SCALABLE,
  STATEFUL_SET,
  WORKLOADS,
} from './kinds.ts';

const BUILT_IN_ROLES = /^(system:.*|cluster-admin|admin|edit|view|extension-apiserver-authentication-reader)$/;

/** The hints of two fields that read a ConfigMap and a Secret in the same way, each given as `holder.name`. */
function configOrSecret(
  prefix: string,
  config: string,
  secret: string,
  keys?: Pick<ReferenceTarget, 'keyField' | 'keyList'>,
): Hints {
  const reads = (kind: KindKey, other: KindKey, otherField: string): Hint => ({
    reference(site) {
      const { object, path } = site;
      const [holder = '', name = ''] = otherField.split('.');
      const edits: Edit[] = [{ op: 'rename', path: path.slice(0, -1), key: holder }];
      if (name !== path.at(-1)) edits.unshift({ op: 'rename', path, key: name });
      return {
        ...kind,
        ...keys,
        namespace: ownNamespace(site),
        optional: valueAt(object, [...path.slice(0, -1), 'optional']) === true,
        builtIn: /^(kube-root-ca|openshift-service-ca)\.crt$/.test(stringAt(object, path) ?? ''),
        otherKinds: [{ ...other, edits, ifUnused: true }],
      };
    },
  });
  return under(prefix, { [config]: reads(CONFIG_MAP, SECRET, secret), [secret]: reads(SECRET, CONFIG_MAP, config) });
}

const serviceAccount: Hint = {
  reference: (site) => ({
    ...SERVICE_ACCOUNT,
    namespace: ownNamespace(site),
    builtIn: stringAt(site.object, site.path) === 'default',
  }),
};
const ITEMS = { keyField: 'key', keyList: 'items' };

const podHints: Hints = {
  serviceAccountName: serviceAccount,
  serviceAccount,
  'imagePullSecrets.*.name': namesLocal(SECRET),
  ...configOrSecret('*.*.env.*.valueFrom', 'configMapKeyRef.name', 'secretKeyRef.name', { keyField: 'key' }),
  ...configOrSecret('*.*.envFrom.*', 'configMapRef.name', 'secretRef.name'),
  ...configOrSecret('volumes.*', 'configMap.name', 'secret.secretName', ITEMS),
  ...configOrSecret('volumes.*.projected.sources.*', 'configMap.name', 'secret.name', ITEMS),
  'volumes.*.persistentVolumeClaim.claimName': {
    reference(site) {
      // A StatefulSet's claim template replaces the volume of its name.
      const volume = stringAt(site.object, [...site.path.slice(0, -2), 'name']);
      const templates = listAt(site.object, ['spec', 'volumeClaimTemplates']);
      const isReplaced = templates.some((template) => stringAt(template, ['metadata', 'name']) === volume);
      return isReplaced ? undefined : { ...CLAIM, namespace: ownNamespace(site) };
    },
  },
};

const autoscalerHints: Hints = {
  'spec.scaleTargetRef.name': {
    reference(site) {
      const kind = siblingOf(site, 'kind');
      if (!kind) return undefined;
      const key = kindKeyOf(siblingOf(site, 'apiVersion') ?? 'v1', kind);
      const isOwnKind = /^(Deployment|(Stateful|Replica|Daemon)Set)$/i.test(kind);
      const others = isOwnKind ? SCALABLE.filter((each) => !sameKind(each, key)) : [];
      const otherKinds = others.map((each) => otherKind(site, each, { apiVersion: apiVersionOf(each) }));
      return { ...key, namespace: ownNamespace(site), otherKinds };
    },
  },
};

const bindingHints: Hints = {
  'roleRef.name': {
    reference(site) {
      const isLocal = siblingOf(site, 'kind') === ROLE.kind;
      const mayChoose = stringAt(site.object, ['kind']) === ROLE_BINDING.kind;
      return {
        ...(isLocal ? { ...ROLE, namespace: ownNamespace(site) } : CLUSTER_ROLE),
        builtIn: BUILT_IN_ROLES.test(stringAt(site.object, site.path) ?? ''),
        otherKinds: mayChoose ? [otherKind(site, isLocal ? CLUSTER_ROLE : ROLE)] : [],
      };
    },
  },
  'subjects.*.name': {
    reference: (site) =>
      siblingOf(site, 'kind') === SERVICE_ACCOUNT.kind
        ? { ...SERVICE_ACCOUNT, ...anyNamespace(site), builtIn: stringAt(site.object, site.path) === 'default' }
        : undefined,
  },
};

/** What Kubernetes' own kinds name. Their schemas are in `core`. */
const workloads: Pack = {
  name: 'workloads',
  title: 'Workloads',
  crds: [],
  guides: [
    ...WORKLOADS.map((kind) => ({ ...kind, hints: under([...podPath(kind), 'spec'].join('.'), podHints) })),
    { ...STATEFUL_SET, hints: { 'spec.serviceName': namesLocal(SERVICE) } },
    { ...AUTOSCALER, hints: autoscalerHints },
    ...BINDINGS.map((kind) => ({ ...kind, hints: bindingHints })),
  ],
};

export default workloads;
