import { X509Certificate } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { commonNameOf } from '../../src/cert-manager/literal-subject.ts';
import { decodeRequest } from '../../src/cert-manager/x509/decode.ts';
import { blockOf, explain, textsOf } from '../all-packs/support/inspect.ts';
import { acme, request } from './objects.ts';
import { pem } from './read-sample.ts';

const derOf = (text) => Buffer.from(text.replaceAll(/-----.*/g, ''), 'base64');

function tampered(text, change) {
  const der = derOf(text);
  change(der);
  return btoa(`-----BEGIN CERTIFICATE REQUEST-----\n${der.toString('base64')}\n-----END CERTIFICATE REQUEST-----`);
}

describe.each([
  ['rsa', 'RSA 2048'],
  ['rsa-sha512', 'RSA 2048'],
  ['rsa-pss', 'RSA 2048'],
  ['p256', 'ECDSA P-256'],
  ['p256-sha512', 'ECDSA P-256'],
  ['p384', 'ECDSA P-384'],
  ['p521', 'ECDSA P-521'],
  ['ed25519', 'Ed25519'],
])('a request signed by %s', (name, key) => {
  test('verifies', () => {
    const decoded = decodeRequest(btoa(pem(name)));
    expect([decoded.key, decoded.isSigned()]).toEqual([key, true]);
  });

  test('does not verify once its subject or its signature is changed', () => {
    expect(decodeRequest(tampered(pem(name), (der) => der.write('x', der.indexOf('www')))).isSigned()).toBe(false);
    expect(decodeRequest(tampered(pem(name), (der) => der[der.length - 9]++)).isSigned()).toBe(false);
  });
});

test('a request with any signed byte changed is never taken as signed', () => {
  // The signed part starts at byte 4, with a four-byte header that gives its length.
  const signedEnd = 8 + derOf(pem('rsa')).readUInt16BE(6);
  fc.assert(
    fc.property(fc.integer({ min: 4, max: signedEnd - 1 }), fc.integer({ min: 1, max: 255 }), (index, flip) => {
      const decoded = decodeRequest(tampered(pem('rsa'), (der) => der.fill(der[index] ^ flip, index, index + 1)));
      expect(decoded?.isSigned() ?? false).toBe(false);
    }),
    { seed: 7, numRuns: 200 },
  );
});

test('a request is shown decoded', () => {
  expect(Object.fromEntries(textsOf(blockOf(explain([request(pem('rsa'))]), 'request', 'table')))).toEqual({
    Subject: 'CN=www.example.com, O=Example',
    'DNS names': 'www.example.com, *.example.com',
    'IP addresses': '192.0.2.1',
    'URIs and emails': 'spiffe://example.com/web',
    Key: 'RSA 2048',
    Signature: 'Valid',
  });
});

test('a CA bundle is shown decoded, and as expired once it is', () => {
  const expiry = Date.parse(new X509Certificate(pem('root')).validTo);
  const rowsAt = (now) =>
    textsOf(blockOf(explain([acme(`caBundle: ${btoa(pem('root'))}`)], { now }), 'spec.acme.caBundle', 'table'));

  expect(rowsAt(expiry)).toEqual([
    ['CN=Example Root, O=Example', 'Itself', 'ECDSA P-256', 'Yes', expect.stringMatching(/^Until/)],
  ]);
  expect(rowsAt(expiry + 1)[0][4]).toMatch(/^Expired/);
});

test('any common name survives being escaped into a literal subject', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', minLength: 1 }), (name) => {
      const literalSubject = `O=a, CN=${name.replaceAll(/[ "#+,;<=>\\]/g, '\\$&')} +C=GB`;
      expect(commonNameOf({ spec: { literalSubject } }).name).toBe(name);
    }),
    { seed: 7 },
  );
});
