import { yaml } from '../all-packs/support/inspect.ts';

export const stack = (fields, name = 'site') =>
  yaml(
    `{apiVersion: pulumi.com/v1, kind: Stack, metadata: {name: ${name}, namespace: apps}, spec: {stack: dev, ${fields}}}`,
  );
export const inline = (fields, name?) => stack(`programRef: {name: p}, ${fields}`, name);
export const git = (fields, address = 'https://example.com/acme/site') => stack(`projectRepo: "${address}", ${fields}`);
export const program = (fields) =>
  yaml(`{apiVersion: pulumi.com/v1, kind: Program, metadata: {name: p, namespace: apps}, program: {${fields}}}`);
export const waits = (name, ...names) => inline(`prerequisites: [${names.map((other) => `{name: ${other}}`)}]`, name);

export const secret = (fields = 'name: creds') => `{type: Secret, secret: {key: k, ${fields}}}`;
export const LITERAL = '{type: Literal, literal: {value: CANARY}}';
export const FLUX =
  'fluxSource: {sourceRef: {apiVersion: source.toolkit.fluxcd.io/v1, kind: OCIRepository, name: infra}}';
export const HASH = 'ab12'.repeat(10);
