import { type Edit, listAt, mapAt, stringAt, stringsAt, type ValueMap } from '@formwork/document';
import { type ActionContext, type Answers, type Question, type Resource, sameKind } from '@formwork/schemas';
import { CERTIFICATE, CLUSTER_ISSUER, ISSUER, LETS_ENCRYPT_STAGING } from '../../cert-manager/kinds.ts';
import { pickSolver } from '../../cert-manager/pick-solver.ts';
import { SECRET } from '../../kit/hints.ts';
import { freeName, freeNameOf, newPart } from '../../kit/new-part.ts';
import { mayShareNamespace } from '../../kit/per-workspace.ts';
import { checkObjectName } from '../../kit/questions.ts';
import { coversHost, isWildcard } from '../hosts.ts';
import { GATEWAY, INGRESS } from '../kinds.ts';
import { ANNOTATIONS, annotatedIssuer, CLUSTER_ISSUER_KEY, ISSUER_KEY, tlsEntriesOf } from '../tls/annotations.ts';

/** How an Ingress or Gateway gets a certificate: the Secret to name, and what makes something fill it. */
export interface Supply {
  readonly secretName: string;
  readonly edits: readonly Edit[];
  readonly adds: readonly ValueMap[];
}

type Sources = Map<string, (answers: Answers) => Supply>;

const NEW_ISSUER = "A new Issuer for Let's Encrypt (staging)";
const ISSUER_ELSEWHERE = 'A ClusterIssuer that the cluster has';

function freeSecretName({ resource, workspace }: ActionContext): string {
  const near = ({ namespace }: Resource): boolean => mayShareNamespace(namespace, resource.namespace);
  const served = [...workspace.ofKind(INGRESS), ...workspace.ofKind(GATEWAY)]
    .filter(near)
    .flatMap(({ object }) => tlsEntriesOf(object))
    .flatMap(({ secrets }) => secrets.map(({ name }) => name));
  const written = workspace
    .ofKind(CERTIFICATE)
    .filter(near)
    .flatMap(({ name, object }) => [name, stringAt(object, ['spec', 'secretName'])]);
  const taken = new Set([...served, ...written]);
  return freeName(
    `${resource.name}-tls`,
    (name) => taken.has(name) || workspace.find(SECRET, name, resource.namespace),
  );
}

function serves({ object }: Resource, hosts: readonly string[], asker: Resource): boolean {
  const solvers = listAt(object, ['spec', 'acme', 'solvers']);
  const labels = mapAt(asker.object, ['metadata', 'labels']);
  return solvers.length === 0 || hosts.every((host) => pickSolver(solvers, host, labels).ranked.length > 0);
}

/** By their label, the best first. */
function sourcesFor(context: ActionContext, hosts: readonly string[], http01: ValueMap | undefined): Sources {
  const { resource, workspace, everything } = context;
  const sources: Sources = new Map();
  const annotating = (key: string, value: string, ...adds: ValueMap[]): Supply => ({
    secretName: freeSecretName(context),
    edits: [{ op: 'set', path: [...ANNOTATIONS, key], value }],
    adds,
  });
  const near = ({ name, namespace }: Resource): boolean => !!name && mayShareNamespace(namespace, resource.namespace);

  for (const { name, object } of workspace.ofKind(CERTIFICATE).filter(near)) {
    const [secretName, names] = [stringAt(object, ['spec', 'secretName']), stringsAt(object, ['spec', 'dnsNames'])];
    if (secretName && hosts.every((host) => names.some((each) => coversHost(each, host))))
      sources.set(`Certificate ${name}`, () => ({ secretName, edits: [], adds: [] }));
  }
  const issuers = [...workspace.ofKind(ISSUER), ...everything.ofKind(CLUSTER_ISSUER)];
  for (const issuer of issuers.filter((each) => near(each) && serves(each, hosts, resource))) {
    const key = sameKind(issuer, ISSUER) ? ISSUER_KEY : CLUSTER_ISSUER_KEY;
    sources.set(`${issuer.kind} ${issuer.name}`, () => annotating(key, issuer.name ?? ''));
  }
  // Only DNS-01 proves a wildcard, and that needs a provider's credentials.
  if (http01 && !hosts.some(isWildcard)) {
    sources.set(NEW_ISSUER, () => {
      const name = freeNameOf(ISSUER, `${resource.name}-letsencrypt`, context);
      const acme = {
        server: LETS_ENCRYPT_STAGING,
        privateKeySecretRef: { name: `${name}-account` },
        solvers: [{ http01 }],
      };
      return annotating(ISSUER_KEY, name, newPart({ ...ISSUER, version: 'v1' }, name, context, { acme }));
    });
  }
  return sources.set(ISSUER_ELSEWHERE, ({ issuer = '' }) => annotating(CLUSTER_ISSUER_KEY, issuer));
}

/** Asks where the certificate for some hosts comes from, unless the object names its issuer already. */
export function askForCertificate(
  context: ActionContext,
  hosts: readonly string[],
  http01: ValueMap | undefined,
): { questions: Question[]; supply(answers: Answers): Supply } {
  const sources: Sources = annotatedIssuer(context.resource.object) ? new Map() : sourcesFor(context, hosts, http01);
  const questions: Question[] = [
    { id: 'source', label: 'Certificate from', options: [...sources.keys()].map((value) => ({ value, label: value })) },
    {
      id: 'issuer',
      label: 'Name of the ClusterIssuer',
      example: 'letsencrypt',
      isAsked: ({ source }) => source === ISSUER_ELSEWHERE,
      check: checkObjectName,
    },
  ];
  return {
    questions: sources.size > 0 ? questions : [],
    supply: (answers) =>
      sources.get(answers.source ?? '')?.(answers) ?? { secretName: freeSecretName(context), edits: [], adds: [] },
  };
}
