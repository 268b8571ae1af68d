import { expect, test } from 'vitest';
import { blockOf, explain, NOW, textsOf } from '../all-packs/support/inspect.ts';
import { acme, certificate, issuer } from './objects.ts';

const hoursOf = (object) =>
  blockOf(explain([object]), 'life', 'timeline').marks.map(({ at }) => (at - NOW) / 3_600_000);
const windows = (list) => `duration: 72h, renewal: {policy: RenewBefore, windows: [${list}]}`;

test.each([
  ['', [0, 1440, 2160]],
  ['duration: 100h, renewBefore: 10h', [0, 90, 100]],
  ['duration: 100h, renewBeforePercentage: 25', [0, 75, 100]],
  ['duration: 90h, renewBefore: 90h', [0, 60, 90]],
  ['renewBeforePercentage: 150', [0, 1440, 2160]],
  ['renewal: {policy: Disabled}', [0, 2160]],
  [windows('{cron: "0 23 * * *", windowDuration: 2h}'), [0, 48, 72]],
  [
    windows('{cron: "0 9 * * *", windowDuration: 1h}, {cron: "0 14 * * *", windowDuration: 1h, timezone: Asia/Tokyo}'),
    [0, 53, 72],
  ],
  [windows('{cron: "0 0 1 6 *", windowDuration: 1h}'), [0, 48, 72]],
])('the hours of issue, renewal and expiry with {%s}', (spec, hours) => {
  expect(hoursOf(certificate(spec))).toEqual(hours);
});

test('an issued certificate is drawn from its status, with the present marked', () => {
  const status = { notBefore: '2030-12-31T00:00:00Z', notAfter: '2031-01-03T00:00:00Z' };
  expect(hoursOf({ ...certificate(''), status })).toEqual([-24, 0, 24, 48]);
});

const sentencesOf = (object) => blockOf(explain([object]), 'life', 'sentences').sentences.map(({ text }) => text);

test('an expired certificate is drawn so, up to the present', () => {
  const object = {
    ...certificate(''),
    status: { notBefore: '2030-12-27T00:00:00Z', notAfter: '2030-12-30T00:00:00Z' },
  };
  const { spans } = blockOf(explain([object]), 'life', 'timeline');
  expect(spans.map(({ text }) => text)).toEqual(['Was valid', '1 day to renew', 'Expired']);
  expect(hoursOf(object)).toEqual([-120, -72, -48, 0]);
  expect(sentencesOf(object)[0]).toBe('It expired on 2030-12-30 00:00 UTC.');
});

test('the renewal time in the status wins, and may be overdue', () => {
  const status = {
    notBefore: '2030-12-31T00:00:00Z',
    notAfter: '2031-01-03T00:00:00Z',
    renewalTime: '2030-12-31T12:00:00Z',
  };
  expect(hoursOf({ ...certificate(''), status })).toEqual([-24, -12, 0, 48]);
  expect(sentencesOf({ ...certificate(''), status })[0]).toContain('due since 2030-12-31 12:00');
});

test.each([
  ['{cron: "0 0 1 6 *", windowDuration: 1h}', 'renews outside them'],
  ['{cron: "0 1 4 1 *", windowDuration: 2h}', 'runs out before it is renewed'],
])('the window %s, which does not open in time, is pointed out', (window, outcome) => {
  expect(sentencesOf(certificate(windows(window)))[0]).toContain(outcome);
});

test('a duration that cannot be read draws no timeline', () => {
  expect(blockOf(explain([certificate('duration: 90d')]), 'life', 'timeline')).toBeUndefined();
});

test("the Secret's keys follow the keystores, the extra formats and the issuer", () => {
  const spec =
    'keystores: {jks: {create: true}, pkcs12: {create: false}}, additionalOutputFormats: [{type: CombinedPEM}, {type: DER}]';
  const written = (...others) =>
    textsOf(blockOf(explain([certificate(spec), ...others]), 'secret', 'table'))
      .filter(([, , answer]) => answer === 'Yes')
      .map(([key]) => key);

  expect(written(acme(''))).toEqual(['tls.crt', 'tls.key', 'keystore.jks', 'tls-combined.pem', 'key.der']);
  expect(written(issuer('selfSigned: {}'))).toEqual([
    'tls.crt',
    'tls.key',
    'ca.crt',
    'keystore.jks',
    'truststore.jks',
    'tls-combined.pem',
    'key.der',
  ]);
});
