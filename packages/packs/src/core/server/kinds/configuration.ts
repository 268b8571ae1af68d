import { byteLength } from '@formwork/schemas/server-checks';
import type { Field, Rule } from '../field.ts';
import { keys } from '../labels.ts';
import { fields, required } from '../rules.ts';
import { DATA_KEY, isDataKey } from '../syntax.ts';

const MOST_BYTES = 1024 * 1024;
const dataKeys = keys(DATA_KEY, isDataKey);

const textBytes = ({ text }: Field): number => byteLength(text);
const base64Bytes = ({ text }: Field): number => Math.floor((text.replace(/[=\r\n]/g, '').length * 3) / 4);

function checkSize(object: Field, sizes: readonly number[]): void {
  const bytes = sizes.reduce((sum, size) => sum + size, 0);
  if (bytes <= MOST_BYTES) return;
  object
    .at('data')
    .refuse('too-long', `The entries take ${bytes} bytes, and the limit is ${MOST_BYTES}. Split them up.`);
}

export const configMap: Rule = fields({ data: dataKeys, binaryData: dataKeys }, (object) => {
  const [texts, binaries] = [object.at('data').entries(), object.at('binaryData').entries()];
  const textKeys = new Set(texts.map(({ key }) => key));
  for (const entry of binaries) {
    if (textKeys.has(entry.key)) entry.refuse('duplicate-item', 'This key is in data too. Keep one of the two.');
  }
  checkSize(object, [...texts.map(textBytes), ...binaries.map(base64Bytes)]);
});

function holdsJsonMap(entry: Field): boolean {
  try {
    const parsed: unknown = JSON.parse(entry.path[0] === 'data' ? atob(entry.text) : entry.text);
    return typeof parsed === 'object' && !Array.isArray(parsed);
  } catch {
    return false;
  }
}

function checkSecretType(secret: Field, entries: ReadonlyMap<string, Field>): void {
  const type = secret.at('type').text;
  const demand = (key: string, what = `an entry for ${key}`): void =>
    secret.at('data', key).refuse('required', `A Secret of type ${type} needs ${what}.`);

  if (type === 'kubernetes.io/tls') {
    for (const key of ['tls.crt', 'tls.key']) if (!entries.has(key)) demand(key);
  } else if (type === 'kubernetes.io/basic-auth') {
    if (!entries.has('username') && !entries.has('password')) demand('username', 'an entry for username or password');
  } else if (type === 'kubernetes.io/ssh-auth') {
    if (!entries.get('ssh-privatekey')?.isFilled) demand('ssh-privatekey', 'a key in the entry ssh-privatekey');
  } else if (type === 'kubernetes.io/dockerconfigjson' || type === 'kubernetes.io/dockercfg') {
    const key = type.replace('kubernetes.io/', '.');
    const entry = entries.get(key);
    if (!entry?.isFilled) demand(key, `a login in the entry ${key}`);
    else if (!holdsJsonMap(entry))
      entry.refuse('format', `${key} must hold a JSON object, as Docker's config file does.`);
  } else if (type === 'kubernetes.io/service-account-token') {
    const annotation = secret.at('metadata', 'annotations', 'kubernetes.io/service-account.name');
    required(undefined, 'This annotation names the ServiceAccount that the token is for.')(annotation);
  }
}

/** A wrong key is not quoted, since a typo may have joined its value to it. */
const secretKeys: Rule = (map) => {
  for (const entry of map.entries().filter(({ key }) => !isDataKey(key))) {
    const hint = entry.key.includes(':')
      ? ' Put a space after the colon, or the value is read as part of the key.'
      : '';
    entry.refuse('key', `This key must be ${DATA_KEY}.${hint}`);
  }
};

export const secret: Rule = fields({ data: secretKeys, stringData: secretKeys }, (object) => {
  const given = [...object.at('data').entries(), ...object.at('stringData').entries()];
  const entries = new Map(given.map((entry) => [entry.key, entry]));
  checkSize(
    object,
    [...entries.values()].map((entry) => (entry.path[0] === 'data' ? base64Bytes : textBytes)(entry)),
  );
  checkSecretType(object, entries);
});
