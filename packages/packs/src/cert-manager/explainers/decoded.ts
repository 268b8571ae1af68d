import { formatPath, type Path, stringAt } from '@formwork/document';
import type { Block, Explainer, Phrase } from '@formwork/schemas';
import { at, describeTime } from '../../kit/phrases.ts';
import { walkStrings } from '../../kit/walk.ts';
import { REQUEST_FIELD } from '../issuing.ts';
import { ISSUERS, REQUEST } from '../kinds.ts';
import { type DecodedCertificate, type DecodedRequest, decodeBundle, decodeRequest } from '../x509/decode.ts';

const BUNDLES = new Map([
  ['spec.acme.caBundle', 'Authorities trusted for the ACME server'],
  ['spec.vault.caBundle', 'Authorities trusted for Vault'],
  ['spec.venafi.tpp.caBundle', 'Authorities trusted for the Venafi server'],
  ['status.certificate', 'The issued certificate'],
  ['status.ca', 'The authority that signed it'],
]);

function unreadable(path: Path, what: string): Block {
  return {
    type: 'sentences',
    sentences: [at(path, `${formatPath(path)} holds no readable ${what}.`, { tone: 'bad' })],
  };
}

function requestTable(request: DecodedRequest): Block {
  const signed = request.isSigned();
  const parts: [string, string | undefined, Phrase['tone']?][] = [
    ['Subject', request.subject],
    ['DNS names', request.dnsNames.join(', ')],
    ['IP addresses', request.ipAddresses.join(', ')],
    ['URIs and emails', request.otherNames.join(', ')],
    ['Key', request.key],
    ['Usages', request.usages?.join(', ')],
    ['For a CA', request.isCa === undefined ? undefined : request.isCa ? 'Yes' : 'No'],
    ['Signature', signed ? 'Valid' : 'Does not verify', signed ? 'good' : 'bad'],
  ];
  const rows = parts.flatMap(([part, text, tone]) =>
    text ? [[at(REQUEST_FIELD, part), at(REQUEST_FIELD, text, { tone })]] : [],
  );
  return { type: 'table', columns: ['Part', 'Value'], rows };
}

function validity({ notBefore, notAfter }: DecodedCertificate, path: Path, now: number): Phrase {
  if (now > notAfter) return at(path, `Expired ${describeTime(notAfter)}`, { tone: 'bad' });
  if (now < notBefore) return at(path, `Not before ${describeTime(notBefore)}`, { tone: 'warning' });
  return at(path, `Until ${describeTime(notAfter)}`, { tone: 'good' });
}

function bundleTable(field: string, path: Path, now: number): Block {
  const rows = [...decodeBundle(field)].map((certificate) => [
    at(path, certificate.subject || certificate.dnsNames.join(', ')),
    at(path, certificate.issuer === certificate.subject ? 'Itself' : certificate.issuer),
    at(path, certificate.key),
    at(path, certificate.isCa ? 'Yes' : 'No'),
    validity(certificate, path, now),
  ]);
  if (rows.length === 0) return unreadable(path, 'certificate');
  return { type: 'table', columns: ['Subject', 'Issued by', 'Key', 'CA', 'Valid'], rows };
}

export const decodedRequest: Explainer = {
  kinds: [REQUEST],
  explain({ resource }) {
    const field = stringAt(resource.object, REQUEST_FIELD);
    if (!field) return [];
    const request = decodeRequest(field);
    const block = request ? requestTable(request) : unreadable(REQUEST_FIELD, 'signing request');
    return [{ id: 'request', title: 'What the request asks for', blocks: [block] }];
  },
};

export const decodedBundles: Explainer = {
  kinds: [...ISSUERS, REQUEST],
  explain: ({ resource, now }) =>
    [...BUNDLES].flatMap(([id, title]) =>
      walkStrings(resource.object, id)
        .filter(({ value }) => value)
        .map(({ path, value }) => ({ id, title, blocks: [bundleTable(value, path, now)] })),
    ),
};
