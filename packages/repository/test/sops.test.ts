import { withValueAt } from '@formwork/document';
import { expect, test } from 'vitest';
import { whyUndecryptable } from '../src/sops.ts';

const SEALED = 'ENC[AES256_GCM,data:YQ==,iv:YQ==,tag:YQ==,type:str]';
const ONLY_SEALED = { mac_only_encrypted: true, encrypted_regex: '^(data|stringData)$' };

test.each([
  [{}, ['metadata', 'name'], /signs every value/],
  [ONLY_SEALED, ['metadata', 'name'], /^allowed$/],
  [ONLY_SEALED, ['data', 'token'], /ties each encrypted value/],
  [ONLY_SEALED, ['sops', 'version'], /ties each encrypted value/],
  [ONLY_SEALED, ['stringData', 'added'], /may expect this field to be encrypted/],
  [{ mac_only_encrypted: true, unencrypted_regex: '^metadata$' }, ['metadata', 'name'], /^allowed$/],
  [{ mac_only_encrypted: true, unencrypted_suffix: '_plain' }, ['type'], /may expect this field/],
  [{ ...ONLY_SEALED, encrypted_regex: '(?i).*token.*' }, ['metadata', 'name'], /^allowed$/],
  [{ ...ONLY_SEALED, encrypted_regex: '(?i).*token.*' }, ['metadata', 'Token'], /may expect this field/],
])('with %j, setting %j', (settings, path, verdict) => {
  const before = { metadata: { name: 'a' }, data: { token: SEALED }, sops: { mac: SEALED, ...settings } };
  expect(whyUndecryptable(before, withValueAt(before, path, 'b')) ?? 'allowed').toMatch(verdict);
});
