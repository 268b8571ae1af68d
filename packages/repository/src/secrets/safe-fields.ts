import { isMap, type Path, type ValueMap } from '@formwork/document';

/** Says of a path in a Secret or a kubeconfig whether its value is safe to keep or show. All the rest is not. */
export type IsSafe = (path: Path) => boolean;

function matching(pattern: RegExp): IsSafe {
  return (path) => pattern.test(path.filter((segment) => typeof segment === 'string').join(' '));
}

const METADATA = [
  'name|namespace|generateName|finalizers|uid|resourceVersion|generation|selfLink',
  'creationTimestamp|deletionTimestamp|deletionGracePeriodSeconds',
  '(labels|annotations) (?!\\S*last-applied)[\\w./-]+',
  '(ownerReferences|managedFields) .+',
].join('|');

export const isSafeInSecret = matching(
  new RegExp(`^(apiVersion|kind|type|immutable|\\$patch|sops .+|metadata (${METADATA}))$`, 'i'),
);

export const isSafeInKubeconfig = matching(
  /^(apiVersion|kind|current-context|(users|clusters|contexts) name|contexts context (cluster|user|namespace))$/,
);

/** The value of a key, whatever its letter case. */
function textOf(map: ValueMap, key: string): string | undefined {
  const value = Object.entries(map).find(([name]) => name.toLowerCase() === key)?.[1];
  return value === undefined ? undefined : String(typeof value === 'string' ? value : '').toLowerCase();
}

export function isTyped(map: ValueMap): boolean {
  return ['apiversion', 'kind', 'metadata'].some((key) => textOf(map, key) !== undefined);
}

const hasKey = (map: ValueMap, pattern: RegExp): boolean => Object.keys(map).some((key) => pattern.test(key));
const hasData = (map: ValueMap): boolean => hasKey(map, /^(string_?)?data$/i);
/** Other groups have kinds named Secret, which hold no values. */
const isCore = (map: ValueMap): boolean => !/\..*\//.test(textOf(map, 'apiversion') ?? '');

/** A Secret inside another object, as against a reference to one. */
export function isEmbeddedSecret(map: ValueMap): boolean {
  return textOf(map, 'kind') === 'secret' && isCore(map) && (hasData(map) || isMap(map.metadata));
}

/** Whether a document is a Secret, or would be one but for a kind that is missing, misspelt or half typed. */
export function mayBeSecret(map: ValueMap): boolean {
  const kind = textOf(map, 'kind') ?? '';
  if (kind === 'configmap') return false;
  if (hasKey(map, /^string_?data$/i)) return true;
  return isTyped(map) && isCore(map) && (kind === 'secret' || (hasData(map) && /^$|^s|cret/.test(kind)));
}
