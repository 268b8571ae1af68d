import { listAt, type Path, stringAt, type ValueList, valueAt } from '@formwork/document';
import { type Resource, type ResourceIndex, sameKind } from '@formwork/schemas';
import { isSet, walkStrings } from '../kit/walk.ts';
import { issuerTarget, REQUEST } from './kinds.ts';
import { commonNameOf } from './literal-subject.ts';
import type { DecodedRequest } from './x509/decode.ts';

export interface AskedName {
  readonly path: Path;
  readonly name: string;
}

export const SOLVERS: Path = ['spec', 'acme', 'solvers'];
export const REQUEST_FIELD: Path = ['spec', 'request'];

/** The workspace's issuer of a Certificate or CertificateRequest. */
export function issuerOf({ object }: Resource, workspace: ResourceIndex): Resource | undefined {
  const target = issuerTarget(object);
  const name = stringAt(object, ['spec', 'issuerRef', 'name']);
  return target && name ? workspace.find(target, name, target.namespace) : undefined;
}

export function hasType(issuer: Resource | undefined, type: string): boolean {
  return isSet(valueAt(issuer?.object, ['spec', type]));
}

export function solversOf(issuer: Resource): ValueList {
  return listAt(issuer.object, SOLVERS);
}

/** The common name, and the DNS names and IP addresses, of a Certificate or, given a decoder, a CertificateRequest. */
export function askedNames(
  resource: Resource,
  decodeRequest?: (field: string) => DecodedRequest | undefined,
): { commonName: AskedName | undefined; names: AskedName[] } {
  const { object } = resource;
  if (sameKind(resource, REQUEST)) {
    const {
      commonName,
      dnsNames = [],
      ipAddresses = [],
    } = decodeRequest?.(stringAt(object, REQUEST_FIELD) ?? '') ?? {};
    return {
      commonName: commonName ? { path: REQUEST_FIELD, name: commonName } : undefined,
      names: [...dnsNames, ...ipAddresses].map((name) => ({ path: REQUEST_FIELD, name })),
    };
  }
  const listed = [...walkStrings(object, 'spec.dnsNames.*'), ...walkStrings(object, 'spec.ipAddresses.*')];
  return {
    commonName: commonNameOf(object),
    names: listed.filter(({ value }) => value).map(({ path, value }) => ({ path, name: value })),
  };
}
