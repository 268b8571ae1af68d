import { applyEdits, parseFile, toYaml } from '@formwork/document';
import { describe, expect, test } from 'vitest';
import { declaredRules, findingsOf, findingsOfText } from '../all-packs/support/inspect.ts';
import { acme, certificate, DNS, HTTP, issuer, request } from './objects.ts';
import { pem } from './read-sample.ts';

const KEY = '{name: a, key: b}';
const BUNDLE = btoa(pem('root'));
const solver = (fields) => acme(`solvers: [{${fields}}]`);
const http = (fields) => solver(`http01: {${fields}}`);
const dns = (fields, kind = 'ClusterIssuer') => acme(`solvers: [{dns01: {${fields}}}]`, kind);
const azure = (fields, kind?) => dns(`azureDNS: {subscriptionID: s, resourceGroupName: g, ${fields}}`, kind);
const nameserver = (address) => dns(`rfc2136: {nameserver: "${address}"}`);
const vault = (fields, auth = 'tokenSecretRef: {name: a}') =>
  issuer(`vault: {server: s, path: p, auth: {${auth}}, ${fields}}`);
const subject = (text) => certificate(`literalSubject: '${text}'`);
const window = (fields) => certificate(`renewal: {policy: RenewBefore, windows: [{windowDuration: 1h, ${fields}}]}`);
const ACME_DNS = `acmeDNS: {host: h, accountSecretRef: ${KEY}}`;
const MUTUAL = 'usages: [signing, server auth, client auth]';

/** For each rule: objects that break it and no other, then near misses that break none. */
const CASES = {
  'issuer-one-type': [[issuer(''), issuer('selfSigned: {}, ca: {secretName: a}')], [issuer('selfSigned: {}')]],
  'not-blank': [
    [
      issuer('ca: {secretName: ""}'),
      issuer('ca: {secretName: a, issuingCertificateURLs: [""]}'),
      dns('webhook: {groupName: "", solverName: s}'),
      certificate('secretName: ""'),
      vault('', 'appRole: {path: p, roleId: r, secretRef: {name: "", key: k}}'),
      vault('', 'tokenSecretRef: {name: ""}'),
    ],
    [
      vault('', `appRole: {path: "", roleId: r, secretRef: ${KEY}}`),
      dns('route53: {secretAccessKeySecretRef: {name: ""}}'),
      dns('route53: {secretAccessKeySecretRef: {name: "", key: k}}'),
      dns('rfc2136: {nameserver: a, tsigSecretSecretRef: {name: "", key: k}}'),
      vault('', 'kubernetes: {role: r, serviceAccountRef: {name: a}, secretRef: {name: ""}}'),
      certificate('keystores: {jks: {create: true, password: a, passwordSecretRef: {name: "", key: k}}}'),
      certificate('keystores: {pkcs12: {create: true, password: a, passwordSecretRef: {name: ""}}}'),
    ],
  ],
  'secret-key-required': [
    [
      dns('digitalocean: {tokenSecretRef: {name: a, key: ""}}'),
      certificate('keystores: {jks: {create: true, passwordSecretRef: {name: a}}}'),
      acme(`solvers: [{${HTTP}}], externalAccountBinding: {keyID: k, keySecretRef: {name: a}}`),
    ],
    [
      vault('caBundleSecretRef: {name: a}'),
      dns('webhook: {groupName: g, solverName: s, config: {apiSecretRef: {name: a}}}'),
    ],
  ],
  'ca-bundle-pem': [
    [
      vault(`caBundle: ${btoa(pem('rsa'))}`),
      vault(`caBundle: ${btoa('-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----\n')}`),
    ],
    [vault(`caBundle: ${btoa(`note\n${pem('rsa')}${pem('root')}`.replaceAll('\n', '\r\n'))}`)],
  ],
  'acme-bundle-or-skip': [
    [acme(`solvers: [{${HTTP}}], caBundle: ${BUNDLE}, skipTLSVerify: true`)],
    [acme(`solvers: [{${HTTP}}], caBundle: ${BUNDLE}, skipTLSVerify: false`)],
  ],
  'acme-eab-algorithm': [
    [acme(`solvers: [{${HTTP}}], externalAccountBinding: {keyID: k, keySecretRef: ${KEY}, keyAlgorithm: HS256}`)],
    [],
  ],
  'acme-no-solvers': [[acme(''), acme('solvers: []')], []],
  'solver-one-type': [[solver(''), solver(`${HTTP}, ${DNS}`)], []],
  'solver-wait': [[solver(`${HTTP}, waitInsteadOfSelfCheck: -1ms`)], [solver(`${HTTP}, waitInsteadOfSelfCheck: "0"`)]],
  'solver-wildcard-http01': [
    [solver(`${HTTP}, selector: {dnsNames: [a.com, "*.a.com"]}`)],
    [solver(`${DNS}, selector: {dnsNames: ["*.a.com"]}`)],
  ],
  'solver-shadowed': [
    [
      acme(`solvers: [{${DNS}}, {${DNS}, selector: {dnsNames: []}}]`),
      acme(`solvers: [{${DNS}, selector: {dnsZones: [a, b]}}, {${DNS}, selector: {dnsZones: [B, a]}}]`),
    ],
    [
      acme(`solvers: [{${DNS}}, {${HTTP}}]`),
      acme(`solvers: [{${DNS}, selector: {dnsZones: [a]}}, {${DNS}, selector: {dnsNames: [a]}}]`),
    ],
  ],
  'http01-one-type': [[http(''), http('ingress: {}, gatewayHTTPRoute: {parentRefs: [{name: a}]}')], []],
  'ingress-one-selector': [[http('ingress: {class: "", name: a}')], [http('ingress: {class: a, name: ""}')]],
  'ingress-class-name': [
    [http('ingress: {ingressClassName: a/b}'), http('ingress: {ingressClassName: ""}')],
    [http('ingress: {class: a/b}')],
  ],
  'http01-service-type': [
    [http('gatewayHTTPRoute: {parentRefs: [{name: a}], serviceType: LoadBalancer}')],
    [http('ingress: {serviceType: ""}')],
  ],
  'gateway-no-parent': [[http('gatewayHTTPRoute: {parentRefs: []}')], []],
  'dns01-one-provider': [
    [
      dns('cnameStrategy: Follow'),
      dns(`${ACME_DNS}, rfc2136: {nameserver: a}`),
      dns(`${ACME_DNS}, route53: {}, cloudDNS: {project: p}`),
    ],
    [],
  ],
  'dns01-acmedns-ignored': [[dns(`${ACME_DNS}, route53: {}`)], [dns(ACME_DNS)]],
  'dns01-ambient': [
    [
      dns('route53: {role: r}', 'Issuer'),
      dns('cloudDNS: {project: p}', 'Issuer'),
      azure('managedIdentity: {clientID: c}', 'Issuer'),
    ],
    [dns('route53: {}'), dns('route53: {role: r, auth: {kubernetes: {serviceAccountRef: {name: a}}}}', 'Issuer')],
  ],
  'azure-principal': [
    [azure('tenantID: t'), azure(`clientID: c, tenantID: t, clientSecretSecretRef: ${KEY}, managedIdentity: {}`)],
    [azure(`clientID: c, tenantID: t, clientSecretSecretRef: ${KEY}`)],
  ],
  'azure-identity': [
    [azure('managedIdentity: {tenantID: t}'), azure('managedIdentity: {clientID: c, resourceID: r}')],
    [azure('managedIdentity: {resourceID: r}')],
  ],
  'cloudflare-one-credential': [
    [dns('cloudflare: {}'), dns(`cloudflare: {email: e, apiKeySecretRef: ${KEY}, apiTokenSecretRef: ${KEY}}`)],
    [],
  ],
  'cloudflare-email': [
    [dns(`cloudflare: {email: "", apiKeySecretRef: ${KEY}}`)],
    [dns(`cloudflare: {apiTokenSecretRef: ${KEY}}`)],
  ],
  'route53-keys': [
    [
      dns('route53: {accessKeyID: a}'),
      dns(`route53: {secretAccessKeySecretRef: ${KEY}}`),
      dns(`route53: {accessKeyID: a, accessKeyIDSecretRef: ${KEY}, secretAccessKeySecretRef: ${KEY}}`),
    ],
    [dns(`route53: {accessKeyID: a, secretAccessKeySecretRef: ${KEY}}`)],
  ],
  'route53-role': [[dns('route53: {auth: {kubernetes: {serviceAccountRef: {name: a}}}}')], []],
  'rfc2136-nameserver': [
    [':53', '2001:db8::1', '[]:53', 'udp://a:53', 'a:99999'].map(nameserver),
    ['a', '192.0.2.1:', '[2001:db8::1]', '[2001:db8::1]:53'].map(nameserver),
  ],
  'rfc2136-algorithm': [
    [dns('rfc2136: {nameserver: a, tsigAlgorithm: hmac-sha256}')],
    [dns('rfc2136: {nameserver: a, tsigAlgorithm: HmacMd5}')],
  ],
  'rfc2136-tsig-pair': [
    [dns('rfc2136: {nameserver: a, tsigKeyName: k}'), dns(`rfc2136: {nameserver: a, tsigSecretSecretRef: ${KEY}}`)],
    [],
  ],
  'vault-one-auth': [
    [vault('', ''), vault('', 'clientCertificate: {}, aws: {role: r}')],
    [vault('', 'clientCertificate: {}')],
  ],
  'vault-kubernetes-token': [
    [
      vault('', 'kubernetes: {role: r}'),
      vault('', 'kubernetes: {role: r, secretRef: {name: ""}}'),
      vault('', 'kubernetes: {role: r, secretRef: {name: a}, serviceAccountRef: {name: a}}'),
    ],
    [],
  ],
  'vault-aws-role': [
    [vault('', 'aws: {role: r, serviceAccountRef: {name: a}}')],
    [vault('', 'aws: {role: r, iamRoleArn: a}')],
  ],
  'vault-dot-dot': [
    [vault('', 'aws: {role: r, mountPath: a/..}'), vault('', `appRole: {path: .., roleId: r, secretRef: ${KEY}}`)],
    [vault('', 'aws: {role: r, mountPath: a..b}')],
  ],
  'vault-client-pair': [[vault('clientCertSecretRef: {name: a}'), vault('clientKeySecretRef: {name: a}')], []],
  'one-ca-bundle': [
    [
      vault(`caBundle: ${BUNDLE}, caBundleSecretRef: {name: a}`),
      issuer(
        `venafi: {zone: z, tpp: {url: u, credentialsRef: {name: a}, caBundle: ${BUNDLE}, caBundleSecretRef: {name: a}}}`,
      ),
    ],
    [],
  ],
  'duration-syntax': [
    [
      certificate('duration: 90d'),
      certificate('renewBefore: ""'),
      solver(`${HTTP}, waitInsteadOfSelfCheck: "30"`),
      request(pem('p256'), 'duration: 1y'),
    ],
    [certificate('duration: 1.5h30m')],
  ],
  'issuer-ref-kind': [
    [
      certificate('issuerRef: {name: a, kind: clusterissuer}'),
      request(pem('p256'), 'issuerRef: {name: a, kind: Other, group: cert-manager.io}'),
    ],
    [certificate('issuerRef: {name: a, kind: Other, group: example.com}')],
  ],
  'cert-secret-name': [[certificate('secretName: Web'), certificate('secretName: a..b')], []],
  'cert-identity': [
    [
      certificate('dnsNames: []'),
      certificate('dnsNames: [], literalSubject: O=a'),
      { ...certificate(''), spec: undefined },
    ],
    [certificate('dnsNames: [], literalSubject: "O=a+2.5.4.3=b"')],
  ],
  'cert-cn-length': [
    [certificate(`commonName: ${'é'.repeat(33)}`), subject(`CN=${'a'.repeat(65)}`)],
    [subject(`CN=${'\\,'.repeat(64)}`)],
  ],
  'cert-literal-exclusive': [
    [
      certificate('literalSubject: CN=a, subject: {countries: [GB]}'),
      certificate('literalSubject: CN=a, commonName: a'),
    ],
    [certificate('literalSubject: CN=a, subject: {countries: []}')],
  ],
  'cert-literal-syntax': [
    ['a', 'cn=a', 'CN=a,', 'CN=a, b', 'EMAIL=a', 'CN=a\\', 'CN=#1'].map(subject),
    ['CN=a\\, b, O = c', 'CN=a=b;1.2.3=#0c0161', 'CN=\\c3\\a9'].map(subject),
  ],
  'cert-ip': [
    ['10.1', '010.0.0.1', 'fe80::1%eth0', '::00001', '10.0.0.0/8'].map((ip) => certificate(`ipAddresses: ["${ip}"]`)),
    [certificate('ipAddresses: ["::", "::ffff:192.0.2.1", "64:ff9b:0:0:0:0:192.0.2.1"]')],
  ],
  'cert-email': [
    ['Ops <a@b>', 'a', 'a..b@c', 'a@b@c', 'a@b '].map((email) => certificate(`emailAddresses: ["${email}"]`)),
    [certificate('emailAddresses: [a+b@localhost, é@example.com]')],
  ],
  'cert-other-name': [[certificate('otherNames: [{utf8Value: a}]'), certificate('otherNames: [{oid: 1.2.3}]')], []],
  'cert-key-size': [
    [certificate('privateKey: {size: 2047}'), certificate('privateKey: {algorithm: ECDSA, size: 512}')],
    [certificate('privateKey: {size: 0}'), certificate('privateKey: {size: 8192}')],
  ],
  'cert-size-ignored': [[certificate('privateKey: {algorithm: Ed25519, size: 256}')], []],
  'cert-signature': [
    [
      certificate('signatureAlgorithm: PureEd25519'),
      certificate('signatureAlgorithm: SHA256WithRSA, privateKey: {algorithm: ECDSA}'),
    ],
    [certificate('signatureAlgorithm: SHA512WithRSA')],
  ],
  'cert-duration-min': [
    [certificate('duration: 59m59s'), certificate('duration: "0"')],
    [certificate('duration: 60m')],
  ],
  'cert-renew-exclusive': [[certificate('renewBefore: 1h, renewBeforePercentage: 0')], []],
  'cert-renew-before': [
    [
      certificate('renewBefore: 299s'),
      certificate('renewBefore: 2160h'),
      certificate('duration: 2h, renewBefore: 120m'),
    ],
    [certificate('renewBefore: 5m')],
  ],
  'cert-renew-percent': [
    [certificate('duration: 1h, renewBeforePercentage: 92'), certificate('duration: 1h, renewBeforePercentage: -1')],
    [certificate('duration: 1h, renewBeforePercentage: 91')],
  ],
  'cert-percent-ignored': [
    [certificate('renewBeforePercentage: 0'), certificate('renewBeforePercentage: 100')],
    [certificate('renewBeforePercentage: 99')],
  ],
  'cert-renewal-policy': [
    [
      certificate('renewal: {}'),
      certificate('renewal: {policy: Disabled, windows: [{cron: "@daily", windowDuration: 1h}]}'),
    ],
    [certificate('renewal: {policy: Disabled, windows: []}')],
  ],
  'cert-renewal-window': [
    [window('cron: "0 0 * * 7"'), window('cron: "@daily", timezone: Mars/Base')],
    [window('cron: "0 2 ? * MON-fri", timezone: Asia/Kolkata')],
  ],
  'cert-window-missed': [
    [window('cron: "0 0 30 2 *"'), window('cron: "0 0 1 6 *"'), window('cron: "0 2 * 1-10 *"')],
    [window('cron: "0 0 1,15 * *"'), window('cron: "* * * * *"')],
  ],
  'dns-name': [
    [
      ...['a.example.com, b.example.com', 'https://c.example.com/', 'd.example.com ', 'e.example.com:443'].map((name) =>
        certificate(`dnsNames: ["${name}"]`),
      ),
      solver(`${DNS}, selector: {dnsZones: ["a.example b.example"]}`),
    ],
    [certificate(`dnsNames: ["*.example.com", _a.example.com., localhost, "\${HOST:=a.example.com}"]`)],
  ],
  'cert-history': [[certificate('revisionHistoryLimit: 0')], [certificate('revisionHistoryLimit: 1')]],
  'cert-secret-template': [
    ['labels: {a: "b c"}', 'labels: {a/b/c: d}', 'annotations: {"a b": c}', 'annotations: {cert-manager.io/a: b}'].map(
      (fields) => certificate(`secretTemplate: {${fields}}`),
    ),
    [
      certificate(
        'secretTemplate: {labels: {cert-manager.io/a: ""}, annotations: {Example.com/A: "b c", cert-manager.io/allow-direct-injection: "true"}}',
      ),
    ],
  ],
  'cert-name-constraints': [
    [
      certificate('nameConstraints: {permitted: {}}'),
      certificate('isCA: true, nameConstraints: {critical: true}'),
      certificate('isCA: true, nameConstraints: {permitted: {ipRanges: [10.0.0.0/33]}}'),
    ],
    [certificate('isCA: true, nameConstraints: {excluded: {ipRanges: ["::/0"]}}')],
  ],
  'cert-output-unique': [[certificate('additionalOutputFormats: [{type: DER}, {type: CombinedPEM}, {type: DER}]')], []],
  'cert-keystore-password': [
    ['', 'password: ""', 'passwordSecretRef: {name: ""}', `password: a, passwordSecretRef: ${KEY}`].map((fields) =>
      certificate(`keystores: {pkcs12: {create: false, ${fields}}}`),
    ),
    [],
  ],
  'cert-pkcs12-rc2': [[certificate('keystores: {pkcs12: {create: true, password: a, profile: LegacyRC2}}')], []],
  'request-csr': [[request('text'), request(pem('root')), request(pem('rsa-md5'))], [request(pem('rsa'))]],
  'request-agrees': [
    [
      request(pem('for-ca')),
      request(pem('for-mutual-tls')),
      request(pem('for-mutual-tls'), 'usages: [signing, client auth, server auth]'),
    ],
    [
      request(pem('for-ca'), 'isCA: true'),
      request(pem('for-mutual-tls'), MUTUAL),
      request(pem('rsa'), `isCA: true, ${MUTUAL}`),
    ],
  ],
  'request-identity': [[request(pem('p256'), 'groups: [a]'), request(pem('p256'), 'extra: {}')], []],
};

const codesOf = (findings) => [
  ...new Set(findings.filter(({ severity }) => severity !== 'info').map(({ code }) => code)),
];

describe.each(Object.entries(CASES))('%s', (name, [broken, sound]) => {
  test('is reported, alone', async () => {
    for (const object of broken)
      expect(codesOf(await findingsOf([object])), toYaml(object.spec ?? {})).toEqual([`cert-manager/${name}`]);
  });

  if (sound.length > 0) {
    test('spares the near misses', async () => {
      for (const object of sound) expect(codesOf(await findingsOf([object])), toYaml(object.spec)).toEqual([]);
    });
  }
});

test('every rule about one object has cases', () => {
  const ids = declaredRules.filter(({ id, source }) => id.startsWith('cert-manager/') && source === 'operator');
  expect(new Set(ids.map(({ id }) => id.split('/')[1]))).toEqual(new Set([...Object.keys(CASES), 'request-immutable']));
});

test('each quick fix removes its finding', async () => {
  const fixed = new Set();
  for (const object of Object.values(CASES).flatMap(([broken]) => broken)) {
    const text = toYaml(JSON.parse(JSON.stringify(object)));
    for (const { quickFix, message, code } of (await findingsOfText(text)).filter((finding) => finding.quickFix)) {
      const after = await findingsOfText(applyEdits(parseFile(text), 0, quickFix.edits).file.text);
      expect(after.map((finding) => finding.message)).not.toContain(message);
      fixed.add(code);
    }
  }
  expect(fixed.size).toBeGreaterThan(10);
});

test('a request that is in the cluster may be sent again, but not changed', async () => {
  const live = () => request(pem('p256'), 'duration: 1h0m0s, username: someone');
  expect(codesOf(await findingsOf([request(pem('p256'), 'duration: 1h, isCA: false')], live))).toEqual([]);
  expect(codesOf(await findingsOf([request(pem('p256'), 'duration: 2h')], live))).toEqual([
    'cert-manager/request-immutable',
  ]);
});

describe('across objects', () => {
  const httpOnly = solver(HTTP);
  const tpp = issuer('venafi: {zone: z, tpp: {url: u, credentialsRef: {name: login}}}');
  const login = (stringData) => ({ apiVersion: 'v1', kind: 'Secret', metadata: { name: 'login' }, stringData });
  const annotations = { 'cert-manager.io/private-key-secret-name': 'key' };

  test.each([
    ['a wildcard with only HTTP-01', [httpOnly, certificate('dnsNames: ["*.a.com"]')], 'no-solver'],
    ['a wildcard inside a signing request', [httpOnly, request(pem('rsa'))], 'no-solver'],
    [
      'an issuer of another namespace',
      [
        acme(`solvers: [{${HTTP}}]`, 'Issuer', { namespace: 'a' }),
        certificate('dnsNames: [a.com]', { namespace: 'a' }),
        certificate('dnsNames: ["*.a.com"]', { namespace: 'b' }),
      ],
    ],
    [
      'an external issuer of the same name',
      [httpOnly, certificate('dnsNames: ["*.a.com"], issuerRef: {name: main, group: a.com}')],
    ],
    ['an unlisted common name', [httpOnly, certificate('commonName: a.com')], 'acme-common-name'],
    ['an unlisted literal common name', [httpOnly, subject('CN=a.com')], 'acme-common-name'],
    ['a listed common name', [httpOnly, certificate('commonName: 192.0.2.1, ipAddresses: [192.0.2.1]')]],
    ['two Certificates of one Secret', [certificate(''), certificate('', { name: 'other' })], 'shared-secret'],
    [
      'one Secret name in two namespaces',
      [certificate('', { namespace: 'a' }), certificate('', { name: 'other', namespace: 'b' })],
    ],
    ['a self-signed request with no key', [issuer('selfSigned: {}'), request(pem('p256'))], 'self-signed-key'],
    ['a self-signed request with its key', [issuer('selfSigned: {}'), request(pem('p256'), '', { annotations })]],
    [
      'a ClusterIssuer named with no kind',
      [issuer('selfSigned: {}', 'ClusterIssuer'), certificate('')],
      'issuer-other-kind',
    ],
    [
      'an Issuer named as a ClusterIssuer',
      [issuer('selfSigned: {}'), certificate('issuerRef: {name: main, kind: ClusterIssuer}')],
      'issuer-other-kind',
    ],
    ['an issuer of each kind', [issuer('selfSigned: {}', 'ClusterIssuer'), issuer('selfSigned: {}'), certificate('')]],
    ['half a Venafi login', [tpp, login({ username: 'a' })], 'tpp-credentials'],
    ['a Venafi token', [tpp, login({ 'access-token': 'a' })]],
  ])('%s', async (_, objects, name?) => {
    const findings = await findingsOf(objects);
    expect(codesOf(findings.filter(({ source }) => source === 'reference'))).toEqual(
      name ? [`cert-manager/${name}`] : [],
    );
  });
});

test('the quick fix for a list of URLs gives each host an item', async () => {
  const text = toYaml(certificate('dnsNames: [a.test, "https://b.test/x, c.test:443 ", d.test]'));
  const { quickFix } = (await findingsOfText(text)).find(({ code }) => code === 'cert-manager/dns-name');
  const { file } = applyEdits(parseFile(text), 0, quickFix.edits);
  expect(file.documents[0].content.value.spec.dnsNames).toEqual(['a.test', 'b.test', 'c.test', 'd.test']);
});
