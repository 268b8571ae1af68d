import { yaml } from '../all-packs/support/inspect.ts';

const make = (kind, name, spec, metadata = {}) => ({
  apiVersion: 'cert-manager.io/v1',
  kind,
  metadata: { name, ...metadata },
  spec,
});

export const issuer = (spec, kind = 'Issuer', metadata?) => make(kind, 'main', yaml(`{${spec}}`), metadata);

export const acme = (fields, kind?, metadata?) =>
  issuer(`acme: {server: "https://acme.example.com", privateKeySecretRef: {name: account}, ${fields}}`, kind, metadata);

export const certificate = (spec, metadata?) =>
  make(
    'Certificate',
    'web',
    { secretName: 'web-tls', issuerRef: { name: 'main' }, dnsNames: ['www.example.com'], ...yaml(`{${spec}}`) },
    metadata,
  );

export const request = (text, spec = '', metadata?) =>
  make(
    'CertificateRequest',
    'web',
    { request: btoa(text), issuerRef: { name: 'main' }, ...yaml(`{${spec}}`) },
    metadata,
  );

export const HTTP = 'http01: {ingress: {}}';
export const DNS = 'dns01: {digitalocean: {tokenSecretRef: {name: a, key: b}}}';
