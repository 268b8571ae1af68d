import { equal, type Path, type Value, type ValueMap, valueAt } from '@formwork/document';
import { identify } from '@formwork/schemas';

const GROUPS = ['', 'apps', 'batch', 'admissionregistration.k8s.io'];
const NAMED = 'containers initContainers ephemeralContainers env volumes imagePullSecrets secrets webhooks'.split(' ');
const KEYS = new Map<unknown, readonly string[]>([
  ...NAMED.map((field): [string, string[]] => [field, ['name']]),
  ['volumeMounts', ['mountPath']],
  ['volumeDevices', ['devicePath']],
  ['ports', ['containerPort', 'protocol']],
  ['hostAliases', ['ip']],
  ['topologySpreadConstraints', ['topologyKey', 'whenUnsatisfiable']],
]);

/** The fields by which kustomize matches the items of a list. With none, as in any custom resource, a patch replaces it. */
export function mergeKeysAt(object: Value | undefined, path: Path): readonly string[] | undefined {
  const identity = identify(object);
  if (!identity || !GROUPS.includes(identity.group)) return undefined;
  return identity.kind === 'Service' && path.at(-1) === 'ports' ? ['port', 'protocol'] : KEYS.get(path.at(-1));
}

/** The first key must be there. The others count only where both items have them. */
export function isSameItem(a: Value | undefined, b: Value | undefined, keys: readonly string[]): boolean {
  return keys.every((key, place) => {
    const [ours, theirs] = [valueAt(a, [key]), valueAt(b, [key])];
    return ours === undefined || theirs === undefined ? place > 0 : equal(ours, theirs);
  });
}

/** As much of an item as a patch needs to name it. */
export function keysOfItem(item: Value | undefined, keys: readonly string[]): ValueMap {
  return Object.fromEntries(
    keys.flatMap((key) => {
      const value = valueAt(item, [key]);
      return value === undefined ? [] : [[key, value]];
    }),
  );
}

/** Whether a part of a patch removes what it stands over, or takes its place whole. */
export function discardsInherited(written: Value | undefined): boolean {
  const directive = Array.isArray(written)
    ? written.map((item) => valueAt(item, ['$patch'])).find((one) => one === 'replace')
    : valueAt(written, ['$patch']);
  return written === null || directive === 'replace' || directive === 'delete';
}
