import { mapAt, stringAt } from '@formwork/document';
import {
  type Block,
  type ExplainContext,
  type Explainer,
  type Phrase,
  type Resource,
  type ResourceIndex,
  sameKind,
} from '@formwork/schemas';
import { methodSummary } from '../../cert-manager/hints/summaries.ts';
import { hasType, issuerOf, SOLVERS, solversOf } from '../../cert-manager/issuing.ts';
import { pickSolver, whyNoSolver } from '../../cert-manager/pick-solver.ts';
import { walkStrings } from '../../kit/walk.ts';
import { hostsOf } from '../hosts.ts';
import { GATEWAY, INGRESS, ROUTES } from '../kinds.ts';
import { attachedListeners, parentsOf } from '../listeners.ts';
import { ANNOTATIONS, tlsEntriesOf } from '../tls/annotations.ts';
import { certificatesOf, certifiedNames } from '../tls/certificates.ts';
import { readRequest } from './match-request.ts';
import { nameOf } from './steps.ts';
import { throughIngress } from './through-ingress.ts';
import { throughRoute } from './through-route.ts';

/** An address that the object's first rule is meant to take. */
function sampleUrl(resource: Resource, workspace: ResourceIndex): string {
  const { object } = resource;
  const listeners = attachedListeners(parentsOf(resource, workspace));
  const listener = listeners.find(({ protocol }) => protocol !== 'HTTP') ?? listeners[0];
  const isPlain = sameKind(resource, INGRESS) ? tlsEntriesOf(object).length === 0 : listener?.protocol === 'HTTP';
  const host = (hostsOf(resource)[0]?.value ?? listener?.hostname ?? 'example.com').replace('*', 'www');
  const port = listener?.port && listener.port !== (isPlain ? 80 : 443) ? `:${listener.port}` : '';
  const [path] = ['spec.rules.*.http.paths.*.path', 'spec.rules.*.matches.*.path.value'].flatMap((pattern) =>
    walkStrings(object, pattern),
  );
  return `${isPlain ? 'http' : 'https'}://${host}${port}${/^[\w/.-]*/.exec(path?.value ?? '/')?.[0]}`;
}

function requestBlocks({ resource, workspace, inputs }: ExplainContext): Block[] {
  const initial = sampleUrl(resource, workspace);
  const input: Block = {
    type: 'input',
    id: 'url',
    format: 'line',
    label: 'URL',
    initial,
    placeholder: 'https://www.example.com/',
  };
  const request = readRequest((stringAt(inputs, ['url']) ?? initial).trim());
  if (!request)
    return [
      input,
      { type: 'sentences', sentences: [{ text: 'Type an http or https address to follow it.', tone: 'muted' }] },
    ];
  const steps = (sameKind(resource, INGRESS) ? throughIngress : throughRoute)(resource, request, workspace);
  const rows = steps.map(({ stage, ...phrase }) => [
    { text: phrase.tone === 'bad' ? `Stops at ${stage.toLowerCase()}` : stage },
    phrase,
  ]);
  return [input, { type: 'table', columns: ['Step', 'What happens'], rows }];
}

function solverOf(certificate: Resource, host: string, issuer: Resource | undefined): Phrase {
  if (!issuer || !hasType(issuer, 'acme')) return { text: issuer ? 'None is needed' : 'Not known here', tone: 'muted' };
  const solvers = solversOf(issuer);
  const pick = pickSolver(solvers, host, mapAt(certificate.object, ['metadata', 'labels']));
  const winner = pick.ranked[0]?.index;
  const link = { resourceId: issuer.id, path: winner === undefined ? SOLVERS : [...SOLVERS, winner] };
  if (winner === undefined) return { text: `None. ${whyNoSolver(host, pick)}`, tone: 'bad', link };
  return { text: `${winner + 1} · ${methodSummary(solvers[winner])}`, tone: 'good', link };
}

function certificateRows(certificate: Resource, workspace: ResourceIndex): Phrase[][] {
  const issuer = issuerOf(certificate, workspace);
  const named = ['kind', 'name']
    .flatMap((field) => stringAt(certificate.object, ['spec', 'issuerRef', field]) ?? [])
    .join(' ');
  const signer: Phrase = issuer
    ? { text: nameOf(issuer), link: { resourceId: issuer.id, path: ['spec'] } }
    : {
        text: named ? `${named}, not in these files` : "The installation's default",
        tone: 'muted',
        link: { path: ANNOTATIONS },
      };
  const link = { path: certificate.generated?.path ?? [] };
  return certifiedNames(certificate).map((host) => [
    { text: host, code: true, link },
    { text: certificate.name ?? '', link },
    signer,
    solverOf(certificate, host, issuer),
  ]);
}

const request: Explainer = {
  kinds: [INGRESS, ...ROUTES.filter(({ kind }) => kind !== 'TCPRoute' && kind !== 'UDPRoute')],
  explain: (context) => [{ id: 'request', title: 'Where a request goes', blocks: requestBlocks(context) }],
};

const annotatedCertificates: Explainer = {
  kinds: [INGRESS, GATEWAY],
  explain({ resource, workspace }) {
    const rows = certificatesOf(resource).flatMap((certificate) => certificateRows(certificate, workspace));
    const table: Block = { type: 'table', columns: ['Host', 'Certificate and Secret', 'Issuer', 'Solver'], rows };
    return rows.length > 0
      ? [{ id: 'certificates', title: 'The Certificates that cert-manager makes', blocks: [table] }]
      : [];
  },
};

const explainers: readonly Explainer[] = [request, annotatedCertificates];

export default explainers;
