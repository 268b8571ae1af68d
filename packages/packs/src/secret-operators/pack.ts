import { listAt, mapAt, type Path, stringAt, type ValueMap, valueAt } from '@formwork/document';
import type { GeneratedObject, Hint, KindGuide, Pack } from '@formwork/schemas';
import { ownNamespace, siblingOf } from '../kit/hints.ts';
import { otherKind } from '../kit/reference-hints.ts';
import { walkStrings } from '../kit/walk.ts';

const EXTERNAL_SECRETS = 'external-secrets.io';
const OWN_NAME: Path = ['metadata', 'name'];

/** The Secret that the first of these fields to be set names. */
function secretAt(object: ValueMap, paths: readonly Path[], keys?: readonly string[]): GeneratedObject[] {
  const path = paths.find((each) => stringAt(object, each));
  if (!path) return [];
  const namespace = ownNamespace({ object });
  const metadata = { name: stringAt(object, path) ?? '', ...(namespace && { namespace }) };
  return [{ path, keys, object: { apiVersion: 'v1', kind: 'Secret', metadata } }];
}

/** Undefined where the provider, a template or another writer decides them. */
function externalKeys(object: ValueMap): string[] | undefined {
  const target = valueAt(object, ['spec', 'target']);
  const isOpen =
    listAt(object, ['spec', 'dataFrom']).length > 0 ||
    listAt(target, ['template', 'templateFrom']).length > 0 ||
    (stringAt(target, ['creationPolicy']) ?? 'Owner') !== 'Owner';
  const templated = Object.keys(mapAt(target, ['template', 'data']));
  const fetched = walkStrings(object, 'spec.data.*.secretKey').map(({ value }) => value);
  if (isOpen || templated.some((key) => key.includes('{{'))) return undefined;
  const replaces = templated.length > 0 && stringAt(target, ['template', 'mergePolicy']) !== 'Merge';
  return replaces ? templated : [...fetched, ...templated];
}

function sealedKeys(object: ValueMap): string[] | undefined {
  const patches = valueAt(object, ['spec', 'template', 'metadata', 'annotations', 'sealedsecrets.bitnami.com/patch']);
  const keys = [mapAt(object, ['spec', 'encryptedData']), mapAt(object, ['spec', 'template', 'data'])].flatMap(
    Object.keys,
  );
  return patches || keys.length === 0 ? undefined : keys;
}

const store: Hint = {
  reference(site) {
    const [local, shared] = [
      { group: EXTERNAL_SECRETS, kind: 'SecretStore' },
      { group: EXTERNAL_SECRETS, kind: 'ClusterSecretStore' },
    ];
    const version = stringAt(site.object, ['apiVersion'])?.split('/')[1] ?? 'v1';
    return siblingOf(site, 'kind') === shared.kind
      ? { ...shared, version, otherKinds: [otherKind(site, local)] }
      : { ...local, version, namespace: ownNamespace(site), otherKinds: [otherKind(site, shared)] };
  },
};

function writes(group: string, kind: string, generates: KindGuide['generates']): KindGuide {
  return { group, kind, hints: {}, generates };
}

/** The Secrets that operators make of other objects. */
const secretOperators: Pack = {
  name: 'secret-operators',
  title: 'Secret operators',
  crds: [],
  guides: [
    {
      group: EXTERNAL_SECRETS,
      kind: 'ExternalSecret',
      hints: { 'spec.secretStoreRef.name': store },
      generates: (object) => secretAt(object, [['spec', 'target', 'name'], OWN_NAME], externalKeys(object)),
    },
    {
      group: EXTERNAL_SECRETS,
      kind: 'ClusterExternalSecret',
      hints: { 'spec.externalSecretName': { reference: () => undefined } },
      generates: (object) =>
        secretAt(object, [['spec', 'externalSecretSpec', 'target', 'name'], ['spec', 'externalSecretName'], OWN_NAME]),
    },
    writes('bitnami.com', 'SealedSecret', (object) => secretAt(object, [OWN_NAME], sealedKeys(object))),
    writes('onepassword.com', 'OnePasswordItem', (object) => secretAt(object, [OWN_NAME])),
    ...['VaultStaticSecret', 'VaultDynamicSecret', 'VaultPKISecret'].map((kind) =>
      writes('secrets.hashicorp.com', kind, (object) => secretAt(object, [['spec', 'destination', 'name']])),
    ),
  ],
};

export default secretOperators;
